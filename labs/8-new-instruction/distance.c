// The number of places in which the bits of a and b differ.
long distance(unsigned long a, unsigned long b) {
    long count = 0;
    for (unsigned long differing = a ^ b; differing; differing &= differing - 1)
        count++;
    return count;
}
