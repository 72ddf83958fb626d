package solver

import (
	"iter"
	"math/bits"
)

// bitset is a set of small numbers: spots, or the cells ahead of a sweep. It is
// not a geom.Set, which holds the cells of a board and has a fixed size. The
// methods' speed depends on sets that are no longer than they must be.
type bitset []uint64

const wordBits = 64

// wordsFor is the length of a bitset that can hold n numbers.
func wordsFor(n int) int { return (n + wordBits - 1) / wordBits }

func (s bitset) add(i int) { s[i/wordBits] |= 1 << (i % wordBits) }

func (s bitset) remove(i int) { s[i/wordBits] &^= 1 << (i % wordBits) }

func (s bitset) addAll(other bitset) {
	for w, word := range other {
		s[w] |= word
	}
}

func (s bitset) removeAll(other bitset) {
	for w, word := range other {
		s[w] &^= word
	}
}

func (s bitset) keepOnly(other bitset) {
	for w, word := range other {
		s[w] &= word
	}
}

// members yields the set's numbers in rising order.
func (s bitset) members() iter.Seq[int] {
	return func(yield func(int) bool) {
		for w, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(lowestMember(w, word)) {
					return
				}
			}
		}
	}
}

// lowestMember is the number that the lowest bit of word w stands for.
func lowestMember(w int, word uint64) int { return wordBits*w + bits.TrailingZeros64(word) }

func (s bitset) overlaps(other bitset) bool {
	for w := range s {
		if s[w]&other[w] != 0 {
			return true
		}
	}
	return false
}

func (s bitset) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// countWithout counts the members that another set lacks. The other may be longer.
func (s bitset) countWithout(other bitset) (n int) {
	other = other[:len(s)]
	for w, word := range s {
		n += bits.OnesCount64(word &^ other[w])
	}
	return n
}

// nth is the member that has n others below it.
func (s bitset) nth(n int) int {
	w := 0
	for ; n >= bits.OnesCount64(s[w]); w++ {
		n -= bits.OnesCount64(s[w])
	}
	// This is a binary search without branches, which a processor could not predict.
	word, at := s[w], 0
	for half := wordBits / 2; half > 0; half /= 2 {
		inLowerHalf := bits.OnesCount64(word >> (at & 63) & (1<<(half&63) - 1))
		ifUpperHalf := (inLowerHalf - n - 1) >> 31 // all ones or all zeros
		at += half & ifUpperHalf
		n -= inLowerHalf & ifUpperHalf
	}
	return wordBits*w + at
}

// bitTable is some bitsets of one length, in one block of memory.
type bitTable struct {
	words int
	bits  []uint64
}

func newBitTable(rows, words int) bitTable { return bitTable{words, make([]uint64, rows*words)} }

func (t *bitTable) row(i int) bitset { return t.bits[i*t.words:][:t.words] }

// unionInto makes set the union of the rows of some cells.
func (t *bitTable) unionInto(set bitset, cells []Cell) {
	copy(set, t.row(int(cells[0])))
	for _, c := range cells[1:] {
		set.addAll(t.row(int(c)))
	}
}
