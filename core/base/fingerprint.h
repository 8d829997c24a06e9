// A number that depends on every number that it is given, and on their order. Journals record fingerprints,
// so the formula may never change.
#pragma once

#include <cstdint>

namespace nqueens {

class Fingerprint {
 public:
  // Each step can be undone, so one changed number always changes the result.
  void add(std::uint64_t number) {
    value_ = (value_ ^ number) * 0x9e3779b97f4a7c15;
    value_ ^= value_ >> 29;
  }

  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 1;
};

}  // namespace nqueens
