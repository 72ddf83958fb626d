package engine

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/testutil"
)

// trueMarks lists the marks that a cell may have, by looking at the secret fleet.
func trueMarks(g *game, c Cell) []Mark {
	piece := g.fleet.Now.At(c)
	fired := !g.known.CanFire(c)
	switch {
	case slices.Contains(g.rules.Land, c):
		return []Mark{Land}
	case piece == nil && fired:
		return []Mark{Missed, AnswerWithheld}
	case piece == nil:
		return []Mark{Unknown, Clear}
	}
	class := &g.rules.Classes[piece.Class]
	sunk := piece.IsSunk(&g.known)
	switch {
	case !fired && sunk:
		return []Mark{Unknown, Intact, WreckedUnhit}
	case !fired:
		return []Mark{Unknown, Intact}
	case !class.Ship:
		return []Mark{Spent}
	case class.Moves && sunk:
		return []Mark{Vacated, Wrecked}
	case class.Moves:
		return []Mark{Vacated}
	case sunk:
		return []Mark{Wounded, Wrecked, AnswerWithheld}
	}
	return []Mark{Wounded, AnswerWithheld}
}

func TestKnowledge_IsNeverWrong(t *testing.T) {
	forGames(t, func(t *rapid.T, g *game) {
		g.after = func() {
			afloat := 0
			for _, piece := range g.fleet.Now.Pieces {
				if g.rules.Classes[piece.Class].Ship && !piece.IsSunk(&g.known) {
					afloat++
				}
			}
			testutil.Same(t, "ships", g.known.Ships(), afloat)
			for c := range Cell(g.rules.Size()) {
				checkCell(t, g, c)
			}
		}
		g.play()
	})
}

func checkCell(t *rapid.T, g *game, c Cell) {
	if mark := g.known.Mark(c); !slices.Contains(trueMarks(g, c), mark) {
		t.Fatalf("cell %d has mark %d, want one of %d", c, mark, trueMarks(g, c))
	}
	detail := g.known.Detail(c)
	piece := g.fleet.Now.At(c)
	if detail.Class != NoClass && (piece == nil || piece.Class != detail.Class) {
		t.Fatalf("cell %d has class %d, but holds %v", c, detail.Class, piece)
	}
	if detail.Vital && (piece.Vital == NoVital || piece.Cells[piece.Vital] != c) {
		t.Fatalf("cell %d is not the vital cell of %v", c, piece)
	}
}

// A fleet at hand may shorten the search for a wreck, but must never add to what was said.
func TestKnowledge_FollowsFromWhatWasSaidAlone(t *testing.T) {
	forGames(t, func(t *rapid.T, g *game) {
		listener := g.rules.Blank().Clone()
		g.before = func(e *Event) {
			heard := copyOf(e)
			listener.Apply(&heard)
		}
		g.after = func() {
			if !slices.Equal(listener.words, g.known.words) || listener.tally != g.known.tally {
				t.Fatalf("with the fleet at hand: %v\nfrom the answers: %v", g.known, listener)
			}
		}
		g.play()
	})
}

func TestApplyMiss_IsApply(t *testing.T) {
	forGames(t, func(t *rapid.T, g *game) {
		g.before = func(e *Event) {
			if e.Result != Miss || g.known.clues != nil {
				return
			}
			fast, slow := g.known.Clone(), g.known.Clone()
			fast.ApplyMiss(e.At)
			slow.Apply(e)
			if !slices.Equal(fast.words, slow.words) || fast.tally != slow.tally {
				t.Fatalf("ApplyMiss gives %v, and Apply %v", fast, slow)
			}
		}
		g.play()
	})
}

func TestAppendMarksAndUnfired_AreTheObviousLoops(t *testing.T) {
	forGames(t, func(t *rapid.T, g *game) {
		g.after = func() {
			marks := []Mark{OffBoard}
			unfired := []geom.Point{{Col: -1}}
			for c := range Cell(g.rules.Size()) {
				marks = append(marks, g.known.Mark(c))
				if g.known.CanFire(c) {
					unfired = append(unfired, g.rules.Grid.Point(c))
				}
			}
			if got := AppendMarks([]Mark{OffBoard}, &g.known); !slices.Equal(got, marks) {
				t.Fatalf("marks are %v, want %v", got, marks)
			}
			if got := AppendUnfired([]geom.Point{{Col: -1}}, &g.known); !slices.Equal(got, unfired) {
				t.Fatalf("unfired cells are %v, want %v", got, unfired)
			}
		}
		g.play()
	})
}

