#include "judge/run/listener.h"

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace mohreh::judge {

Listener::Listener() {
#ifdef _WIN32
    WSADATA library;
    WSAStartup(MAKEWORD(2, 2), &library);
#endif
    socket_ = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    auto* general = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (bind(socket_, general, size) == 0 && listen(socket_, 8) == 0 &&
        getsockname(socket_, general, &size) == 0)
        port_ = ntohs(address.sin_port);
}

Listener::~Listener() {
#ifdef _WIN32
    closesocket(socket_);
    WSACleanup();
#else
    close(socket_);
#endif
}

bool Listener::wasReached() const {
    pollfd waiting{};
    waiting.fd = socket_;
    waiting.events = POLLIN;
#ifdef _WIN32
    return WSAPoll(&waiting, 1, 0) != 0;
#else
    return poll(&waiting, 1, 0) != 0;
#endif
}

} // namespace mohreh::judge
