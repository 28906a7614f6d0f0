// What a simulation asks of the program that hosts it.
package host_pkg;

  localparam int CONSOLE_ENDED = -2;

  // `addr` is that of a whole word in ROM, low RAM or RAM.
  import "DPI-C" function longint unsigned host_memory_read(input int unsigned addr);
  import "DPI-C" function void host_memory_write(
    input int unsigned addr, input longint unsigned data, input byte unsigned lanes
  );

  import "DPI-C" function void host_console_write(input byte unsigned data);
  // A byte, -1 for nothing yet, or CONSOLE_ENDED.
  import "DPI-C" function int host_console_read();

endpackage
