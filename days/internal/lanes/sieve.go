package lanes

// A Sieve looks for digests that lack certain bits, among padded messages that are alike
// and change alike. Its zero value is ready for Load.
type Sieve struct {
	blocks  []Block
	digests Digests

	// Messages of one block that differ only in their first ownWords words have a faster
	// kernel. It keeps all else in the addends, and stops at the step that settles the
	// digest's first word.
	short  bool
	shared addends
}

const ownWords = 4

// Load gives the sieve new messages, which it may overwrite.
func (s *Sieve) Load(blocks []Block) {
	s.blocks, s.shared, s.short = blocks, sines, len(blocks) == 1
	rest := blocks[0][ownWords:]
	for i := range rest {
		s.short = s.short && [MD5Width - 1]uint32(rest[i][1:]) == [MD5Width - 1]uint32(rest[i][:])
	}
	if s.short {
		for i := range rest {
			s.shared.add(ownWords+i, rest[i][0])
		}
		clear(rest)
	}
}

// Add adds n to a word of every message.
func (s *Sieve) Add(word int, n uint32) {
	if s.short {
		s.shared.add(word, n)
		return
	}
	row := &s.blocks[word/16][word%16]
	for lane := range row {
		row[lane] += n
	}
}

// Sift appends the lanes whose digest has no bit of mask in its first word.
func (s *Sieve) Sift(found []int, mask uint32) []int {
	if !s.short {
		s.digests.Begin()
		for i := range s.blocks {
			s.digests.Compress(&s.blocks[i], MD5Width)
		}
	} else if !sift(&s.digests, &s.blocks[0], &s.shared, mask) {
		return found
	}
	for lane, word := range &s.digests[0] {
		if word&mask == 0 {
			found = append(found, lane)
		}
	}
	return found
}

// siftGo sets the first word of each digest, and reports whether any has no bit of mask.
// All but the first ownWords of the block are zero.
func siftGo(d *Digests, own *Block, shared *addends, mask uint32) bool {
	d.Begin()
	compressGo(d, own, shared, MD5Width)
	for _, word := range &d[0] {
		if word&mask == 0 {
			return true
		}
	}
	return false
}
