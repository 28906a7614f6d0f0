#include "sim/support/xml.h"

#include "sim/support/message.h"

#include <locale.h>
#include <stdbool.h>
#include <string.h>
#include <wchar.h>

static bool xml_allows(wchar_t c) {
    return c == '\n' || c == '\t' || (c >= ' ' && c < 0xd800) || (c >= 0xe000 && c <= 0xfffd) ||
           (c >= 0x10000 && c <= 0x10ffff);
}

void write_xml_text(const char *text, size_t size, FILE *out) {
    locale_t utf8 = allocated(newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL)), before = uselocale(utf8);
    for (const char *end = text + size; text < end;) {
        wchar_t c = 0;
        size_t length = mbrtowc(&c, text, (size_t)(end - text), &(mbstate_t){0});
        if (length > (size_t)(end - text) || !xml_allows(c)) {
            fprintf(out, "\\x%02x", (unsigned char)*text++);
            continue;
        }
        if (c > '~' || strchr("<>&\"", c))
            fprintf(out, "&#%d;", c);
        else
            fputc(c, out);
        text += length;
    }
    uselocale(before);
    freelocale(utf8);
}
