//go:build !purego

#include "textflag.h"
#include "multiply_arm64.h"

#define FILL(v, n) MOVD $n, R5; VDUP R5, v.S4

// PRICE leaves the secret's last digit in V16. The secret evolves.
#define PRICE(secret) \
	VAND  V22.B16, secret.B16, V16.B16; \
	MULTIPLY_HIGH(23, 16, 17); \
	MULTIPLY_SUBTRACT(24, 17, 16); \
	VSHL  $6, secret.S4, V17.S4; \
	VEOR  V17.B16, secret.B16, secret.B16; \
	VAND  V22.B16, secret.B16, secret.B16; \
	VUSHR $5, secret.S4, V17.S4; \
	VEOR  V17.B16, secret.B16, secret.B16; \
	VSHL  $11, secret.S4, V17.S4; \
	VEOR  V17.B16, secret.B16, secret.B16

// WEIGH adds the price, by each of its weights, to the sums of this offer and of the next
// four, and moves them all up. That of this offer ends in V18. n4 is the number of s4.
#define WEIGH(s1, s2, s3, s4, n4) \
	MULTIPLY(25, 16, 17); VADD V17.S4, s1.S4, V18.S4; \
	MULTIPLY(26, 16, 17); VADD V17.S4, s2.S4, s1.S4; \
	MULTIPLY(27, 16, 17); VADD V17.S4, s3.S4, s2.S4; \
	MULTIPLY(28, 16, 17); VADD V17.S4, s4.S4, s3.S4; \
	MULTIPLY(29, 16, n4)

// OFFER stores the sum modulo Sequences, with the price above it.
#define OFFER(at) \
	MULTIPLY_HIGH(30, 18, 17); \
	VUSHR $15, V17.S4, V17.S4; \
	MULTIPLY_SUBTRACT(31, 17, 18); \
	VSLI  $16, V16.S4, V18.S4; \
	FMOVQ F18, at(R0)

// forecastNEON takes two vectors of lanes at a time. R3 is their offset in a row of 256 bytes.
//
// func forecastNEON(o *Offers, secret int, leaps *[secretBits]Words)
TEXT ·forecastNEON(SB), NOSPLIT, $0-24
	FILL(V22, 0xffffff)   // the bits of a secret
	FILL(V23, 214748365)  // 2³¹/10, rounded up
	FILL(V24, 10)
	FILL(V25, 10000)      // the weights, from that of the newest price
	FILL(V26, 9000)
	FILL(V27, 8100)
	FILL(V28, 7290)
	FILL(V29, 6561)
	FILL(V30, 1718364489) // 2⁴⁶/Sequences, rounded up
	FILL(V31, 40951)      // Sequences
	MOVD $0, R3

pair:
	MOVD o+0(FP), R0
	MOVD secret+8(FP), R1
	MOVD leaps+16(FP), R2
	ADD  R3, R0
	ADD  R3, R2
	VEOR V0.B16, V0.B16, V0.B16
	VEOR V1.B16, V1.B16, V1.B16
	CBZ  R1, begin

bit:
	RBIT R1, R5
	CLZ  R5, R5
	ADD  R5<<8, R2, R5
	VLD1 (R5), [V16.B16, V17.B16]
	VEOR V16.B16, V0.B16, V0.B16
	VEOR V17.B16, V1.B16, V1.B16
	SUB  $1, R1, R5
	ANDS R5, R1
	BNE  bit

begin:
	MOVD $4, R4

first:
	PRICE(V0); WEIGH(V2, V3, V4, V5, 5)
	PRICE(V1); WEIGH(V6, V7, V8, V9, 9)
	SUBS $1, R4
	BNE  first
	MOVD $32, R4

round:
	PRICE(V0); WEIGH(V2, V3, V4, V5, 5); OFFER(0)
	PRICE(V1); WEIGH(V6, V7, V8, V9, 9); OFFER(16)
	ADD  $256, R0
	SUBS $1, R4
	BNE  round
	ADD  $32, R3
	CMP  $256, R3
	BNE  pair
	RET
