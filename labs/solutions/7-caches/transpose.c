#include "transpose.h"

#ifndef BLOCK
#define BLOCK 4
#endif

void transpose(long to[SIDE][SIDE], const long from[SIDE][SIDE]) {
    for (int top = 0; top < SIDE; top += BLOCK)
        for (int left = 0; left < SIDE; left += BLOCK)
            for (int i = top; i < top + BLOCK; i++)
                for (int j = left; j < left + BLOCK; j++)
                    to[j][i] = from[i][j];
}
