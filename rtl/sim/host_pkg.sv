// A simulation's memories, which the program that hosts it keeps.
package host_pkg;

  // `addr` is that of a whole word in ROM, low RAM or RAM.
  import "DPI-C" function longint unsigned host_memory_read(input int unsigned addr);
  import "DPI-C" function void host_memory_write(
    input int unsigned addr, input longint unsigned data, input byte unsigned lanes
  );

endpackage
