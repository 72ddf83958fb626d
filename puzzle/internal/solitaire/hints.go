package solitaire

import (
	"context"
	"math/rand/v2"
	"slices"
)

// solved is a sheet on which just the ships are marked.
func (p Problem) solved(ships []Ship) *Sheet {
	p.Clues = nil
	s := NewSheet(p)
	for _, ship := range ships {
		s.mark(Deck, ship.Cells()...)
	}
	return s
}

// differences lists the cells that are ship on just one of two sheets.
func (s *Sheet) differences(o *Sheet) []Cell {
	var cells []Cell
	for row, ships := range s.ship[Across] {
		cells = append(cells, Line{Across, row}.cells(ships^o.ship[Across][row])...)
	}
	return cells
}

// allows reports whether a solved sheet agrees with a clue.
func (s *Sheet) allows(clue Clue) bool {
	part := PartAt(clue.At, s.isShip)
	return part == clue.Part || clue.Part == Deck && part != Water
}

// Wrong picks out the marks that no solution agrees with, given one solution of
// the problem. Where the problem has several, earlier marks are trusted first.
func Wrong(ctx context.Context, p Problem, solution []Ship, marks []Clue) ([]Cell, error) {
	var wrong []Cell
	truth := p.solved(solution)
	p = p.With() // a copy to append to
	for _, mark := range marks {
		if !truth.allows(mark) {
			rivals, err := Find(ctx, p.With(mark), 1)
			if err != nil {
				return nil, err
			}
			if len(rivals) == 0 {
				wrong = append(wrong, mark.At)
				continue
			}
			truth = p.solved(rivals[0])
		}
		p.Clues = append(p.Clues, mark)
	}
	return wrong, nil
}

// ChooseHints returns clues that lead to the ship cells given, and to nothing
// else, by reasoning of at most the level. None can be left out. The problem
// has that solution's tallies, and no clues yet.
func ChooseHints(ctx context.Context, p Problem, decks []Cell, level Level, rng *rand.Rand) ([]Clue, error) {
	truth := NewSheet(p)
	truth.mark(Deck, decks...)
	for {
		cells, err := doubts(ctx, p, truth, level)
		if err != nil {
			return nil, err
		}
		if len(cells) == 0 {
			break
		}
		// The better of two draws: a piece of a ship tells more than water does.
		c := cells[rng.IntN(len(cells))]
		if !truth.isShip(c) {
			c = cells[rng.IntN(len(cells))]
		}
		p = p.With(Clue{c, PartAt(c, truth.isShip)})
	}
	// A hint that is needed stays needed as others go, so one pass is enough.
	for i := 0; i < len(p.Clues); {
		fewer := p
		fewer.Clues = slices.Concat(p.Clues[:i], p.Clues[i+1:])
		cells, err := doubts(ctx, fewer, truth, level)
		if err != nil {
			return nil, err
		}
		if len(cells) == 0 {
			p = fewer
		} else {
			i++
		}
	}
	return p.Clues, nil
}

// doubts lists cells that reasoning of the level cannot settle; none if it settles all.
func doubts(ctx context.Context, p Problem, truth *Sheet, level Level) ([]Cell, error) {
	if level < Hard {
		s := NewSheet(p)
		_, err := s.Deduce(ctx, level)
		return s.unknown(s.board(), nil), err
	}
	var cells []Cell
	err := Search(ctx, p, func(ships []Ship) bool {
		cells = truth.differences(p.solved(ships))
		return len(cells) == 0
	})
	return cells, err
}
