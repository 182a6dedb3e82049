// Go's assembler has no names for these multiplications of four 32-bit lanes. They take
// the numbers of their registers, with the result last.

#define THREE_VECTORS(opcode, m, n, d) WORD $(opcode | m<<16 | n<<5 | d)

// MULTIPLY is MUL: d = n·m.
#define MULTIPLY(m, n, d) THREE_VECTORS(0x4ea09c00, m, n, d)

// MULTIPLY_SUBTRACT is MLS: d -= n·m.
#define MULTIPLY_SUBTRACT(m, n, d) THREE_VECTORS(0x6ea09400, m, n, d)

// MULTIPLY_HIGH is SQDMULH: d = n·m >> 31, for factors below 2³¹.
#define MULTIPLY_HIGH(m, n, d) THREE_VECTORS(0x4ea0b400, m, n, d)
