// The commands of single-data-rate SDRAM, as the levels of /RAS, /CAS and /WE.
package sdram_pkg;

  typedef enum logic [2:0] {
    SDRAM_SET_MODE  = 3'b000,
    SDRAM_REFRESH   = 3'b001,
    SDRAM_PRECHARGE = 3'b010,
    SDRAM_ACTIVATE  = 3'b011,
    SDRAM_WRITE     = 3'b100,
    SDRAM_READ      = 3'b101,
    SDRAM_NOP       = 3'b111
  } sdram_command_e;

endpackage
