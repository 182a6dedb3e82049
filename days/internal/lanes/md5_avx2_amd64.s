//go:build !purego

#include "textflag.h"

#define GROUP 96
#define K Y12
#define T Y13
#define U Y14
#define V Y15
#define MOVE VMOVDQU
#define AND VPAND
#define SPREAD VBROADCASTI128
#define ANY_ZERO(x) VPXOR T, T, T; VPCMPEQD T, x, x; VPTEST x, x

#define EACH(do) \
	do(Y0, Y1, Y2, Y3, 0); \
	do(Y4, Y5, Y6, Y7, 32); \
	do(Y8, Y9, Y10, Y11, 64)

#define STEP(order, mix, rotate, turn, step, take, word) \
	VPBROADCASTD (4*(step))(SI), K; \
	order(mix, rotate, turn, take, word*ROW, Y0, Y1, Y2, Y3); \
	order(mix, rotate, turn, take, word*ROW+32, Y4, Y5, Y6, Y7); \
	order(mix, rotate, turn, take, word*ROW+64, Y8, Y9, Y10, Y11)

// A mixing function takes b as late as it can, since the step before has only just made it.
// The two halves of G have no bit in common, so each can be added by itself.
#define F(a, b, c, d) VPXOR c, d, T; VPAND b, T, T; VPXOR d, T, T; VPADDD T, a, a
#define G(a, b, c, d) VPANDN c, d, T; VPADDD T, a, a; VPAND b, d, T; VPADDD T, a, a
#define H(a, b, c, d) VPXOR c, d, T; VPXOR b, T, T; VPADDD T, a, a
#define I(a, b, c, d) VPANDN d, b, T; VPXOR c, T, T; VPSUBD T, a, a

// AVX2 cannot rotate, but a shuffle can swap the halves of each word.
#define ROTATE(a, b, turn) VPSLLD $turn, a, T; VPSRLD $(32-turn), a, a; VPOR T, a, a; VPADDD b, a, a
#define SWAP(a, b, turn) VPSHUFB U, a, a; VPADDD b, a, a
#define PREPARE SPREAD swapping<>(SB), U

DATA swapping<>+0(SB)/8, $0x0504070601000302
DATA swapping<>+8(SB)/8, $0x0d0c0f0e09080b0a
GLOBL swapping<>(SB), RODATA|NOPTR, $16

#include "md5.h"
#include "md5_amd64.h"

// func compressAVX2(d *Digests, b *Block, n int)
TEXT ·compressAVX2(SB), NOSPLIT, $0-24
	COMPRESS
	RET

// func siftAVX2(d *Digests, own *Block, shared *addends, mask uint32) bool
TEXT ·siftAVX2(SB), NOSPLIT, $0-33
	SIFT
	SETNE ret+32(FP)
	RET

// func stretchAVX2(d *Digests, digits *Block, padded *addends, rounds int)
TEXT ·stretchAVX2(SB), NOSPLIT, $0-32
	STRETCH
	RET
