package day22

import "slices"

const (
	// spread is a perfect hash. Put four price changes in the 16-bit fields of a
	// word and multiply by it: the top 16 bits differ for each of the 40951
	// sequences that can occur. It was found by search, and a test tries them all.
	spread = 0x4e5cde50d39a397a
	slots  = 1 << 16

	// maxBuyers is how many sales of 9 bananas fit in half an entry.
	maxBuyers = (1<<16 - 1) / 9
)

// A ledger adds up what each sequence of changes earns from up to maxBuyers.
type ledger struct {
	// An entry has the bananas in its low half, and in its high half the number
	// of the last buyer who paid, so that nobody pays twice.
	entries [slots]uint32
	buyer   uint32 // the current one's number, in the high half

	terms [256]uint64 // by tag: the price times spread
	sales [256]uint32 // by tag: the price plus buyer
}

// watch enters the sales to some more buyers.
func (l *ledger) watch(secrets []int) {
	var f forecast
	for some := range slices.Chunk(secrets, abreast) {
		f.fill(some)
		for i, secret := range some {
			l.nextBuyer()
			l.follow(secret%10, f.tags(i))
		}
	}
}

func (l *ledger) nextBuyer() {
	l.buyer += 1 << 16
	for price := range 10 {
		t, term, sale := tagOf(price), uint64(price)*spread, l.buyer+uint32(price)
		l.terms[t], l.terms[t+1] = term, term
		l.sales[t], l.sales[t+1] = sale, sale
	}
}

// follow enters the sales to the current buyer. recent is the last four prices,
// as the fields of a word, times spread.
func (l *ledger) follow(firstPrice int, prices *tags) {
	recent, buyer := uint64(firstPrice)*spread, l.buyer
	for round := range 3 {
		recent = recent<<16 + l.terms[prices[round*stride]]
	}
	recent = l.offer(recent, prices[3*stride], buyer)
	for at := 4 * stride; at < rounds*stride-3*stride; at += 4 * stride {
		recent = l.offer(recent, prices[at], buyer)
		recent = l.offer(recent, prices[at+stride], buyer)
		recent = l.offer(recent, prices[at+2*stride], buyer)
		recent = l.offer(recent, prices[at+3*stride], buyer)
	}
}

// offer moves recent on by one price. The difference that this makes is the last
// four changes times spread, and so names their entry.
func (l *ledger) offer(recent uint64, price tag, buyer uint32) uint64 {
	next := recent<<16 + l.terms[price]
	slot := (recent - next) >> 48
	entry := l.entries[slot]
	sold := entry&0xffff + l.sales[price]
	if entry < buyer {
		entry = sold
	}
	l.entries[slot] = entry
	return next
}

func (l *ledger) addTo(bananas []int) {
	for slot, entry := range &l.entries {
		bananas[slot] += int(entry & 0xffff)
	}
}
