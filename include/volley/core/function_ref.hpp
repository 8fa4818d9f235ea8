#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

namespace volley {

template <class Signature>
class FunctionRef;

/// A callable that is borrowed for the length of a call, and so never allocates.
template <class Result, class... Args>
class FunctionRef<Result(Args...)> {
 public:
  FunctionRef() = default;

  template <class Callable>
    requires(!std::same_as<Callable, FunctionRef> && std::invocable<const Callable&, Args...>)
  FunctionRef(const Callable& callable)
      : callable_(&callable), call_([](const void* borrowed, Args... args) {
          return static_cast<Result>((*static_cast<const Callable*>(borrowed))(std::forward<Args>(args)...));
        }) {}

  Result operator()(Args... args) const { return call_(callable_, std::forward<Args>(args)...); }
  explicit operator bool() const { return call_ != nullptr; }

 private:
  const void* callable_ = nullptr;
  Result (*call_)(const void*, Args...) = nullptr;
};

}  // namespace volley