func TestCopyBoth_SharesNothing(t *testing.T) {
	r := smallRules(geom.Apart, straightShip(1, 1))
	var both [2]Knowledge
	CopyBoth(&both, r.Blank(), r.Blank())
	both[0].ApplyMiss(3)
	got := []Mark{both[0].Mark(3), both[1].Mark(3), r.Blank().Mark(3)}
	testutil.Same(t, "marks", got, []Mark{Missed, Unknown, Unknown})
}

// smallRules is a 4×4 board on which only a bare "sunk" is told.
func smallRules(spacing geom.Spacing, classes ...Class) *Rules {
	r := &Rules{Grid: geom.Grid{Width: 4, Height: 4}, Spacing: spacing, Classes: classes}
	r.Prepare()
	return r
}

func shot(at Cell, result Result, class int) Event {
	return Event{Kind: Fired, At: at, Result: result, Class: class}
}

func miss(at Cell) Event { return shot(at, Miss, NoClass) }
func hit(at Cell) Event  { return shot(at, Hit, NoClass) }
func sunk(at Cell) Event { return shot(at, Sunk, NoClass) }

func disclosure(at Cell, of Secret) Event {
	return Event{Kind: Disclosed, At: at, Secret: of, Class: NoClass}
}

func reading(count int, cells ...Cell) Event {
	return Event{Kind: Counted, Count: count, Cells: cells, Class: NoClass}
}

func knowing(r *Rules, events []Event) *Knowledge {
	known := r.Blank().Clone()
	for i := range events {
		known.Apply(&events[i])
	}
	return &known
}

// picture draws the marks row by row.
func picture(k *Knowledge) string {
	symbols := map[Mark]string{
		Unknown: "?", Clear: "-", Missed: ".", Wounded: "x", Wrecked: "#", Intact: "O", AnswerWithheld: "w",
	}
	text := ""
	for c, mark := range AppendMarks([]Mark(nil), k) {
		if c > 0 && c%k.rules.Width == 0 {
			text += " "
		}
		text += symbols[mark]
	}
	return text
}

func TestApply_Deduces(t *testing.T) {
	two, three := straightShip(2, 2), straightShip(3, 1)
	for name, c := range map[string]struct {
		rules  *Rules
		events []Event
		want   string
	}{
		"corners of a hit": {smallRules(geom.Apart, two), []Event{hit(5)}, "-?-? ?x?? -?-? ????"},
		"nothing if ships may bend": {
			smallRules(geom.Apart, bentShip(NoVital)), []Event{hit(5)}, "???? ?x?? ???? ????",
		},
		"halo of a wreck": {smallRules(geom.Apart, two), []Event{hit(0), sunk(1)}, "##-? ---? ???? ????"},
		"no halo while a piece may touch": {
			smallRules(geom.Apart, two, touching(mineClass(1))), []Event{hit(0), sunk(1)}, "##?? ???? ???? ????",
		},
		"sides of a run": {smallRules(geom.CornersMayTouch, three), []Event{hit(5), hit(6)}, "?--? ?xx? ?--? ????"},
		"only the sure part of a wreck": {
			smallRules(geom.MayTouch, two), []Event{hit(0), hit(2), sunk(1)}, "x#x? ???? ???? ????",
		},
		"an empty reading": {smallRules(geom.MayTouch, two), []Event{reading(0, 0, 1)}, "--?? ???? ???? ????"},
		"a reading and a miss": {
			smallRules(geom.MayTouch, two), []Event{reading(1, 0, 1), miss(0)}, ".O?? ???? ???? ????",
		},
		"a reading of a withheld shot": {
			smallRules(geom.MayTouch, two),
			[]Event{shot(0, Withheld, NoClass), shot(1, Withheld, NoClass), reading(1, 0)},
			"xw?? ???? ???? ????",
		},
	} {
		t.Run(name, func(t *testing.T) { testutil.Same(t, "marks", picture(knowing(c.rules, c.events)), c.want) })
	}
}
