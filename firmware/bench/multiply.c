// Multiply-heavy: a product of 32-bit matrices, and long multiplication with 128-bit products.
#include "bench.h"
#include <string.h>

enum { SIDE = 32, LIMBS = 32, SQUARINGS = 40 };

static uint64_t multiply_matrices(void) {
    static uint32_t a[SIDE][SIDE], b[SIDE][SIDE];
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++) {
            a[row][column] = next_random();
            b[row][column] = next_random();
        }
    uint64_t checksum = 0;
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++) {
            uint32_t sum = 0;
            for (int i = 0; i < SIDE; i++)
                sum += a[row][i] * b[i][column];
            checksum = mix(checksum, sum);
        }
    return checksum;
}

// Replaces the number with the middle limbs of its square.
static void middle_square(uint64_t number[LIMBS]) {
    uint64_t square[2 * LIMBS] = {0};
    for (int i = 0; i < LIMBS; i++) {
        uint64_t carry = 0;
        for (int j = 0; j < LIMBS; j++) {
            unsigned __int128 sum =
                (unsigned __int128)number[i] * number[j] + square[i + j] + carry;
            square[i + j] = (uint64_t)sum;
            carry = (uint64_t)(sum >> 64);
        }
        square[i + LIMBS] = carry;
    }
    memcpy(number, square + LIMBS / 2, LIMBS * sizeof *number);
}

int main(void) {
    uint64_t checksum = multiply_matrices(), number[LIMBS];
    for (int i = 0; i < LIMBS; i++)
        number[i] = next_random() * 0x100000001U;
    for (int i = 0; i < SQUARINGS; i++)
        middle_square(number);
    for (int i = 0; i < LIMBS; i++)
        checksum = mix(checksum, number[i]);
    return report("multiply", checksum, 0xbb4fdde59b0e8199U);
}
