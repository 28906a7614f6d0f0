#include "sim/support/loopback.h"

#include "sim/support/message.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>

int loopback_listen(const char *option, uint16_t *port) {
    struct sockaddr_in address = {
        .sin_family = AF_INET,
        .sin_port = htons(*port),
        .sin_addr = {htonl(INADDR_LOOPBACK)},
    };
    socklen_t length = sizeof address;
    int server = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), on = 1;
    if (server < 0 || setsockopt(server, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        setsockopt(server, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) != 0 ||
        bind(server, (struct sockaddr *)&address, length) != 0 || listen(server, 1) != 0 ||
        getsockname(server, (struct sockaddr *)&address, &length) != 0)
        refuse("cannot listen on port %u: %s; name another with %s, or 0 for any", *port,
               strerror(errno), option);
    *port = ntohs(address.sin_port);
    return server;
}
