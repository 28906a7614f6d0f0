# Builds bench.sv against an installed Tandem, and runs PROGRAM on it. Copy this folder anywhere:
#   make PROGRAM=hello.c

RTL  ?= $(shell pkg-config --variable=rtl tandem)
CORE := $(addprefix $(RTL)/,$(filter pkg/% core/% tiny/%,$(file <$(RTL)/files.f)))

.PHONY: run
run: obj_dir/Vbench
	tandem cc --config tiny -O2 "$$PROGRAM" -o program.elf
	riscv64-unknown-elf-objcopy -O binary program.elf program.bin
	$< +image=program.bin

obj_dir/Vbench: bench.sv $(CORE)
	tandem config --config tiny --format sv >tandem_config.sv
	verilator --binary --top-module bench -Wno-fatal -MAKEFLAGS OPT_FAST=-O1 \
	    -LDFLAGS "$$(pkg-config --libs tandem)" \
	    tandem_config.sv $(CORE) "$$(pkg-config --variable=rvfi tandem)" bench.sv
