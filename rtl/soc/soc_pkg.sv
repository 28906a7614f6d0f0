// What the parts of the SoC say to each other. docs/soc.md is their specification.
package soc_pkg;

  localparam logic [31:0] ROM_BASE = 32'h0000_1000, DISK_BASE = 32'h1000_1000;

  // The interrupt sources, by their numbers in the PLIC. The direct ones need no PLIC.
  localparam int DISK_SOURCE = 1, PERIPHERAL_SOURCE = 2, UART_SOURCE = 10;
  typedef logic [15:0] sources_t;
  localparam sources_t DIRECT_SOURCES = 1 << UART_SOURCE | 1 << PERIPHERAL_SOURCE;
  localparam sources_t WIRED_SOURCES = DIRECT_SOURCES | 1 << DISK_SOURCE;

  // Whom a request is for. At most one field is set; none means an error.
  typedef struct packed {
    logic rom;
    logic low_ram;
    logic ram;
    logic finisher;
    logic msip;
    logic mtimecmp;
    logic mtime;
    logic plic;
    logic uart;
    logic disk;
    logic gpio;
    logic spi;
    logic info;
    logic peripheral;
  } target_t;

  // The byte lanes read or written in this cycle, in whichever device is selected.
  typedef struct packed {
    logic [7:0] read;
    logic [7:0] write;
  } lanes_t;

  // One word of ROM or low RAM. Read data is due two cycles later.
  typedef struct packed {
    logic        read;
    logic [7:0]  write;  // lanes of low RAM
    logic [31:0] addr;
  } block_access_t;

  // What the UART's line side received. `valid` and `ended` last one cycle.
  typedef struct packed {
    logic       valid;
    logic       ended;
    logic [7:0] data;
  } received_t;

  // What the user's peripheral is asked, and what it answered a cycle before.
  typedef struct packed {
    logic        strobe;
    logic        write;
    logic [3:0]  lanes;
    logic [27:2] word;
    logic [31:0] data;
  } peripheral_access_t;

  typedef struct packed {
    logic        irq;
    logic        err;
    logic        ack;
    logic [31:0] data;
  } peripheral_answer_t;

  typedef struct packed {
    logic [7:0] level;
    logic [7:0] drive;
  } pins_out_t;

  function automatic int bit_cycles(int clock_hz, int baud);
    return (clock_hz + baud / 2) / baud;
  endfunction

  function automatic logic [63:0] when(logic selected, logic [63:0] word);
    return selected ? word : '0;
  endfunction

endpackage
