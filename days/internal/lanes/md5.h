// The schedule of MD5, for every vector unit. Its includer defines:
//
//	STEP     a step in each vector of a group, through one of the four orders below
//	F G H I  the mixing functions, which add their result to a
//	ROTATE   the rotation of a to the left and the addition of b, and SWAP for that by 16 bits
//	OWN      the addition to a of each lane's own word of the block
//	PLUS     the addition of two vectors, and K for the one with the step's addend

#define ROW 384 // the size of a Row

// SHARED is in place of OWN for a word that is in the addends.
#define SHARED(a, at)

// ABCD is one step in one vector. The other three pass the roles round.
#define ABCD(mix, rotate, turn, take, at, a, b, c, d) \
	take(a, at); \
	PLUS(K, a); \
	mix(a, b, c, d); \
	rotate(a, b, turn)

#define DABC(mix, rotate, turn, take, at, a, b, c, d) ABCD(mix, rotate, turn, take, at, d, a, b, c)
#define CDAB(mix, rotate, turn, take, at, a, b, c, d) ABCD(mix, rotate, turn, take, at, c, d, a, b)
#define BCDA(mix, rotate, turn, take, at, a, b, c, d) ABCD(mix, rotate, turn, take, at, b, c, d, a)

// These are four steps of each round. They are given the number of the first, and
// for each step how it takes in its word of the block, and which word that is.
#define FOUR_F(step, t0, w0, t1, w1, t2, w2, t3, w3) \
	STEP(ABCD, F, ROTATE,  7, step+0, t0, w0); \
	STEP(DABC, F, ROTATE, 12, step+1, t1, w1); \
	STEP(CDAB, F, ROTATE, 17, step+2, t2, w2); \
	STEP(BCDA, F, ROTATE, 22, step+3, t3, w3)

#define FOUR_G(step, t0, w0, t1, w1, t2, w2, t3, w3) \
	STEP(ABCD, G, ROTATE,  5, step+0, t0, w0); \
	STEP(DABC, G, ROTATE,  9, step+1, t1, w1); \
	STEP(CDAB, G, ROTATE, 14, step+2, t2, w2); \
	STEP(BCDA, G, ROTATE, 20, step+3, t3, w3)

#define FOUR_H(step, t0, w0, t1, w1, t2, w2, t3, w3) \
	STEP(ABCD, H, ROTATE,  4, step+0, t0, w0); \
	STEP(DABC, H, ROTATE, 11, step+1, t1, w1); \
	STEP(CDAB, H, SWAP,   16, step+2, t2, w2); \
	STEP(BCDA, H, ROTATE, 23, step+3, t3, w3)

#define FOUR_I(step, t0, w0, t1, w1, t2, w2, t3, w3) \
	STEP(ABCD, I, ROTATE,  6, step+0, t0, w0); \
	STEP(DABC, I, ROTATE, 10, step+1, t1, w1); \
	STEP(CDAB, I, ROTATE, 15, step+2, t2, w2); \
	STEP(BCDA, I, ROTATE, 21, step+3, t3, w3)

// FIRST_STEPS are the 61 that settle a. Words 0 to 3 are taken in by lo, 4 to 7 by mid
// and the others by hi, each of which is OWN or SHARED.
#define FIRST_STEPS(lo, mid, hi) \
	FOUR_F( 0, lo,   0, lo,   1, lo,   2, lo,   3); \
	FOUR_F( 4, mid,  4, mid,  5, mid,  6, mid,  7); \
	FOUR_F( 8, hi,   8, hi,   9, hi,  10, hi,  11); \
	FOUR_F(12, hi,  12, hi,  13, hi,  14, hi,  15); \
	FOUR_G(16, lo,   1, mid,  6, hi,  11, lo,   0); \
	FOUR_G(20, mid,  5, hi,  10, hi,  15, mid,  4); \
	FOUR_G(24, hi,   9, hi,  14, lo,   3, hi,   8); \
	FOUR_G(28, hi,  13, lo,   2, mid,  7, hi,  12); \
	FOUR_H(32, mid,  5, hi,   8, hi,  11, hi,  14); \
	FOUR_H(36, lo,   1, mid,  4, mid,  7, hi,  10); \
	FOUR_H(40, hi,  13, lo,   0, lo,   3, mid,  6); \
	FOUR_H(44, hi,   9, hi,  12, hi,  15, lo,   2); \
	FOUR_I(48, lo,   0, mid,  7, hi,  14, mid,  5); \
	FOUR_I(52, hi,  12, lo,   3, hi,  10, lo,   1); \
	FOUR_I(56, hi,   8, hi,  15, mid,  6, hi,  13); \
	STEP(ABCD, I, ROTATE, 6, 60, mid, 4)

#define ALL_STEPS(lo, mid, hi) \
	FIRST_STEPS(lo, mid, hi); \
	STEP(DABC, I, ROTATE, 10, 61, hi, 11); \
	STEP(CDAB, I, ROTATE, 15, 62, lo, 2); \
	STEP(BCDA, I, ROTATE, 21, 63, hi, 9)
