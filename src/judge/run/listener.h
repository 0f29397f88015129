#pragma once

#include <cstdint>

namespace mohreh::judge {

// A TCP port on the loopback address, for the probe to try. Nothing is ever read from it.
class Listener {
public:
    Listener();
    ~Listener();
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    // 0 if the system gave none.
    int port() const { return port_; }
    bool wasReached() const;

private:
    std::intptr_t socket_ = -1;
    int port_ = 0;
};

} // namespace mohreh::judge
