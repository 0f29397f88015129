#pragma once

namespace mohreh::test {

// The plain build runs them all, twenty times as fast as the address sanitizer would.
constexpr int trials(int usual) {
#ifdef __SANITIZE_ADDRESS__
    return (usual + 3) / 4;
#else
    return usual;
#endif
}

} // namespace mohreh::test
