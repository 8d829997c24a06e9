// How solvers share immutable data, such as the colour method's lists, without knowing of threads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>

namespace nqueens {

class Shared {
 public:
  virtual ~Shared() = default;
  [[nodiscard]] virtual std::size_t bytes() const = 0;
};

class Store {
 public:
  struct Request {
    std::uint64_t key = 0;  // equal keys must build equal values
    std::function<std::shared_ptr<const Shared>()> build;
    std::shared_ptr<const Shared> value;  // the answer
    // How many pieces ask for it, where that is known. An estimate charges each its share.
    unsigned users = 0;
  };

  static constexpr std::size_t kAmple = ~std::size_t{0};

  virtual ~Store() = default;

  // The memory that each of its solvers should keep to. No sum depends on it.
  [[nodiscard]] virtual std::size_t allowance() const { return kAmple; }

  // Gives each request a value, kept or newly built. They come together so that the caller can build
  // one while another thread builds the next.
  virtual void fetch(std::span<Request> requests) = 0;
};

}  // namespace nqueens
