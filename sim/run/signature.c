#include "sim/run/outputs.h"

signature_t find_signature(const session_t *session) {
    symbol_t begin = program_symbol(session->program, "begin_signature");
    symbol_t end = program_symbol(session->program, "end_signature");
    uint64_t size = end.addr - begin.addr;
    const uint8_t *bytes = tandem_machine_memory(session->machine, begin.addr, size);
    if (!begin.found || !end.found || !bytes)
        refuse("%s has no signature; put the labels begin_signature and end_signature around it",
               session->program->name);
    return (signature_t){bytes, size};
}

// As Spike writes it: each line is a little-endian number, and the last is padded with zeros.
void write_signature(const session_t *session, FILE *out) {
    signature_t signature = find_signature(session);
    unsigned width = session->options->signature_width;
    for (uint64_t line = 0; line < signature.size; line += width) {
        for (uint64_t at = line + width; at-- > line;)
            fprintf(out, "%02x", at < signature.size ? signature.bytes[at] : 0);
        fputc('\n', out);
    }
}
