int answer(void) {
    return 8;
}
