// Expands config.def with whichever of its row macros the includer has defined.
#ifndef NUMBER
#define NUMBER(...)
#endif
#ifndef POWER2
#define POWER2(...)
#endif
#ifndef CHOICE
#define CHOICE(...)
#endif
#ifndef OPTION
#define OPTION(...)
#endif

#include "config.def"

#undef NUMBER
#undef POWER2
#undef CHOICE
#undef OPTION
