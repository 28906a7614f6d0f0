// Finds a board by its USB adapter. No byte is sent to a port to see what it is.
#include "sim/load/port.h"
#include "sim/support/words.h"

#include <libserialport.h>
#include <string.h>

static const struct {
    int vendor, product;
} adapters[] = {
    {0x0403, 0x6015}, // FT231X: ULX3S
    {0x0403, 0x6010}, // FT2232H: iCEBreaker
    {0x0403, 0x6014}, // FT232H: UPduino
    {0x0d28, 0x0204}, // DAPLink: Colorlight i5's base board
};

static bool is_board_adapter(const struct sp_port *port) {
    int vendor = 0, product = 0;
    sp_get_port_usb_vid_pid(port, &vendor, &product);
    for (size_t i = 0; i < COUNT(adapters); i++)
        if (adapters[i].vendor == vendor && adapters[i].product == product) return true;
    return false;
}

static bool share_device(const struct sp_port *a, const struct sp_port *b) {
    int bus[2], address[2];
    return sp_get_port_usb_bus_address(a, &bus[0], &address[0]) == SP_OK &&
           sp_get_port_usb_bus_address(b, &bus[1], &address[1]) == SP_OK && bus[0] == bus[1] &&
           address[0] == address[1];
}

// An FT2232H gives two ports. The first programs the flash, and the second is the UART.
static bool is_programmer(const struct sp_port *port, struct sp_port **all) {
    for (; *all; all++)
        if (share_device(port, *all) &&
            strverscmp(sp_get_port_name(port), sp_get_port_name(*all)) < 0)
            return true;
    return false;
}

static void add_to_list(phrase_t *list, const struct sp_port *port) {
    const char *product = sp_get_port_usb_product(port);
    *list = phrase("%s%s%s (%s)", list->text, *list->text ? ", " : "", sp_get_port_name(port),
                   product ? product : "unnamed");
}

const char *find_port(void) {
    struct sp_port **all;
    if (sp_list_ports(&all) != SP_OK) refuse("cannot list the serial ports; name one with --port");
    static words_t found;
    phrase_t boards = {""}, others = {""};
    for (struct sp_port **port = all; *port; port++) {
        if (sp_get_port_transport(*port) != SP_TRANSPORT_USB) continue;
        if (!is_board_adapter(*port)) {
            add_to_list(&others, *port);
        } else if (!is_programmer(*port, all)) {
            add_to_list(&boards, *port);
            words_add(&found, "%s", sp_get_port_name(*port));
        }
    }
    sp_free_port_list(all);

    if (found.count == 1) return found.items[0];
    if (found.count)
        refuse("more than one port could be the board's: %s; choose with --port or TANDEM_PORT",
               boards.text);
    if (*others.text)
        refuse("no port is a known board's; plug the board in, or name with --port one of: %s",
               others.text);
    refuse("no board is plugged in: there is no USB serial port; connect it with a cable that "
           "carries data, or name a port with --port");
}
