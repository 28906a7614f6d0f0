// Numbers the lines that it is given, and shouts them back. Ctrl-D ends the input.
#include <ctype.h>
#include <stdio.h>

int main(void) {
    int lines = 0;
    for (int c, last = '\n'; (c = getchar()) != EOF; last = c) {
        if (last == '\n') printf("%d: ", ++lines);
        putchar(toupper(c));
    }
    return 0;
}
