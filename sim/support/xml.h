#ifndef SIM_XML_H
#define SIM_XML_H

#include <stdio.h>

// Writes any bytes as an element's text, or inside double quotes. What XML cannot hold is shown as
// \xNN.
void write_xml_text(const char *text, size_t size, FILE *out);

#endif
