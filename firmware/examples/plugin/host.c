// Firmware that loads a plug-in. This one carries the file inside it; it could as well come from
// the flash or the serial port.
//
//     tandem cc -c greeter.c && tandem run host.c
#include <stdio.h>
#include <tandem/loader.h>

TANDEM_EMBED(greeter, "greeter.o");

static int firmware_version(void) {
    return 3;
}

int main(void) {
    static const struct tandem_export own[] = {TANDEM_EXPORT_FUNCTION(firmware_version)};
    struct tandem_exports exports = {own, 1, tandem_library_exports()};
    struct tandem_load_error error;
    struct tandem_module *module = tandem_load(greeter, greeter_end - greeter, &exports, &error);
    if (!module) {
        printf("greeter.o: %s\n", error.text);
        return 1;
    }
    void (*greet)(const char *) = tandem_module_symbol(module, "greet");
    greet("Ada");
    tandem_unload(module);
    return 0;
}
