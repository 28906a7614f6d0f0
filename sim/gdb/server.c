// Which packet is which, and the answers to those that read or change the machine.
#include "sim/gdb/server.h"

#include "sim/gdb/registers.h"

#include <inttypes.h>
#include <string.h>

#define HEX "%16" SCNx64

static const char MALFORMED[] = "E01", NOTHING_THERE[] = "E0e";

static void reply(server_t *server, const char *text) {
    fputs(text, server->reply);
}

// GDB hides most reasons for an error, so they go to standard error too.
static void reply_to_write(server_t *server, const char *obstacle) {
    if (!obstacle) return reply(server, "OK");
    console_end_line(server->session->console);
    say("GDB is refused: %s", obstacle);
    fprintf(server->reply, "E.%s", obstacle);
}

static void reply_with_register(server_t *server, unsigned number) {
    const session_t *session = server->session;
    uint64_t value;
    if (register_read(session->machine, &session->options->machine.config, number, &value))
        write_hex(&value, sizeof value, server->reply);
    else
        reply(server, NOTHING_THERE);
}

// GDB asks for the others one by one.
static void read_registers(server_t *server, const char *text) {
    (void)text;
    for (unsigned number = 0; number <= REGISTER_PC; number++)
        reply_with_register(server, number);
}

static void read_register(server_t *server, const char *text) {
    unsigned number;
    if (sscanf(text, "%8x", &number) != 1) return reply(server, MALFORMED);
    reply_with_register(server, number);
}

static void write_register(server_t *server, const char *text) {
    unsigned number;
    uint64_t value;
    int length = 0;
    if (sscanf(text, "%8x=%n", &number, &length) != 1 || !length ||
        !read_hex(text + length, &value, sizeof value))
        return reply(server, MALFORMED);
    reply_to_write(server, timeline_write_register(server->timeline, number, value));
}

static void read_memory(server_t *server, const char *text) {
    uint8_t bytes[PACKET_BYTES / 2];
    uint64_t addr, size;
    if (sscanf(text, HEX "," HEX, &addr, &size) != 2) return reply(server, MALFORMED);
    size = tandem_machine_peek_virtual(server->session->machine, addr, bytes,
                                       size < sizeof bytes ? size : sizeof bytes);
    if (!size) reply(server, NOTHING_THERE);
    write_hex(bytes, size, server->reply);
}

// M has its data in hexadecimal, and X as it is.
static void write_memory(server_t *server, const char *text) {
    const packet_t *packet = &server->packet;
    uint8_t decoded[PACKET_BYTES / 2];
    uint64_t addr, size;
    int length = 0;
    if (sscanf(text, HEX "," HEX ":%n", &addr, &size, &length) != 2 || !length)
        return reply(server, MALFORMED);
    const char *data = text + length;
    const bool is_hex = packet->bytes[0] == 'M';
    if (is_hex ? size > sizeof decoded || !read_hex(data, decoded, size)
               : size != (size_t)(packet->bytes + packet->size - data))
        return reply(server, MALFORMED);
    reply_to_write(server, timeline_write_memory(server->timeline, addr,
                                                 is_hex ? decoded : (const uint8_t *)data, size));
}

static const char *change_breakpoint(tandem_points_t *points, uint64_t addr, bool inserts) {
    size_t i = 0;
    while (i < points->breakpoint_count && points->breakpoints[i] != addr)
        i++;
    if (i < points->breakpoint_count)
        points->breakpoints[i] = points->breakpoints[--points->breakpoint_count];
    if (!inserts) return NULL;
    // motion.c needs one for itself.
    if (points->breakpoint_count == TANDEM_MAX_BREAKPOINTS - 1)
        return "there are too many breakpoints";
    points->breakpoints[points->breakpoint_count++] = addr;
    return NULL;
}

static bool is_same(const tandem_watchpoint_t *a, const tandem_watchpoint_t *b) {
    return a->addr == b->addr && a->size == b->size && a->reads == b->reads &&
           a->writes == b->writes;
}

static const char *change_watchpoint(tandem_points_t *points, tandem_watchpoint_t watch,
                                     bool inserts) {
    size_t i = 0;
    while (i < points->watchpoint_count && !is_same(&points->watchpoints[i], &watch))
        i++;
    if (i < points->watchpoint_count)
        points->watchpoints[i] = points->watchpoints[--points->watchpoint_count];
    if (!inserts) return NULL;
    if (points->watchpoint_count == TANDEM_MAX_WATCHPOINTS) return "there are too many watchpoints";
    points->watchpoints[points->watchpoint_count++] = watch;
    return NULL;
}

