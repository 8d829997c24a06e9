// A journal's text: JSON Lines, each with a checksum. docs/journal-format.md defines the format.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "parallel/journal/ledger.h"

namespace nqueens {

// New journals have this version, and all earlier ones are read.
constexpr int kJournalVersion = 3;

// What the checksum of each line but the header starts from. It covers what a chunk means, so lines from
// another count are never taken.
std::uint32_t seedOf(const JournalHeader& header);

// Each of these lines ends in a newline.
std::string headerLine(const JournalHeader& header);
std::string recordLine(const JournalHeader& header, const Record& record);
std::string startLine(const JournalHeader& header, const Start& start);

// The record, or nothing if the line is damaged, or belongs to another count.
std::optional<Record> parseRecordLine(const JournalHeader& header, std::string_view line);

// The contents, or nothing if the text is empty or a header that was cut short. Throws InvalidInput if it is
// no journal, has a newer format, or has a damaged header.
std::optional<JournalContents> parseJournal(std::string_view text);

// A journal's text without the portions that other lines have taken the place of. All else stays as it is.
std::string withoutOldPortions(std::string_view text);

// A journal of the ledger. It leaves out only the repeated counts of chunks that were never disputed.
// Damaged lines are kept, since one of them may be the audit that disputes a chunk.
std::string journalText(const JournalHeader& header, const Ledger& ledger);

}  // namespace nqueens
