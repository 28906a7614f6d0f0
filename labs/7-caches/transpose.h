enum { SIDE = 128 };

// Sets to[j][i] to from[i][j], for every i and j.
void transpose(long to[SIDE][SIDE], const long from[SIDE][SIDE]);
