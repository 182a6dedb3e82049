//go:build !purego

#include "textflag.h"

// The kernels take the lanes a group of six vectors at a time. That keeps four pipes busy
// although each instruction waits two cycles for the one before.
//
// R0 points to the group's digests, R1 to its part of the block, and R2 to the addends,
// through which R3 runs. R4 has the bytes of a row that are left, and R5 has ROW.

#define GROUP 96
#define K V24
#define T V25
#define U V26
#define ZERO V27
#define T_WHOLE F25 // T and U, as loads and stores call them
#define U_WHOLE F26

#define EACH(do) \
	do(V0, V1, V2, V3, 0); \
	do(V4, V5, V6, V7, 16); \
	do(V8, V9, V10, V11, 32); \
	do(V12, V13, V14, V15, 48); \
	do(V16, V17, V18, V19, 64); \
	do(V20, V21, V22, V23, 80)

#define STEP(order, mix, rotate, turn, step, take, word) \
	VLD1R.P 4(R3), [K.S4]; \
	order(mix, rotate, turn, take, word*ROW, V0, V1, V2, V3); \
	order(mix, rotate, turn, take, word*ROW+16, V4, V5, V6, V7); \
	order(mix, rotate, turn, take, word*ROW+32, V8, V9, V10, V11); \
	order(mix, rotate, turn, take, word*ROW+48, V12, V13, V14, V15); \
	order(mix, rotate, turn, take, word*ROW+64, V16, V17, V18, V19); \
	order(mix, rotate, turn, take, word*ROW+80, V20, V21, V22, V23)

#define PLUS(x, a) VADD x.S4, a.S4, a.S4
#define OWN(a, at) FMOVQ (at)(R1), U_WHOLE; PLUS(U, a)

// CHOOSE leaves in T the bits of yes where by has ones, and elsewhere those of no.
#define CHOOSE(by, yes, no) VMOV no.B16, T.B16; VBIT by.B16, yes.B16, T.B16
#define F(a, b, c, d) CHOOSE(b, c, d); PLUS(T, a)
#define G(a, b, c, d) CHOOSE(d, b, c); PLUS(T, a)
#define H(a, b, c, d) VEOR c.B16, d.B16, T.B16; VEOR b.B16, T.B16, T.B16; PLUS(T, a)
#define I(a, b, c, d) CHOOSE(b, ZERO, d); VEOR c.B16, T.B16, T.B16; VSUB T.S4, a.S4, a.S4

#define ROTATE(a, b, turn) VSHL $turn, a.S4, T.S4; VSRI $(32-turn), a.S4, T.S4; VADD b.S4, T.S4, a.S4
#define SWAP(a, b, turn) VREV32 a.H8, a.H8; PLUS(b, a)

#include "md5.h"

#define PREPARE \
	MOVD $ROW, R5; \
	MOVD $·initial(SB), R6; \
	VEOR ZERO.B16, ZERO.B16, ZERO.B16

#define NEXT_GROUP(label) \
	ADD  $GROUP, R0; \
	ADD  $GROUP, R1; \
	SUBS $GROUP, R4; \
	BGT  label

#define LOAD(a, b, c, d, at) \
	ADD    $at, R0, R7; \
	VLD1.P (R7)(R5), [a.S4]; \
	VLD1.P (R7)(R5), [b.S4]; \
	VLD1.P (R7)(R5), [c.S4]; \
	VLD1   (R7), [d.S4]

#define STORE(a, b, c, d, at) \
	ADD    $at, R0, R7; \
	VST1.P [a.S4], (R7)(R5); \
	VST1.P [b.S4], (R7)(R5); \
	VST1.P [c.S4], (R7)(R5); \
	VST1   [d.S4], (R7)

#define BEGIN(a, b, c, d, at) VLD4R (R6), [a.S4, b.S4, c.S4, d.S4]

// FOLD adds the state from before the block, which is in V28 to V31.
#define FOLD(a, b, c, d, at) PLUS(V28, a); PLUS(V29, b); PLUS(V30, c); PLUS(V31, d)
#define FOLD_STORED(a, b, c, d, at) LOAD(V28, V29, V30, V31, at); FOLD(a, b, c, d, at); STORE(a, b, c, d, at)