// No breakpoint is written to memory, so GDB's two kinds are one.
static void change_point(server_t *server, const char *text) {
    enum { SOFTWARE, HARDWARE, WRITE, READ, ACCESS };
    const bool inserts = server->packet.bytes[0] == 'Z';
    unsigned kind;
    uint64_t addr, size;
    if (sscanf(text, "%1u," HEX "," HEX, &kind, &addr, &size) != 3) return reply(server, MALFORMED);
    if (kind > ACCESS) return;
    const tandem_watchpoint_t watch = {addr, size, .reads = kind != WRITE, .writes = kind != READ};
    reply_to_write(server, kind <= HARDWARE ? change_breakpoint(&server->points, addr, inserts)
                                            : change_watchpoint(&server->points, watch, inserts));
}

// There is one thread, so the first action is its own. A signal has no meaning to the core.
static void resume(server_t *server, const char *action) {
    uint64_t first = 0, end = 0;
    if (!*action || !strchr("cCsSr", *action) ||
        (*action == 'r' && sscanf(action + 1, HEX "," HEX, &first, &end) != 2))
        return reply(server, MALFORMED);
    move_forward(server, *action != 'c' && *action != 'C', first, end);
}

static void resume_plainly(server_t *server, const char *address) {
    if (*address) return reply(server, MALFORMED);
    resume(server, server->packet.bytes);
}

static void reverse(server_t *server, const char *text) {
    if (!strcmp(text, "c") || !strcmp(text, "s")) move_back(server, *text == 's');
}

static void stop_acknowledging(server_t *server, const char *text) {
    (void)text;
    server->connection.skips_acknowledgements = true;
}

static void part(server_t *server, const char *text) {
    (void)text;
    server->parting = server->packet.bytes[0] == 'D' ? PARTING_DETACHED : PARTING_KILLED;
}

_Static_assert(PACKET_BYTES == 0x4000, "the reply to qSupported says so");

// By how each starts. An empty reply tells GDB that a packet is not known.
static const struct {
    const char *start;
    void (*answer)(server_t *server, const char *text);
    const char *fixed_reply;
} packets[] = {
    {"g", read_registers, ""},
    {"p", read_register, ""},
    {"P", write_register, ""},
    {"m", read_memory, ""},
    {"M", write_memory, ""},
    {"X", write_memory, ""},
    {"Z", change_point, ""},
    {"z", change_point, ""},
    {"vCont;", resume, ""},
    {"c", resume_plainly, ""},
    {"s", resume_plainly, ""},
    {"b", reverse, ""},
    {"qRcmd,", answer_monitor, ""},
    {"qXfer:features:read:target.xml", answer_features, ""},
    {"qXfer:exec-file:read:", answer_file_name, ""},
    {"vFile:", answer_file_request, ""},
    {"QStartNoAckMode", stop_acknowledging, "OK"},
    {"D", part, "OK"},
    {"vKill", part, "OK"},
    {"k", part, "X09"},
    {"?", NULL, "T05"},
    {"H", NULL, "OK"},
    {"T", NULL, "OK"},
    {"vCont?", NULL, "vCont;c;C;s;S;r"},
    {"qAttached", NULL, "0"}, // so that quitting GDB ends the run
    {"qSupported", NULL,
     "PacketSize=4000;QStartNoAckMode+;qXfer:features:read+;qXfer:exec-file:read+;"
     "vContSupported+;ReverseContinue+;ReverseStep+"},
};

static void answer(server_t *server) {
    for (size_t i = 0; i < COUNT(packets); i++) {
        const size_t length = strlen(packets[i].start);
        if (strncmp(server->packet.bytes, packets[i].start, length) != 0) continue;
        if (packets[i].answer) packets[i].answer(server, server->packet.bytes + length);
        return reply(server, packets[i].fixed_reply);
    }
}

void server_serve(server_t *server, int socket) {
    char bytes[PACKET_BYTES + 1];
    server->connection = (connection_t){.socket = socket, .console = server->session->console};
    server->points = (tandem_points_t){0};
    server->is_past_watchpoint = false;
    while (!server->parting && connection_receive(&server->connection, &server->packet)) {
        server->reply = allocated(fmemopen(bytes, sizeof bytes, "w"));
        answer(server);
        const size_t size = ftell(server->reply);
        fclose(server->reply);
        connection_send(&server->connection, bytes, size);
    }
}
