BOARD_NAMES      := icebreaker
BOARD_FAMILY     := ice40
BOARD_PART       := --up5k --package sg48
BOARD_PROGRAMMER := --board ice40_generic
BOARD_CONFIGS    := tiny

BOARD_SETTINGS      := uart_baud=1000000 flash_start=128K flash_bytes=16M
BOARD_SETTINGS_tiny := clock_hz=12M
