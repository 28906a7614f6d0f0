// What each computing instruction means, in the assembler's own arithmetic: `meaning_OP` sets R from
// A and B. So the expected values owe nothing to the model or the RTL.
//
// Here `>>` is logical, `/` and `<` are signed, true is -1, and & | ^ bind tighter than + and -.

#define SIGN (1 << 63)
#define ZEXT32(x) ((x) & 0xffffffff)
#define SEXT(x, bits) ((((x) & ((1 << (bits)) - 1)) ^ (1 << ((bits) - 1))) - (1 << ((bits) - 1)))
#define SEXT32(x) SEXT(x, 32)
#define LESS(x, y) ((x) < (y))
#define BELOW(x, y) LESS((x) ^ SIGN, (y) ^ SIGN)
#define PICK(condition, yes, no) (((condition) & (yes)) | (~(condition) & (no)))
#define SRA(x, n) ((((x) ^ SIGN) >> (n)) - (SIGN >> (n)))
#define ROR(x, n) (((x) >> ((n) & 63)) | ((x) << (-(n) & 63)))
#define ROR32(x, n) SEXT32((ZEXT32(x) * 0x100000001) >> ((n) & 31))
#define HIGH(x) ((x) >> 32)
#define BIT (1 << (B & 63))

#define MEANS(op, value) .macro meaning_##op; R = value; .endm

MEANS(add, A + B)
MEANS(sub, A - B)
MEANS(and, A & B)
MEANS(or, A | B)
MEANS(xor, A ^ B)
MEANS(slt, LESS(A, B) & 1)
MEANS(sltu, BELOW(A, B) & 1)
MEANS(sll, A << (B & 63))
MEANS(srl, A >> (B & 63))
MEANS(sra, SRA(A, B & 63))
MEANS(addw, SEXT32(A + B))
MEANS(subw, SEXT32(A - B))
MEANS(sllw, SEXT32(A << (B & 31)))
MEANS(srlw, SEXT32(ZEXT32(A) >> (B & 31)))
MEANS(sraw, SRA(SEXT32(A), B & 31))

MEANS(beq, (A == B) & 1)
MEANS(bne, (A != B) & 1)
MEANS(blt, LESS(A, B) & 1)
MEANS(bge, ~LESS(A, B) & 1)
MEANS(bltu, BELOW(A, B) & 1)
MEANS(bgeu, ~BELOW(A, B) & 1)

MEANS(mul, A * B)
MEANS(mulw, SEXT32(A * B))

.macro meaning_mulhu
    MIDDLE = HIGH(A) * ZEXT32(B) + HIGH(ZEXT32(A) * ZEXT32(B))
    R = HIGH(A) * HIGH(B) + HIGH(MIDDLE) + HIGH(ZEXT32(A) * HIGH(B) + ZEXT32(MIDDLE))
.endm

.macro meaning_mulhsu
    meaning_mulhu
    R = R - (LESS(A, 0) & B)
.endm

.macro meaning_mulh
    meaning_mulhsu
    R = R - (LESS(B, 0) & A)
.endm

.macro signed_quotient dividend, divisor
    .if \divisor == 0
    R = -1
    .elseif \divisor == -1
    R = -\dividend
    .else
    R = \dividend / \divisor
    .endif
.endm

.macro unsigned_quotient dividend, divisor
    .if \divisor == 0
    R = -1
    .else
    R = ((\dividend >> 1) / \divisor) * 2 & ~LESS(\divisor, 0)
    R = R + (~BELOW(\dividend - R * \divisor, \divisor) & 1)
    .endif
.endm

#define DIVISION(quotient, remainder, kind, operand, result)                                       \
    .macro meaning_##quotient; X = operand(A); Y = operand(B); kind X, Y; R = result(R); .endm;    \
    .macro meaning_##remainder; meaning_##quotient; R = result(X - R * Y); .endm

DIVISION(div, rem, signed_quotient, , )
DIVISION(divu, remu, unsigned_quotient, , )
DIVISION(divw, remw, signed_quotient, SEXT32, SEXT32)
DIVISION(divuw, remuw, unsigned_quotient, ZEXT32, SEXT32)

MEANS(sh1add, A * 2 + B)
MEANS(sh2add, A * 4 + B)
MEANS(sh3add, A * 8 + B)
MEANS(add.uw, ZEXT32(A) + B)
MEANS(sh1add.uw, ZEXT32(A) * 2 + B)
MEANS(sh2add.uw, ZEXT32(A) * 4 + B)
MEANS(sh3add.uw, ZEXT32(A) * 8 + B)
MEANS(slli.uw, ZEXT32(A) << B)

MEANS(andn, A & ~B)
MEANS(orn, A | ~B)
MEANS(xnor, ~(A ^ B))
MEANS(min, PICK(LESS(A, B), A, B))
MEANS(max, PICK(LESS(A, B), B, A))
MEANS(minu, PICK(BELOW(A, B), A, B))
MEANS(maxu, PICK(BELOW(A, B), B, A))
MEANS(ror, ROR(A, B))
MEANS(rol, ROR(A, -B))
MEANS(rorw, ROR32(A, B))
MEANS(rolw, ROR32(A, -B))
MEANS(sext.b, SEXT(A, 8))
MEANS(sext.h, SEXT(A, 16))
MEANS(zext.h, A & 0xffff)

// The sum of a term over N = 0, 1, ... count - 1.
#define MEANS_SUM(op, count, term)                                                                 \
    .macro meaning_##op; R = 0; N = 0; .rept count; R = R + (term); N = N + 1; .endr; .endm

MEANS_SUM(cpop, 64, (A >> N) & 1)
MEANS_SUM(cpopw, 32, (A >> N) & 1)
MEANS_SUM(clz, 64, ((A >> N) == 0) & 1)
MEANS_SUM(clzw, 32, ((ZEXT32(A) >> N) == 0) & 1)
MEANS_SUM(ctz, 64, ((A << N) == 0) & 1)
MEANS_SUM(ctzw, 32, (ZEXT32(A << N) == 0) & 1)
MEANS_SUM(rev8, 8, ((A >> (8 * N)) & 0xff) << (56 - 8 * N))
MEANS_SUM(orc.b, 8, ((A & (0xff << (8 * N))) != 0) & (0xff << (8 * N)))

MEANS(bset, A | BIT)
MEANS(bclr, A & ~BIT)
MEANS(binv, A ^ BIT)
MEANS(bext, ((A & BIT) != 0) & 1)

MEANS(czero_eqz, PICK(B == 0, 0, A))
MEANS(czero_nez, PICK(B == 0, A, 0))

MEANS(swap, B)
