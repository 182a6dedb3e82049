//go:build !purego

#include "textflag.h"

#define GROUP 384
#define K Z24
#define T Z25
#define U Z26
#define V Z27
#define MOVE VMOVDQU32
#define AND VPANDD
#define SPREAD VBROADCASTI32X4
#define ANY_ZERO(x) VPTESTNMD x, x, K1; KORTESTW K1, K1

#define EACH(do) \
	do(Z0, Z1, Z2, Z3, 0); \
	do(Z4, Z5, Z6, Z7, 64); \
	do(Z8, Z9, Z10, Z11, 128); \
	do(Z12, Z13, Z14, Z15, 192); \
	do(Z16, Z17, Z18, Z19, 256); \
	do(Z20, Z21, Z22, Z23, 320)

#define STEP(order, mix, rotate, turn, step, take, word) \
	VPBROADCASTD (4*(step))(SI), K; \
	order(mix, rotate, turn, take, word*ROW, Z0, Z1, Z2, Z3); \
	order(mix, rotate, turn, take, word*ROW+64, Z4, Z5, Z6, Z7); \
	order(mix, rotate, turn, take, word*ROW+128, Z8, Z9, Z10, Z11); \
	order(mix, rotate, turn, take, word*ROW+192, Z12, Z13, Z14, Z15); \
	order(mix, rotate, turn, take, word*ROW+256, Z16, Z17, Z18, Z19); \
	order(mix, rotate, turn, take, word*ROW+320, Z20, Z21, Z22, Z23)

// A mixing function is the truth table of one instruction, over d, b and c.
#define MIX(table, b, c, d) VMOVDQA32 d, T; VPTERNLOGD $table, c, b, T
#define F(a, b, c, d) MIX(0xb8, b, c, d); VPADDD T, a, a
#define G(a, b, c, d) MIX(0xca, b, c, d); VPADDD T, a, a
#define H(a, b, c, d) MIX(0x96, b, c, d); VPADDD T, a, a
#define I(a, b, c, d) MIX(0x9a, b, c, d); VPSUBD T, a, a

#define ROTATE(a, b, turn) VPROLD $turn, a, a; VPADDD b, a, a
#define SWAP(a, b, turn) ROTATE(a, b, turn)
#define PREPARE

#include "md5.h"
#include "md5_amd64.h"

// func compressAVX512(d *Digests, b *Block, n int)
TEXT ·compressAVX512(SB), NOSPLIT, $0-24
	COMPRESS
	RET

// func siftAVX512(d *Digests, own *Block, shared *addends, mask uint32) bool
TEXT ·siftAVX512(SB), NOSPLIT, $0-33
	SIFT
	SETNE ret+32(FP)
	RET

// func stretchAVX512(d *Digests, digits *Block, padded *addends, rounds int)
TEXT ·stretchAVX512(SB), NOSPLIT, $0-32
	STRETCH
	RET
