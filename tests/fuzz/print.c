// print CONFIG SEED: the generator by itself, for a build with another compiler.
#include "sim/fuzz/generator.h"

#include <stdlib.h>

int main(int argc, char **argv) {
    tandem_config_t config;
    if (argc != 3 || !tandem_config_init(&config, argv[1], &(tandem_error_t){0})) return 1;
    listing_t listing = generate(&config, strtoull(argv[2], NULL, 10), false);
    listing_print(&listing, stdout);
    listing_free(&listing);
    return 0;
}
