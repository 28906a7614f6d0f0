// --board: the settings that a board's bitstream is built with.
#ifndef SIM_BOARD_H
#define SIM_BOARD_H

#include "sim/config/options.h"

typedef struct {
    const char *name, *config;
    const char *settings; // KEY=VALUE, separated by spaces
} board_t;

// Generated from boards/*/board.mk: a row for each configuration of each board, its default first.
// The last row is empty.
extern const board_t boards[];

// Turns the board that `options` names into a configuration, and settings ahead of the user's.
void apply_board(config_options_t *options);

#endif
