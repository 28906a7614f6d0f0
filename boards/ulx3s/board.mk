BOARD_NAMES      := ulx3s-12f ulx3s-25f ulx3s-45f ulx3s-85f
BOARD_FAMILY     := ecp5
BOARD_PART        = --$(NAME:ulx3s-%f=%k) --package CABGA381 --speed 6
BOARD_PROGRAMMER := --board ulx3s
BOARD_CONFIGS     = fast $(if $(filter %45f %85f,$(NAME)),full)

# The smallest flash that was fitted has 4 MiB, of which Linux needs nearly half. The build
# refuses a bitstream that is not compressed into the other half.
BOARD_SETTINGS      := debug=1 uart_baud=1000000 flash_start=2M flash_bytes=4M \
    memory=sdram16 ram_bytes=32M
BOARD_SETTINGS_fast  = clock_hz=$(if $(filter %85f,$(NAME)),107500k,100M)
BOARD_SETTINGS_full := clock_hz=65M

# nextpnr's seed, where the first misses the clock.
BOARD_SEED_fast = $(if $(filter %85f,$(NAME)),4,1)
