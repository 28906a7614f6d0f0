// What the parts of the server share. Each answer_ function takes a packet's text after its name.
#ifndef SIM_GDB_SERVER_H
#define SIM_GDB_SERVER_H

#include "sim/gdb/connection.h"
#include "sim/gdb/timeline.h"

// Starts with only `session` and `timeline` set.
typedef struct {
    session_t *session;
    timeline_t *timeline;
    enum { PARTING_NONE, PARTING_ENDED, PARTING_DETACHED, PARTING_KILLED } parting;

    connection_t connection;
    packet_t packet;
    FILE *reply;

    tandem_points_t points;                   // GDB's
    bool is_past_watchpoint;                  // the last stop was at one, going forward
    unsigned pauses;                          // since GDB was last listened to
    uint64_t ending_shown_in;                 // a cycle
    uint64_t counted_cycles, counted_instret; // at the last `monitor cycles`
} server_t;

// Answers one GDB until it leaves.
void server_serve(server_t *server, int socket);

// motion.c: each replies with the next stop. Stepping goes on while the pc is in [first, end).
void move_forward(server_t *server, bool steps, uint64_t first, uint64_t end);
void move_back(server_t *server, bool steps);

// files.c
void answer_features(server_t *server, const char *text);
void answer_file_name(server_t *server, const char *text);
void answer_file_request(server_t *server, const char *text);

// monitor.c
void answer_monitor(server_t *server, const char *text);

#endif
