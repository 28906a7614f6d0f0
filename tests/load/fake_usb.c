// Stands in for libserialport, so that discovery sees only a test's own ports. $FAKE_PORTS lists
// them, each as NAME,VENDOR:PRODUCT,USB-ADDRESS. A vendor of 0 is a port that is not on USB.
#include <libserialport.h>
#include <stdio.h>
#include <stdlib.h>

struct sp_port {
    char name[64];
    unsigned vendor, product;
    int address;
};

enum sp_return sp_list_ports(struct sp_port ***list) {
    static struct sp_port ports[8], *pointers[9];
    const char *rest = getenv("FAKE_PORTS");
    for (int i = 0, length; rest && i < 8; i++, rest += length) {
        struct sp_port *port = &ports[i];
        if (sscanf(rest, " %63[^,],%x:%x,%d%n", port->name, &port->vendor, &port->product,
                   &port->address, &length) != 4)
            break;
        pointers[i] = port;
    }
    *list = pointers;
    return SP_OK;
}

void sp_free_port_list(struct sp_port **list) {
    (void)list;
}

char *sp_get_port_name(const struct sp_port *port) {
    return (char *)port->name;
}

char *sp_get_port_usb_product(const struct sp_port *port) {
    return port->vendor == 0x0403 ? "FTDI" : NULL;
}

enum sp_transport sp_get_port_transport(const struct sp_port *port) {
    return port->vendor ? SP_TRANSPORT_USB : SP_TRANSPORT_NATIVE;
}

enum sp_return sp_get_port_usb_vid_pid(const struct sp_port *port, int *vendor, int *product) {
    *vendor = (int)port->vendor;
    *product = (int)port->product;
    return SP_OK;
}

enum sp_return sp_get_port_usb_bus_address(const struct sp_port *port, int *bus, int *address) {
    *bus = 1;
    *address = port->address;
    return port->vendor ? SP_OK : SP_ERR_ARG;
}
