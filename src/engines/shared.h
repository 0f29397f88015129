#pragma once

#include <memory>

namespace mohreh::engines {

// A part of a view that is costly to copy or to show. It is never null and never changes, so the
// window shows it again only when it is another one.
template <class Value>
class Shared {
public:
    Shared(Value value = {}) : value_(std::make_shared<const Value>(std::move(value))) {}

    const Value& operator*() const { return *value_; }
    const Value* operator->() const { return value_.get(); }
    bool operator==(const Shared&) const = default;

private:
    std::shared_ptr<const Value> value_;
};

} // namespace mohreh::engines
