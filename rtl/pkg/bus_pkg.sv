// What a core and its SoC say to each other.
//
// One transaction is open at a time. The core raises `valid` for one cycle and holds the other
// fields until the last reply. A write gets one reply and a read `beats + 1`, from ascending
// words, each for one cycle and none in the cycle of the request. An error is the last reply.
// The next request comes no sooner than the cycle after the last reply.
package bus_pkg;
  import tandem_config::CFG;

  // The core is in another design, behind one of the tops of rtl/component.
  localparam bit COMPONENT = CFG.component != 0;

  typedef struct packed {
    logic        valid;
    logic        write;
    logic [1:0]  size;   // log2 of the bytes; 3 in a burst
    logic [2:0]  beats;  // words after the first; only reads of memory are bursts
    logic [31:0] addr;   // aligned to the whole transfer
    logic [63:0] wdata;  // each byte in the lane that its address names
  } bus_request_t;

  typedef struct packed {
    logic        valid;
    logic        error;
    logic [63:0] rdata;  // each byte in the lane that its address names
  } bus_reply_t;

  typedef struct packed {
    logic supervisor_external;  // only with ext_s
    logic external;
    logic timer;
    logic software;
  } interrupts_t;

  // The byte lanes that an access covers.
  function automatic logic [7:0] byte_lanes(logic [1:0] size, logic [2:0] offset);
    unique case (size)
      2'd0: return 8'h01 << offset;
      2'd1: return 8'h03 << {offset[2:1], 1'b0};
      2'd2: return 8'h0f << {offset[2], 2'b0};
      2'd3: return 8'hff;
    endcase
  endfunction

  function automatic logic in_window(logic [31:16] addr, logic [31:0] base, logic [31:0] bytes);
    return bytes != 0 && (addr & -bytes[31:16]) == base[31:16];
  endfunction

  // Where a store faults at once, because a write-back would report it too late.
  function automatic logic is_read_only(logic [31:16] addr);
    return in_window(addr, CFG.rom_window_base, CFG.rom_window_bytes);
  endfunction

  // The regions that may be cached and executed: boot ROM, low RAM and RAM. The SoC answers with
  // an error where one of them is not populated.
  function automatic logic is_memory(logic [31:16] addr);
    return in_window(addr, CFG.ram_window_base, CFG.ram_window_bytes) ||
        in_window(addr, CFG.low_ram_window_base, CFG.low_ram_window_bytes) || is_read_only(addr);
  endfunction

endpackage
