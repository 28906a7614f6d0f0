// Stage 3: the magnitude and sign of the sum.
module fpu_adder
  import fpu_pkg::*;
(
    input  logic                    clk,
    input  logic                    enable,
    input  label_t                  label_in,
    input  logic [PRODUCT_BITS-1:0] product,
    input  window_t                 addend,    // inverted to subtract
    output label_t                  label,
    output window_t                 sum
);
  localparam int LOW_BITS = PRODUCT_BITS + BELOW_PRODUCT;

  // p + ~z carries if p is the larger, and is then 1 short of p - z. Otherwise it is ~(z - p).
  task automatic add(logic [LOW_BITS-1:0] p);
    logic [WINDOW_BITS:0] total = (WINDOW_BITS + 1)'(p) + (WINDOW_BITS + 1)'(addend);
    logic [LOW_BITS-1:0] excess = p - ~addend[LOW_BITS-1:0];
    logic product_larger = total[WINDOW_BITS];
    label_t signed_label = label_in;
    signed_label.negative ^= label_in.subtract && !product_larger && !label_in.infinite;
    label <= signed_label;
    sum <= product_larger ? window_t'(excess) : window_t'(total) ^ {WINDOW_BITS{label_in.subtract}};
  endtask

  always_ff @(posedge clk) if (enable) add({product, {BELOW_PRODUCT{1'b0}}});
endmodule
