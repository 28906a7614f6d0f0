// The ECP5 cells in a netlist whose models Yosys lacks or Verilator cannot read, in the modes used.

`define PINS14(p) p``13, p``12, p``11, p``10, p``9, p``8, p``7, p``6, p``5, p``4, \
    p``3, p``2, p``1, p``0
`define PINS18(p) p``17, p``16, p``15, p``14, `PINS14(p)
`define PINS36(p) p``35, p``34, p``33, p``32, p``31, p``30, p``29, p``28, p``27, p``26, p``25, \
    p``24, p``23, p``22, p``21, p``20, p``19, p``18, `PINS18(p)
`define ROWS16(p, x) p``F x, p``E x, p``D x, p``C x, p``B x, p``A x, p``9 x, p``8 x, \
    p``7 x, p``6 x, p``5 x, p``4 x, p``3 x, p``2 x, p``1 x, p``0 x
`define ROWS(x) `ROWS16(INITVAL_3, x), `ROWS16(INITVAL_2, x), \
    `ROWS16(INITVAL_1, x), `ROWS16(INITVAL_0, x)

// 2,048 bytes of nine bits. Ports narrower than that leave out the ninth.
module DP16KD #(
    parameter int DATA_WIDTH_A = 18, DATA_WIDTH_B = 18,
    parameter string REGMODE_A = "NOREG", REGMODE_B = "NOREG",
    parameter string WRITEMODE_A = "NORMAL", WRITEMODE_B = "NORMAL",
    parameter string RESETMODE = "SYNC", ASYNC_RESET_RELEASE = "SYNC", GSR = "AUTO",
    parameter string CSDECODE_A = "0b000", CSDECODE_B = "0b000", CLKAMUX = "CLKA", CLKBMUX = "CLKB",
    parameter logic [319:0] `ROWS(= '0)
) (
    input  logic CLKA, CEA, OCEA, WEA, RSTA, CSA2, CSA1, CSA0, `PINS14(ADA), `PINS18(DIA),
    input  logic CLKB, CEB, OCEB, WEB, RSTB, CSB2, CSB1, CSB0, `PINS14(ADB), `PINS18(DIB),
    output logic `PINS18(DOA), `PINS18(DOB)
);

  if (REGMODE_A != "NOREG" || REGMODE_B != "NOREG" || CLKAMUX != "CLKA" || CLKBMUX != "CLKB")
  begin : unknown_mode
    $error("This mode of DP16KD has no model.");
  end

  localparam logic [1023:0][19:0] INITIAL = {`ROWS()};

  logic bits[2048 * 9];
  logic [35:0] out_a, out_b;
  logic [13:0] addr_a, addr_b;

  assign {addr_a, addr_b} = {`PINS14(ADA), `PINS14(ADB)};
  assign {`PINS18(DOB), `PINS18(DOA)} = DATA_WIDTH_B == 36 ? out_b : {out_b[17:0], out_a[17:0]};

  initial for (int i = 0; i < 2048 * 9; i++) bits[i] = INITIAL[i/18][i%18];

  // Where a port's word begins.
  function automatic int place(int width, int addr);
    int first = addr & -(width < 9 ? width : width / 9 * 8);
    return first / 8 * 9 + first % 8;
  endfunction

  function automatic logic [35:0] read(int width, logic [13:0] addr);
    read = '0;
    for (int i = 0; i < width; i++) read[i] = bits[place(width, addr)+i];
  endfunction

  // The low address pins of a wide port enable its bytes.
  function automatic logic [3:0] lanes(int width, logic [13:0] addr);
    return width == 36 ? addr[3:0] : width == 18 ? addr[1:0] : 1;
  endfunction

  function automatic void write(int width, logic [13:0] addr, logic [35:0] data);
    for (int i = 0; i < width; i++)
      if (lanes(width, addr) >> i / 9 & 1) bits[place(width, addr)+i] = data[i];
  endfunction

  function automatic void write_both(logic [35:0] data_a, logic [35:0] data_b);
    if (CEA && WEA) write(DATA_WIDTH_A, addr_a, data_a);
    if (CEB && WEB) write(DATA_WIDTH_B, addr_b, data_b);
  endfunction

  // Both ports have Tandem's one clock. Bits that are read while they are written come out as
  // noise, since the chip promises nothing.
  always @(posedge CLKA, posedge CLKB) begin
    assert (RESETMODE == "SYNC" || !RSTA && !RSTB);
    write_both({$urandom, $urandom}, {$urandom, $urandom});
    if (CEA) out_a <= RSTA ? '0 : read(DATA_WIDTH_A, addr_a);
    if (CEB) out_b <= RSTB ? '0 : read(DATA_WIDTH_B, addr_b);
    write_both({`PINS18(DIB), `PINS18(DIA)}, {`PINS18(DIB)});
  end

endmodule

module MULT18X18D (
    input  logic SIGNEDA, SIGNEDB, SOURCEA, SOURCEB, `PINS18(A), `PINS18(B), `PINS18(C),
    output logic `PINS36(P)
);

  assign {`PINS36(P)} = {{18{SIGNEDA && A17}}, `PINS18(A)} * {{18{SIGNEDB && B17}}, `PINS18(B)};

endmodule

module TRELLIS_IO #(parameter DIR = "BIDIR") (inout wire B, input logic I, T, output logic O);
  BB pad (.*);
endmodule
