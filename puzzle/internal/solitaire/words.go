package solitaire

import (
	"iter"
	"math/bits"
)

// A word holds the cells of one line, a bit for each.

// ones yields the positions of a word's set bits, lowest first.
func ones(word uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for word != 0 && yield(bits.TrailingZeros64(word)) {
			word &= word - 1
		}
	}
}

// span is a word with size bits set, from start up.
func span(start, size int) uint64 { return (1<<size - 1) << start }

// runs marks each bit at which size set bits in a row begin.
func runs(word uint64, size int) uint64 {
	for have := 1; have < size; {
		step := min(have, size-have)
		word &= word >> step
		have += step
	}
	return word
}

// startsIn marks where a ship may begin among the free cells: with no ship
// cell just before or after it, and with no middle at either end.
func startsIn(free, ships, middles uint64, size int) uint64 {
	return runs(free, size) &^ (ships<<1 | ships>>size | middles | middles>>(size-1))
}

// runsIn yields each run of set bits in a line's word.
func runsIn(l Line, cells uint64) iter.Seq[Ship] {
	return func(yield func(Ship) bool) {
		for start := range ones(cells &^ (cells << 1)) {
			if !yield(Ship{l, start, bits.TrailingZeros64(^(cells >> start))}) {
				return
			}
		}
	}
}
