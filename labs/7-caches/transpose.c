#include "transpose.h"

void transpose(long to[SIDE][SIDE], const long from[SIDE][SIDE]) {
    for (int i = 0; i < SIDE; i++)
        for (int j = 0; j < SIDE; j++)
            to[j][i] = from[i][j];
}
