//go:build !purego

#include "textflag.h"
#include "multiply_arm64.h"

// The weights of the lanes that are dropped add up to the offset of their gathering in
// the low byte, and to their size in the next.
DATA weights<>+0(SB)/4, $0x410
DATA weights<>+4(SB)/4, $0x420
DATA weights<>+8(SB)/4, $0x440
DATA weights<>+12(SB)/4, $0x480
GLOBL weights<>(SB), RODATA|NOPTR, $16

// DRAW appends the numbers of x that pass the mask at R0, and multiplies x by the leap as
// times does in Go. n is the number of x's register.
#define DRAW(x, n) \
	VCMTST V30.S4, x.S4, V16.S4; \
	VAND   V31.B16, V16.B16, V16.B16; \
	VADDV  V16.S4, V16; \
	FMOVS  F16, R5; \
	ADD    R5.UXTB, R2, R6; \
	VLD1   (R6), [V16.B16]; \
	VTBL   V16.B16, [x.B16], V16.B16; \
	VST1.P [V16.B16], 16(R0); \
	SUB    R5>>8, R0; \
	MULTIPLY_HIGH(28, n, 17); \
	MULTIPLY(28, n, n); \
	VAND   V29.B16, x.B16, x.B16; \
	VADD   V17.S4, x.S4, x.S4; \
	VSUB   V29.S4, x.S4, V17.S4; \
	VUMIN  V17.S4, x.S4, x.S4

// func drawNEON(room *Batch, next *Words, leap, mask uint32, gatherings *[16][16]byte) int
TEXT ·drawNEON(SB), NOSPLIT, $0-40
	MOVD  room+0(FP), R0
	MOVD  gatherings+24(FP), R2
	MOVWU leap+16(FP), R5
	VDUP  R5, V28.S4
	MOVD  $0x7fffffff, R5
	VDUP  R5, V29.S4
	MOVWU mask+20(FP), R5
	VDUP  R5, V30.S4
	MOVD  $weights<>(SB), R5
	VLD1  (R5), [V31.S4]
	MOVD  $32, R3

round:
	MOVD next+8(FP), R1
	MOVD $4, R4

sixteen:
	VLD1   (R1), [V0.S4, V1.S4, V2.S4, V3.S4]
	DRAW(V0, 0)
	DRAW(V1, 1)
	DRAW(V2, 2)
	DRAW(V3, 3)
	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(R1)
	SUBS   $1, R4
	BNE    sixteen
	SUBS   $1, R3
	BNE    round
	MOVD   room+0(FP), R5
	SUB    R5, R0
	LSR    $2, R0
	MOVD   R0, ret+32(FP)
	RET

// func matchesNEON(a, b []uint32) int
TEXT ·matchesNEON(SB), NOSPLIT, $0-56
	MOVD a_base+0(FP), R0
	MOVD b_base+24(FP), R1
	MOVD a_len+8(FP), R2
	VEOR V16.B16, V16.B16, V16.B16
	CBZ  R2, done

sixteen:
	VLD1.P 64(R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1.P 64(R1), [V4.H8, V5.H8, V6.H8, V7.H8]
	VUZP1  V1.H8, V0.H8, V0.H8                   // the low halves
	VUZP1  V3.H8, V2.H8, V2.H8
	VUZP1  V5.H8, V4.H8, V4.H8
	VUZP1  V7.H8, V6.H8, V6.H8
	VCMEQ  V4.H8, V0.H8, V0.H8
	VCMEQ  V6.H8, V2.H8, V2.H8
	VUSHR  $15, V0.H8, V0.H8
	VUSRA  $15, V2.H8, V0.H8
	VUADDW V0.H4, V16.S4, V16.S4
	VUADDW2 V0.H8, V16.S4, V16.S4
	SUBS   $16, R2
	BNE    sixteen

done:
	VUADDLV V16.S4, V16
	VMOV    V16.D[0], R0
	MOVD    R0, ret+48(FP)
	RET
