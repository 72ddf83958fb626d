package geom

// Set holds cells of a board of any size, as one word for each row. The zero
// value is empty. A cell must lie within [MaxSide] columns and rows.
type Set [MaxSide]uint64

// Has reports whether p is in the set.
func (s *Set) Has(p Point) bool {
	return s[p.Row]&bitOf(p) != 0
}

// Add puts p in the set, and reports whether it was new.
func (s *Set) Add(p Point) bool {
	isNew := !s.Has(p)
	s[p.Row] |= bitOf(p)
	return isNew
}

// bitOf is a cell's bit in its row. The remainder spares the shift its range checks.
func bitOf(p Point) uint64 { return 1 << (uint(p.Col) % MaxSide) }
