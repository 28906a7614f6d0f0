#include "sim/gdb/connection.h"

#include "sim/support/message.h"
#include "sim/support/process.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

enum { ESCAPE = '}', ESCAPED_BIT = 0x20 };

void write_hex(const void *bytes, size_t size, FILE *out) {
    for (size_t i = 0; i < size; i++)
        fprintf(out, "%02x", ((const uint8_t *)bytes)[i]);
}

bool read_hex(const char *text, void *bytes, size_t size) {
    if (strspn(text, "0123456789abcdefABCDEF") != 2 * size || text[2 * size]) return false;
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = strtoul((char[]){text[2 * i], text[2 * i + 1], 0}, NULL, 16);
    return true;
}

static void send_all(connection_t *connection, const char *bytes, size_t size) {
    while (size && !connection->is_closed) {
        const ssize_t sent = send(connection->socket, bytes, size, MSG_NOSIGNAL);
        if (sent < 0) {
            connection->is_closed = errno != EINTR || stop_signal();
            continue;
        }
        bytes += sent;
        size -= sent;
    }
}

static bool has_input(connection_t *connection, bool waits) {
    if (connection->input_next < connection->input_end) return true;
    if (waits && !connection->is_closed) console_await_debugger(connection->console);
    if (connection->is_closed || stop_signal()) return false;
    const ssize_t size =
        recv(connection->socket, connection->input, sizeof connection->input, MSG_DONTWAIT);
    connection->is_closed = !size || (size < 0 && errno != EAGAIN && errno != EINTR);
    connection->input_next = 0;
    connection->input_end = size > 0 ? size : 0;
    return size > 0;
}

static int next_byte(connection_t *connection) {
    return has_input(connection, true) ? (uint8_t)connection->input[connection->input_next++] : EOF;
}

// Reads what follows a `$`. False if it is damaged or too long.
static bool read_packet(connection_t *connection, packet_t *packet) {
    uint8_t sum = 0, stated_sum, flip = 0;
    size_t size = 0;
    for (int byte; (byte = next_byte(connection)) != '#';) {
        if (byte == EOF) return false;
        if (byte == '$') {
            size = sum = flip = 0;
            continue;
        }
        sum += byte;
        if (byte == ESCAPE && !flip) {
            flip = ESCAPED_BIT;
            continue;
        }
        if (size < PACKET_BYTES) packet->bytes[size] = (char)(byte ^ flip);
        size++;
        flip = 0;
    }
    char digits[3] = "";
    digits[0] = (char)next_byte(connection);
    digits[1] = (char)next_byte(connection);
    if (size > PACKET_BYTES || !read_hex(digits, &stated_sum, 1) || stated_sum != sum) return false;
    packet->bytes[packet->size = size] = '\0';
    return true;
}

bool connection_receive(connection_t *connection, packet_t *packet) {
    for (int byte; (byte = next_byte(connection)) != EOF;) {
        const bool acknowledges = !connection->skips_acknowledgements;
        if (byte == '-' && acknowledges)
            send_all(connection, connection->frame, connection->frame_size);
        if (byte != '$') continue;
        const bool is_sound = read_packet(connection, packet);
        if (acknowledges) send_all(connection, is_sound ? "+" : "-", 1);
        if (is_sound) return true;
    }
    return false;
}

void connection_send(connection_t *connection, const char *bytes, size_t size) {
    char *next = connection->frame;
    uint8_t sum = 0;
    *next++ = '$';
    for (size_t i = 0; i < size; i++) {
        const bool is_special = bytes[i] && strchr("$#}*", bytes[i]);
        if (is_special) sum += *next++ = ESCAPE;
        sum += *next++ = (char)(is_special ? bytes[i] ^ ESCAPED_BIT : bytes[i]);
    }
    next += sprintf(next, "#%02x", sum);
    connection->frame_size = next - connection->frame;
    send_all(connection, connection->frame, connection->frame_size);
}

void connection_print(connection_t *connection, const char *text) {
    char packet[PACKET_BYTES];
    FILE *out = allocated(fmemopen(packet, sizeof packet, "w"));
    fputc('O', out);
    write_hex(text, strnlen(text, PACKET_BYTES / 2 - 1), out);
    fclose(out);
    connection_send(connection, packet, strlen(packet));
}

bool connection_interrupts(connection_t *connection) {
    for (; has_input(connection, false); connection->input_next++)
        if (connection->input[connection->input_next] != '+') return true;
    return connection->is_closed;
}
