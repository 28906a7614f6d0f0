// Word 19 answers in the last cycle that it may.
`define PATIENCE 16'd4095
