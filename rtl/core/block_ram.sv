// A RAM with one write port and one read port, whose data comes a cycle after the address. It
// starts as zeros.
//
// A block RAM that is read where it is being written returns rubbish, and logic to hide that would
// sit on the slowest paths. So users deal with it, and simulation returns rubbish too.
module block_ram #(
    parameter int unsigned ADDRESS_BITS = 9,
    parameter int unsigned LANES = 1,
    parameter int unsigned LANE_BITS = 8
) (
    input  logic                       clk,
    input  logic [          LANES-1:0] write,
    input  logic [   ADDRESS_BITS-1:0] write_address,
    input  logic [LANES*LANE_BITS-1:0] write_data,
    input  logic [   ADDRESS_BITS-1:0] read_address,
    output logic [LANES*LANE_BITS-1:0] read_data
);
  (* no_rw_check, ram_style = "block" *)
  logic [LANES*LANE_BITS-1:0] words[2**ADDRESS_BITS];

  initial words = '{default: '0};

  logic [LANES*LANE_BITS-1:0] rubbish;
  always_comb begin
    rubbish = '0;
`ifndef SYNTHESIS
    if (read_address == write_address)
      for (int i = 0; i < LANES; i++) rubbish[i*LANE_BITS+:LANE_BITS] = {LANE_BITS{write[i]}};
`endif
  end

  always_ff @(posedge clk) begin
    if (write != 0)
      for (int i = 0; i < LANES; i++)
        if (write[i])
          words[write_address][i*LANE_BITS+:LANE_BITS] <= write_data[i*LANE_BITS+:LANE_BITS];
    read_data <= words[read_address] ^ rubbish;
  end
endmodule
