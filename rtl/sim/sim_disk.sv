// The virtio disk, which is the host's. It does all its work within a write to one of its registers.
module sim_disk
  import bus_pkg::*, soc_pkg::*;
(
    input  logic         clk,
    input  logic         rst,
    input  bus_request_t request,
    input  logic [7:0]   write_lanes,
    output logic [63:0]  rdata,
    output logic         irq
);

  // `offset` is that of a whole word.
  import "DPI-C" function longint unsigned host_disk_read(input int unsigned offset);
  import "DPI-C" function void host_disk_write(
    input int unsigned offset, input longint unsigned data, input byte unsigned lanes
  );
  import "DPI-C" function bit host_disk_interrupt();

  int unsigned offset;
  assign offset = 32'({request.addr[11:3], 3'b0});

  always_ff @(posedge clk) begin
    // Reading has no effect, so it can be done a cycle before the access.
    if (request.valid && request.addr[31:12] == DISK_BASE[31:12]) rdata <= host_disk_read(offset);
    if (!rst && write_lanes != '0) host_disk_write(offset, request.wdata, write_lanes);
    if (rst || write_lanes != '0) irq <= host_disk_interrupt();
  end

endmodule
