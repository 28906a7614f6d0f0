// Says whether the privilege mode or a CSR forbids an instruction whose encoding is legal.
// Combinational.
module permissions
  import isa_pkg::*;
  import privilege_pkg::*;
(
    input  kind_t       kind,
    input  logic [31:0] insn,
    input  controls_t   controls,
    output logic        forbidden
);
  logic [11:0] csr;
  logic in_user, in_supervisor, below_machine, float_off, csr_forbidden;
  status_t status;
  supervisor_t supervisor;

  assign csr = insn[31:20];
  assign status = controls.status;
  assign supervisor = controls.supervisor;
  assign in_user = HAS_S && controls.mode == MODE_USER;
  assign in_supervisor = HAS_S && controls.mode == MODE_SUPERVISOR;
  assign below_machine = in_user || in_supervisor;
  assign float_off = HAS_FD && status.fs == 0;

  always_comb
    if (in_user && csr[8] || below_machine && csr[9]) csr_forbidden = 1'b1;
    else
      casez (csr)
        12'b0000_0000_00??: csr_forbidden = float_off;
        12'h14d: csr_forbidden = below_machine && !(supervisor.has_timer && supervisor.mcounteren[1]);
        12'h180: csr_forbidden = in_supervisor && status.tvm;
        12'b1100_000?_????:
        csr_forbidden = below_machine && !supervisor.mcounteren[csr[4:0]] ||
            in_user && !supervisor.scounteren[csr[4:0]];
        default: csr_forbidden = 1'b0;
      endcase

  assign forbidden = kind.csr && csr_forbidden ||
      kind.mret && below_machine ||
      kind.sret && (in_user || in_supervisor && status.tsr) ||
      kind.wfi && (in_user || in_supervisor && status.tw) ||
      kind.fence_vma && (in_user || in_supervisor && status.tvm) ||
      kind.fp.any && float_off ||
      kind.fp.reads_frm && controls.frm > 3'd4;
endmodule
