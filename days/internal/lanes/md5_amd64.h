// The bodies of the MD5 kernels, for any width of vector. They take the lanes a group of
// vectors at a time. The includer defines what md5.h asks for, and:
//
//	GROUP     the bytes that a group takes up in a row
//	EACH      a macro for each vector of the group, given its state and its offset
//	T U V     spare vectors, of which the steps may use T and U
//	PREPARE   what the steps need first
//	ANY_ZERO  the test for a lane that is zero, which clears the flag Z if there is one
//	MOVE, AND and SPREAD, which fills a vector with copies of 16 bytes
//
// AX points to the group's digests, BX to its part of the block, and SI to the addends.

#define PLUS(x, a) VPADDD x, a, a
#define OWN(a, at) VPADDD (at)(BX), a, a

#define LOAD(a, b, c, d, at) \
	MOVE (at)(AX), a; \
	MOVE (at+ROW)(AX), b; \
	MOVE (at+2*ROW)(AX), c; \
	MOVE (at+3*ROW)(AX), d

#define STORE(a, b, c, d, at) \
	MOVE a, (at)(AX); \
	MOVE b, (at+ROW)(AX); \
	MOVE c, (at+2*ROW)(AX); \
	MOVE d, (at+3*ROW)(AX)

#define ADD_STORED(a, b, c, d, at) \
	PLUS((at)(AX), a); \
	PLUS((at+ROW)(AX), b); \
	PLUS((at+2*ROW)(AX), c); \
	PLUS((at+3*ROW)(AX), d)

#define BEGIN(a, b, c, d, at) \
	VPBROADCASTD ·initial+0(SB), a; \
	VPBROADCASTD ·initial+4(SB), b; \
	VPBROADCASTD ·initial+8(SB), c; \
	VPBROADCASTD ·initial+12(SB), d

#define ADD_INITIAL(a, b, c, d, at) \
	BEGIN(K, T, U, V, at); \
	PLUS(K, a); PLUS(T, b); PLUS(U, c); PLUS(V, d)

// NEXT_GROUP goes back to a label while CX has bytes of a row left.
#define NEXT_GROUP(label) \
	ADDQ $GROUP, AX; \
	ADDQ $GROUP, BX; \
	SUBQ $GROUP, CX; \
	JG   label

#define COMPRESS \
	MOVQ d+0(FP), AX; \
	MOVQ b+8(FP), BX; \
	MOVQ n+16(FP), CX; \
	SHLQ $2, CX; \
	LEAQ ·sines(SB), SI; \
	PREPARE; \
group: \
	EACH(LOAD); \
	ALL_STEPS(OWN, OWN, OWN); \
	EACH(ADD_STORED); \
	EACH(STORE); \
	NEXT_GROUP(group); \
	VZEROUPPER

// JUDGE finishes and stores the first words. V, which may start as anything but zero,
// keeps the least that the mask leaves of any.
#define JUDGE(a, b, c, d, at) \
	PLUS(K, a); \
	MOVE    a, (at)(AX); \
	AND     T, a, a; \
	VPMINUD a, V, V

// SIFT clears the flag Z if a digest passes.
#define SIFT \
	MOVQ         d+0(FP), AX; \
	MOVQ         own+8(FP), BX; \
	MOVQ         shared+16(FP), SI; \
	MOVQ         $ROW, CX; \
	VPBROADCASTD ·initial(SB), V; \
	PREPARE; \
group: \
	EACH(BEGIN); \
	FIRST_STEPS(OWN, SHARED, SHARED); \
	VPBROADCASTD ·initial(SB), K; \
	VPBROADCASTD mask+24(FP), T; \
	EACH(JUDGE); \
	NEXT_GROUP(group); \
	ANY_ZERO(V); \
	VZEROUPPER

DATA digits<>+0(SB)/8, $"01234567"
DATA digits<>+8(SB)/8, $"89abcdef"
GLOBL digits<>(SB), RODATA|NOPTR, $16

DATA lowHalves<>(SB)/4, $0x0f0f0f0f
GLOBL lowHalves<>(SB), RODATA|NOPTR, $4

// This shuffle puts the first two bytes of four words before their last two.
DATA sorting<>+0(SB)/8, $0x0d0c090805040100
DATA sorting<>+8(SB)/8, $0x0f0e0b0a07060302
GLOBL sorting<>(SB), RODATA|NOPTR, $16

#define SORT(a, b, c, d, at) VPSHUFB K, a, a; VPSHUFB K, b, b; VPSHUFB K, c, c; VPSHUFB K, d, d

// SPELL_WORD looks up both halves of each sorted byte, and interleaves them into two rows.
#define SPELL_WORD(x, at) \
	VPSRLD     $4, x, T; \
	AND        V, x, x; \
	AND        V, T, T; \
	VPSHUFB    x, K, x; \
	VPSHUFB    T, K, T; \
	VPUNPCKLBW x, T, U; \
	VPUNPCKHBW x, T, T; \
	MOVE       U, (at)(BX); \
	MOVE       T, (at+ROW)(BX)

#define SPELL(a, b, c, d, at) SPELL_WORD(a, at); SPELL_WORD(b, at+2*ROW); SPELL_WORD(c, at+4*ROW); SPELL_WORD(d, at+6*ROW)

// STRETCH keeps a group's digests in registers through all the rounds.
#define STRETCH \
	MOVQ         d+0(FP), AX; \
	MOVQ         digits+8(FP), BX; \
	MOVQ         padded+16(FP), SI; \
	MOVQ         $ROW, CX; \
group: \
	EACH(LOAD); \
	MOVQ         rounds+24(FP), DX; \
round: \
	SPREAD       sorting<>(SB), K; \
	EACH(SORT); \
	SPREAD       digits<>(SB), K; \
	VPBROADCASTD lowHalves<>(SB), V; \
	EACH(SPELL); \
	EACH(BEGIN); \
	PREPARE; \
	ALL_STEPS(OWN, OWN, SHARED); \
	EACH(ADD_INITIAL); \
	DECQ         DX; \
	JNZ          round; \
	EACH(STORE); \
	NEXT_GROUP(group); \
	VZEROUPPER
