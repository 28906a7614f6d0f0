// For either shim, once: writes an FST file, and gives up if it cannot.
#ifndef SIM_WAVE_H
#define SIM_WAVE_H

#include "shim.h"

#include <verilated_fst_c.h>

static shim_wave_t recording;

template <typename Design> void begin_wave(Design &design, VerilatedFstC &wave, shim_wave_t file) {
    recording = file;
    design.trace(&wave, 99);
    wave.open(file.path);
    if (!wave.isOpen()) file.give_up(file.name);
}

// The writer sorts what it has gathered by following chains through it, which is slow once that
// has outgrown the host's caches. Still smaller blocks compress badly.
inline void add_to_wave(VerilatedFstC &wave, uint64_t time) {
    constexpr unsigned DUMPS_IN_A_BLOCK = 8192;
    static unsigned dumps;
    if (!wave.isOpen()) return;
    wave.dump(time);
    if (++dumps % DUMPS_IN_A_BLOCK == 0) wave.flush();
}

// The FST writer ignores errors, so the linker sends its calls of fflush and fclose here.
extern "C" int __real_fflush(FILE *file), __real_fclose(FILE *file);

extern "C" int __wrap_fflush(FILE *file) {
    const bool is_wave = recording.path && file && file != stdout && file != stderr;
    const int status = __real_fflush(file);
    if (is_wave && ferror(file)) recording.give_up(recording.name);
    return status;
}

extern "C" int __wrap_fclose(FILE *file) {
    __wrap_fflush(file);
    return __real_fclose(file);
}

#endif
