#include "operations.inc"

    begin
    binary czero_eqz
    binary czero_nez
    pass
