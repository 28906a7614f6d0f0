BOARD_NAMES      := colorlight-i5
BOARD_FAMILY     := ecp5
BOARD_PART       := --25k --package CABGA381 --speed 6
BOARD_CONFIGS    := fast

# The flash comes write-protected.
BOARD_PROGRAMMER := --board colorlight-i5 --unprotect-flash

BOARD_SETTINGS      := debug=1 uart_baud=1000000 flash_start=1M flash_bytes=2M
BOARD_SETTINGS_fast := clock_hz=100M memory=sdram32 ram_bytes=8M
