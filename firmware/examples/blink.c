// For a board: walks a light along the LEDs until a button is pressed.
#include <stdio.h>
#include <tandem/board.h>
#include <unistd.h>

int main(void) {
    printf("%u MHz, %u KiB of RAM. Press a button to stop.\n",
           (unsigned)tandem_clock_hz() / 1000000, (unsigned)tandem_ram_bytes() / 1024);
    for (unsigned step = 0; !tandem_buttons(); step++) {
        tandem_set_leds(1U << step % 8);
        usleep(100000);
    }
    return 0;
}
