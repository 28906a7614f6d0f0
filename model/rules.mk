# libtandem: the ISA model, the timing models and the configuration table.

MODEL_SOURCES  := $(wildcard model/*.c model/*/*.c)
MODEL_HEADERS  := $(wildcard model/include/tandem/*.h) model/config.def
MODEL_INCLUDES := -Imodel/include -Imodel
MODEL_CFLAGS   := -std=c11 -D_DEFAULT_SOURCE -O2 -g -Wall -Wextra -Werror $(MODEL_INCLUDES)
MODEL_OBJECTS  := $(MODEL_SOURCES:%.c=build/%.o)
LIBTANDEM      := build/libtandem.a

$(MODEL_OBJECTS): build/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(MODEL_CFLAGS) -MMD -MP -c $< -o $@

$(LIBTANDEM): $(MODEL_OBJECTS)
	@rm -f $@
	$(AR) rcs $@ $^

-include $(MODEL_OBJECTS:.o=.d)