// func compressNEON(d *Digests, b *Block, n int)
TEXT ·compressNEON(SB), NOSPLIT, $0-24
	MOVD d+0(FP), R0
	MOVD b+8(FP), R1
	MOVD n+16(FP), R4
	LSL  $2, R4
	PREPARE

group:
	MOVD $·sines(SB), R3
	EACH(LOAD)
	ALL_STEPS(OWN, OWN, OWN)
	EACH(FOLD_STORED)
	NEXT_GROUP(group)
	RET

// JUDGE finishes and stores the first words. V30 keeps the least that the mask leaves of any.
#define JUDGE(a, b, c, d, at) \
	VADD  V28.S4, a.S4, T.S4; \
	FMOVQ T_WHOLE, (at)(R0); \
	VAND  V29.B16, T.B16, T.B16; \
	VUMIN T.S4, V30.S4, V30.S4

// func siftNEON(d *Digests, own *Block, shared *addends, mask uint32) bool
TEXT ·siftNEON(SB), NOSPLIT, $0-33
	MOVD  d+0(FP), R0
	MOVD  own+8(FP), R1
	MOVD  shared+16(FP), R2
	MOVWU mask+24(FP), R7
	MOVD  $ROW, R4
	PREPARE
	VLD1R (R6), [V28.S4]
	VDUP  R7, V29.S4
	VMOVI $1, V30.B16

group:
	MOVD    R2, R3
	EACH(BEGIN)
	FIRST_STEPS(OWN, SHARED, SHARED)
	EACH(JUDGE)
	NEXT_GROUP(group)
	VCMEQ   ZERO.S4, V30.S4, V30.S4
	VUADDLV V30.S4, V30
	VMOV    V30.D[0], R7
	CMP     $0, R7
	CSET    NE, R7
	MOVB    R7, ret+32(FP)
	RET

DATA digits<>+0(SB)/8, $"01234567"
DATA digits<>+8(SB)/8, $"89abcdef"
GLOBL digits<>(SB), RODATA|NOPTR, $16

// SPELL_WORD looks up both halves of each byte in V28, interleaves them, and sorts the
// words that result into two rows. V29 has the mask of a low half.
#define SPELL_WORD(x, at) \
	VUSHR $4, x.B16, T.B16; \
	VAND  V29.B16, x.B16, x.B16; \
	VTBL  T.B16, [V28.B16], T.B16; \
	VTBL  x.B16, [V28.B16], x.B16; \
	VZIP1 x.B16, T.B16, K.B16; \
	VZIP2 x.B16, T.B16, x.B16; \
	VUZP1 x.S4, K.S4, T.S4; \
	VUZP2 x.S4, K.S4, U.S4; \
	FMOVQ T_WHOLE, (at)(R1); \
	FMOVQ U_WHOLE, (at+ROW)(R1)

#define SPELL(a, b, c, d, at) SPELL_WORD(a, at); SPELL_WORD(b, at+2*ROW); SPELL_WORD(c, at+4*ROW); SPELL_WORD(d, at+6*ROW)

// func stretchNEON(d *Digests, digits *Block, padded *addends, rounds int)
TEXT ·stretchNEON(SB), NOSPLIT, $0-32
	MOVD d+0(FP), R0
	MOVD digits+8(FP), R1
	MOVD padded+16(FP), R2
	MOVD $ROW, R4
	MOVD $digits<>(SB), R8
	PREPARE

group:
	EACH(LOAD)
	MOVD rounds+24(FP), R9

round:
	VLD1  (R8), [V28.B16]
	VMOVI $15, V29.B16
	EACH(SPELL)
	EACH(BEGIN)
	MOVD  R2, R3
	ALL_STEPS(OWN, OWN, SHARED)
	BEGIN(V28, V29, V30, V31, 0)
	EACH(FOLD)
	SUBS  $1, R9
	BNE   round
	EACH(STORE)
	NEXT_GROUP(group)
	RET
