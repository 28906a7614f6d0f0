# libtandem's own tests. tests/isa and lockstep check it against programs and the RTL.

$(foreach name,config disassemble endings engines timing, \
    $(call c_test,model/$(name),tests/model/$(name).c tests/model/guest.c $(MODEL_SOURCES)))
