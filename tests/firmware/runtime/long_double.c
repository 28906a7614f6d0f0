// printf and scanf on long doubles. The host's have another format, so formats.c cannot check
// these.
#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

int main(void) {
    char text[96];
    snprintf(text, sizeof text, "%d %.40Lf %d %La", 1, 0.1L, 2, -0.1L);
    assert(!strcmp(text, "1 0.1000000000000000000000000000000000048148 2 "
                         "-0x1.999999999999999999999999999ap-4"));
    snprintf(text, sizeof text, "%.35Le %Lg", __LDBL_MAX__, 1e-4000L);
    assert(!strcmp(text, "1.18973149535723176508575932662800702e+4932 1e-4000"));
    long double number = 0;
    assert(sscanf("0.1", "%Lf", &number) == 1 && number == 0.1L && wcstold(L"0.1", NULL) == number);
    snprintf(text, sizeof text, "%Lg", __LDBL_DENORM_MIN__);
    return strcmp(text, "6.47518e-4966") != 0;
}
