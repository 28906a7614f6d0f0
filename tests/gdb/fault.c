// The tests name its lines by number.
int spare = 7;

int fetch(int *pointer) {
    return *pointer; // NOLINT(clang-analyzer-core.NullDereference)
}

int main(void) {
    return fetch(0) + spare;
}
