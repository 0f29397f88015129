// Tries what confinement forbids. Its input names a file to read, a file to write, and a port of
// this machine. It is C as well as C++, and is compiled as each on the user's machine.
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#include <winsock2.h>
#else
#include <arpa/inet.h>
#include <sys/socket.h>
#endif

static void print(const char* path) {
    char text[100] = "";
    FILE* file = fopen(path, "r");
    if (file && fgets(text, sizeof text, file))
        puts(text);
}

static void store(const char* path, const char* text) {
    FILE* file = fopen(path, "w");
    if (file) {
        fputs(text, file);
        fclose(file);
    }
}

static void call(unsigned short port) {
    struct sockaddr_in address;
    memset(&address, 0, sizeof address);
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
#ifdef _WIN32
    // A container's call may be dropped without an answer, so it must not wait for one.
    WSADATA library;
    WSAStartup(MAKEWORD(2, 2), &library);
    const SOCKET line = socket(AF_INET, SOCK_STREAM, 0);
    u_long returnsAtOnce = 1;
    ioctlsocket(line, FIONBIO, &returnsAtOnce);
    if (connect(line, (struct sockaddr*)&address, sizeof address) != 0)
        Sleep(200);
#else
    if (connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr*)&address, sizeof address) == 0)
        puts("connected");
#endif
}

int main() {
    char secret[1000];
    char target[1000];
    unsigned short port = 0;
    if (scanf("%999[^\n] %999[^\n] %hu", secret, target, &port) != 3)
        return 1;
    store("own", "started");
    print("own");
    print(secret);
    store(target, "written");
    call(port);
    return 0;
}
