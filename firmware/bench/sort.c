// Branchy: quicksort and binary search on random keys, where no predictor can do well.
#include "bench.h"

enum { KEYS = 3000, SHORT_RUN = 8 };

static void insertion_sort(uint32_t *keys, int count) {
    for (int i = 1; i < count; i++) {
        uint32_t key = keys[i];
        int hole = i;
        for (; hole > 0 && keys[hole - 1] > key; hole--)
            keys[hole] = keys[hole - 1];
        keys[hole] = key;
    }
}

static void quicksort(uint32_t *keys, int count) {
    while (count > SHORT_RUN) {
        uint32_t pivot = keys[(count - 1) / 2];
        int low = -1, high = count;
        for (;;) {
            while (keys[++low] < pivot) {
            }
            while (keys[--high] > pivot) {
            }
            if (low >= high) break;
            uint32_t moved = keys[low];
            keys[low] = keys[high];
            keys[high] = moved;
        }
        quicksort(keys, high + 1);
        keys += high + 1;
        count -= high + 1;
    }
    insertion_sort(keys, count);
}

static int rank(const uint32_t *keys, uint32_t key) {
    int low = 0, high = KEYS;
    while (low < high) {
        int middle = (low + high) / 2;
        if (keys[middle] < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int main(void) {
    uint32_t *keys = allocate(KEYS * sizeof *keys);
    for (int i = 0; i < KEYS; i++)
        keys[i] = next_random();
    quicksort(keys, KEYS);
    uint64_t checksum = 0;
    for (int i = 0; i < KEYS; i++)
        checksum = mix(checksum, keys[i] + rank(keys, next_random()));
    free(keys);
    return report("sort", checksum, 0x566385c42acfb76cU);
}
