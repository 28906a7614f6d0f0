pkg/bus_pkg.sv
pkg/trace_pkg.sv
