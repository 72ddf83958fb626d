package solver

import (
	"iter"
	"math/bits"
)

func setBit(set []uint64, i int) { set[i/64] |= 1 << (i % 64) }

func clearBit(set []uint64, i int) { set[i/64] &^= 1 << (i % 64) }

func eachBit(set []uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for w, word := range set {
			for ; word != 0; word &= word - 1 {
				if !yield(64*w + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func overlap(a, b []uint64) bool {
	for i := range a {
		if a[i]&b[i] != 0 {
			return true
		}
	}
	return false
}

func countBits(set []uint64) (n int) {
	for _, word := range set {
		n += bits.OnesCount64(word)
	}
	return n
}

// nthBit is the index of the set bit that has n others below it.
func nthBit(set []uint64, n int) int {
	w := 0
	for ; n >= bits.OnesCount64(set[w]); w++ {
		n -= bits.OnesCount64(set[w])
	}
	word, at := set[w], 0
	for half := 32; half > 0; half /= 2 {
		below := bits.OnesCount64(word >> (at & 63) & (1<<(half&63) - 1))
		past := (below - n - 1) >> 31 // all ones if the bit is in the upper half; a branch would be a coin toss
		at, n = at+half&past, n-below&past
	}
	return 64*w + at
}

// countWithout counts the bits of a set that another lacks.
func countWithout(set, other []uint64) (n int) {
	other = other[:len(set)]
	for w, word := range set {
		n += bits.OnesCount64(word &^ other[w])
	}
	return n
}
