// The core as an AXI4 manager of 64 bits, with one transaction open at a time. A refill is an INCR
// burst, and all else a single transfer. docs/component.md has the ports.
module tandem_axi
  import bus_pkg::*;
(
    input  logic        clk,
    input  logic        rst,
    input  logic [31:0] reset_pc,
    input  logic [63:0] mtime,
    input  logic        software_interrupt,
    input  logic        timer_interrupt,
    input  logic        external_interrupt,
    input  logic        supervisor_interrupt,
    output logic        write_back_failed,

    input  logic        jtag_tck,
    input  logic        jtag_tms,
    input  logic        jtag_tdi,
    output logic        jtag_tdo,
    output logic        debug_reset,

    output logic        m_axi_awvalid,
    input  logic        m_axi_awready,
    output logic        m_axi_awid,
    output logic [31:0] m_axi_awaddr,
    output logic [7:0]  m_axi_awlen,
    output logic [2:0]  m_axi_awsize,
    output logic [1:0]  m_axi_awburst,
    output logic [3:0]  m_axi_awcache,
    output logic [2:0]  m_axi_awprot,

    output logic        m_axi_wvalid,
    input  logic        m_axi_wready,
    output logic [63:0] m_axi_wdata,
    output logic [7:0]  m_axi_wstrb,
    output logic        m_axi_wlast,

    input  logic        m_axi_bvalid,
    output logic        m_axi_bready,
    input  logic        m_axi_bid,
    input  logic [1:0]  m_axi_bresp,

    output logic        m_axi_arvalid,
    input  logic        m_axi_arready,
    output logic        m_axi_arid,
    output logic [31:0] m_axi_araddr,
    output logic [7:0]  m_axi_arlen,
    output logic [2:0]  m_axi_arsize,
    output logic [1:0]  m_axi_arburst,
    output logic [3:0]  m_axi_arcache,
    output logic [2:0]  m_axi_arprot,

    input  logic        m_axi_rvalid,
    output logic        m_axi_rready,
    input  logic        m_axi_rid,
    input  logic [63:0] m_axi_rdata,
    input  logic [1:0]  m_axi_rresp,
    input  logic        m_axi_rlast
);

  localparam logic [1:0] INCR = 2'b01;
  // Neither is bufferable, so a write has reached its target before the next access starts.
  localparam logic [3:0] DEVICE = 4'b0000, NORMAL = 4'b0010;

  bus_request_t request;
  bus_reply_t reply;

  component_core core (.*);

  // For the core an error ends a burst, so it waits for the last beat, which AXI always sends.
  logic read_failed, read_fails;
  assign read_fails = read_failed || m_axi_rresp[1];

  always_ff @(posedge clk) begin
    m_axi_awvalid <= request.valid ? request.write : m_axi_awvalid && !m_axi_awready;
    m_axi_wvalid  <= request.valid ? request.write : m_axi_wvalid && !m_axi_wready;
    m_axi_arvalid <= request.valid ? !request.write : m_axi_arvalid && !m_axi_arready;
    if (m_axi_rvalid) read_failed <= read_fails && !m_axi_rlast;
    if (rst) {m_axi_awvalid, m_axi_wvalid, m_axi_arvalid, read_failed} <= '0;
  end

  assign {m_axi_awid, m_axi_arid} = '0;
  assign {m_axi_awaddr, m_axi_araddr} = {2{request.addr}};
  assign {m_axi_awlen, m_axi_arlen} = {8'b0, 8'(request.beats)};
  assign {m_axi_awsize, m_axi_arsize} = {2{3'(request.size)}};
  assign {m_axi_awburst, m_axi_arburst} = {2{INCR}};
  assign {m_axi_awcache, m_axi_arcache} = {2{is_memory(request.addr[31:16]) ? NORMAL : DEVICE}};
  assign {m_axi_awprot, m_axi_arprot} = '0;

  assign m_axi_wdata = request.wdata;
  assign m_axi_wstrb = byte_lanes(request.size, request.addr[2:0]);
  assign {m_axi_wlast, m_axi_bready, m_axi_rready} = '1;

  assign reply = '{
          valid: m_axi_bvalid || m_axi_rvalid && (m_axi_rlast || !read_fails),
          error: m_axi_bvalid ? m_axi_bresp[1] : m_axi_rvalid && read_fails,
          rdata: m_axi_rdata
      };

  logic unused;
  assign unused = m_axi_bid || m_axi_rid;

endmodule
