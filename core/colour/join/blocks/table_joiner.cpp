#include "core/colour/join/blocks/table_joiner.h"

#include <set>

#include "core/colour/join/blocks/outliers.h"

namespace nqueens::colour {
namespace {

constexpr std::uint64_t kPanelKey = std::uint64_t{1} << 63;  // no list's key has this bit

// For each panel, the parts that have a trunk which grows into one of its column sets.
std::vector<std::set<std::uint32_t>> usersOf(const ListSpec& probing, const Hand& panels, std::uint32_t count,
                                             const Hand& trunks) {
  std::vector<std::set<std::uint32_t>> users(count);
  for (std::uint32_t group = 0; group < probing.groups; ++group) {
    const Lines set = (*probing.columnSets)[group];
    for (Lines rest = set; rest != 0; rest &= rest - 1)
      users[panels.isAll() ? 0 : panels.partOf[set]].insert(
          trunks.isAll() ? 0 : trunks.partOf[set ^ (rest & -rest)]);
  }
  return users;
}

}  // namespace

// A panel's numbers are by [probing group][sliced group][row set], so that all panels have one size of sheet.
struct TableJoiner::Panel : Shared {
  [[nodiscard]] std::size_t bytes() const override {
    return numbers.bytes() + outliers.capacity() * sizeof(Outlier);
  }

  std::vector<std::uint16_t> groups;  // in the whole table, which its outliers go by too
  Buffer<std::uint16_t> numbers;
  std::vector<Outlier> outliers;
};

Count TableJoiner::sum(const Colour& columns, std::span<const SpareRows> rowSets, Mirrors mirrors, Part part,
                       Panels panels, const Fill& fill, const std::stop_token& stop) {
  const Trunks trunks = part.cut == Cut::kSliced
                            ? Trunks{.sliced = dealTrunks(columns.sliced, mirrors, part)}
                            : Trunks{.probing = dealTrunks(columns.probing, mirrors, part)};
  const bool isOfV2 = part.cut == Cut::kOfV2 && part.count > 1;
  const auto join = [&](const Worth& worth, std::span<const Outlier> outliers) {
    return starJoiner_.sum(columns, rowSets, worth, trunks, stop) +
           sumOfOutliers(starJoiner_, columns, rowSets, outliers, bits_, isOfV2 ? Trunks() : trunks, stop);
  };
  if (panels.count == 0) {
    table_.reset(columns, rowSets.size(), bits_, !isOfV2);
    fill({}, table_);
    return join(table_.turn(mirrors, stop), table_.outliers);
  }

  table_ = {};  // the panels take its memory
  Hand sets = dealSets(columns.probing, mirrors, {0, panels.count, Cut::kProbing});
  const std::vector<std::set<std::uint32_t>> users =
      usersOf(columns.probing, sets, panels.count, trunks.probing);
  std::vector<Store::Request> requests;
  for (std::uint32_t panel = 0; panel < panels.count; ++panel) {
    if (!users[panel].contains(trunks.probing.index)) continue;
    const auto build = [&, panel] {
      sets.index = panel;
      return buildPanel(columns, rowSets.size(), sets, fill, stop);
    };
    requests.push_back({kPanelKey | panels.table << 8 | panel, build, nullptr,
                        trunks.probing.isAll() ? part.count : static_cast<unsigned>(users[panel].size())});
  }
  store_.fetch(requests);

  Worth worth{std::vector<const std::uint16_t*>(columns.probing.groups), rowSets.size(), mirrors};
  std::vector<Outlier> outliers;
  for (const Store::Request& request : requests) {
    const auto& panel = static_cast<const Panel&>(*request.value);
    for (std::size_t i = 0; i < panel.groups.size(); ++i)
      worth.entries[panel.groups[i]] = panel.numbers.data() + i * columns.sliced.groups * rowSets.size();
    outliers.insert(outliers.end(), panel.outliers.begin(), panel.outliers.end());
  }
  return join(worth, outliers);
}

std::shared_ptr<const TableJoiner::Panel> TableJoiner::buildPanel(Colour columns, std::size_t rowSets,
                                                                  const Hand& wanted, const Fill& fill,
                                                                  const std::stop_token& stop) const {
  const auto panel = std::make_shared<Panel>();
  std::vector<Lines> sets;
  for (std::uint32_t group = 0; group < columns.probing.groups; ++group) {
    if (!wanted.has((*columns.probing.columnSets)[group])) continue;
    sets.push_back((*columns.probing.columnSets)[group]);
    panel->groups.push_back(group);
  }
  columns.probing.columnSets = &sets;
  columns.probing.groups = sets.size();
  WorthTable table;
  table.reset(columns, rowSets, bits_);
  fill(wanted, table);

  const Worth worth = table.turn(Mirrors::kNone, stop);
  std::uint16_t* to = panel->numbers.reserve(sets.size() * columns.sliced.groups * rowSets + kWidestVector);
  for (const std::uint16_t* const entries : worth.entries) {
    for (std::size_t sheet = 0; sheet < columns.sliced.groups; ++sheet)
      to = std::copy_n(entries + sheet * worth.sheetSize, rowSets, to);
  }
  panel->outliers = table.outliers;
  for (Outlier& outlier : panel->outliers) outlier.probing = panel->groups[outlier.probing];
  return panel;
}

}  // namespace nqueens::colour
