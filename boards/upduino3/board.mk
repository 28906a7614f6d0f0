BOARD_NAMES      := upduino3
BOARD_FAMILY     := ice40
BOARD_PART       := --up5k --package sg48
BOARD_CONFIGS    := tiny

# The iCEBreaker's wiring, but on an FT232H.
BOARD_PROGRAMMER := --board ice40_generic --cable ft232

BOARD_SETTINGS      := uart_baud=1000000 flash_start=128K flash_bytes=4M
BOARD_SETTINGS_tiny := clock_hz=12M
