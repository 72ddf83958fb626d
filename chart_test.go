package seabattle_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// note reads "A1 hit", "A1 sunk cruiser", "A1 sunk cruiser/A1-C1", "A1 disclosed ship",
// "sank cruiser", or a reading: "2/A1-C1", "yes cruiser/A1 B2".
func note(c *sb.Chart, text string) error {
	text, wreck, _ := strings.Cut(strings.TrimSpace(text), "/")
	words := append(strings.SplitN(text, " ", 3), "", "")
	if words[1] == "disclosed" {
		secrets := map[string]sb.Secret{"ship": sb.ShipCell, "mine": sb.MineCell}
		return c.NoteDisclosure(sb.Disclosure{At: sb.MustParseCoord(words[0]), Of: secrets[words[2]]})
	}
	if words[0] == "sank" {
		return c.NoteSinking(words[1])
	}
	if count, err := strconv.Atoi(words[0]); err == nil || words[0] == "yes" {
		question := sb.Question{Cells: cells(wreck), Class: words[1], YesNo: err != nil}
		if question.YesNo {
			count = 1
		}
		return c.NoteReading(sb.Reading{Question: question, Count: count})
	}
	shot := sb.Shot{At: sb.MustParseCoord(words[0]), Class: words[2], Wreck: cells(wreck)}
	_ = shot.Result.UnmarshalText([]byte(words[1])) // left zero, it is one of the bad inputs
	return c.Note(shot)
}

func chart(v *sb.Variant, notes string) *sb.Chart {
	c := sb.NewChart(v)
	for text := range strings.SplitSeq(notes, ",") {
		if err := note(c, text); err != nil {
			panic(err)
		}
	}
	return c
}

// corner draws the top left five columns of three rows.
func corner(g sb.Grid) string {
	var rows []string
	for _, row := range g[:3] {
		text := ""
		for _, c := range row[:5] {
			text += string("?-.x#v*!_L%d"[c.Mark])
		}
		rows = append(rows, text)
	}
	return strings.Join(rows, " ")
}

func TestChart_Note_Deductions(t *testing.T) {
	touching := func(answers sb.Answers) *sb.Variant {
		return variant(sb.Rules{Fleet: sb.Ships(4, 3, 2), Spacing: sb.MayTouch, Answers: answers})
	}
	looseMine := variant(sb.Rules{Fleet: with(sb.Ships(2, 1), sb.Class{Role: sb.Mine, Count: 1, MayTouch: true})})
	oneBent := variant(sb.Rules{Fleet: with(sb.Ships(2), sb.Class{Size: 3, Count: 1, Shape: sb.Bent})})
	for name, test := range map[string]struct {
		v           *sb.Variant
		notes, want string
	}{
		"diagonals of a hit":            {sb.Classic(), "B2 hit, E1 miss", "-?-?. ?x??? -?-??"},
		"halo after a bare sunk":        {sb.Classic(), "A1 hit, B1 sunk", "##-?? ---?? ?????"},
		"corners: one hit says nothing": {sb.MustPreset("corners"), "B2 hit", "????? ?x??? ?????"},
		"corners: two hits give the line": {
			sb.MustPreset("corners"), "B2 hit, C2 hit", "?--?? ?xx?? ?--??",
		},
		"corners: halo":               {sb.MustPreset("corners"), "B2 sunk", "?-??? -#-?? ?-???"},
		"a bent ship may be diagonal": {sb.MustPreset("bent"), "B2 hit", "????? ?x??? ?????"},
		"until the last is sunk": {
			oneBent, "B2 hit, J10 hit, J9 hit, I9 sunk", "-?-?? ?x??? -?-??",
		},
		"a submarine may be in a halo": {
			sb.MustPreset("submarine"), "A1 sunk torpedo boat", "#???? ????? ?????",
		},
		"until it is sunk": {
			sb.MustPreset("submarine"), "A1 sunk torpedo boat, B2 sunk submarine", "#-??? -#??? ?????",
		},
		"only it can be in a halo": {
			sb.MustPreset("submarine"), "A1 sunk torpedo boat, B2 sunk", "#-??? -#??? ?????",
		},
		"a mine keeps the spacing": {sb.MustPreset("mines"), "A1 triggered", "*-??? --??? ?????"},
		"disclosures": {
			sb.MustPreset("mines"), "A1 disclosed mine, D2 disclosed ship", "!--?- --?!? ??-?-",
		},
		"a touching mine hides in halos": {looseMine, "A1 sunk", "#???? ????? ?????"},
		"until it is disclosed":          {looseMine, "A1 sunk, E3 disclosed mine", "#-??? --??? ????!"},
		"the Dutchman leaves no trail": {
			sb.MustPreset("flying-dutchman"), "B2 hit", "????? ?v??? ?????",
		},
		"touching: one reading": {
			touching(sb.NameSunk), "C1 hit, D1 hit, E1 sunk destroyer", "??x## ????? ?????",
		},
		"touching: two readings": {
			touching(sb.NameSunk), "A1 hit, C1 hit, B1 sunk destroyer", "x#x?? ????? ?????",
		},
		"touching: settled later": {
			touching(sb.NameSunk), "A1 hit, C1 hit, B1 sunk destroyer, D1 hit, E1 sunk cruiser", "##### ????? ?????",
		},
		"touching: told by names": {
			touching(sb.NameHits), "A1 hit destroyer, C1 hit cruiser, B1 sunk destroyer", "##x?? ????? ?????",
		},
		"touching: told the wreck": {
			touching(sb.ShowSunk), "A1 hit, C1 hit, B1 sunk/B1 C1", "x##?? ????? ?????",
		},
	} {
		t.Run(name, func(t *testing.T) {
			testutil.Same(t, "chart", corner(chart(test.v, test.notes).Grid()), test.want)
		})
	}
}

func TestChart_Note_ABareSunkTellsTheClassWhereItCan(t *testing.T) {
	c := chart(sb.Classic(), "A1 hit, B1 sunk, J10 sunk")
	left := []int{c.ShipsLeft(), c.PiecesLeft("destroyer"), c.PiecesLeft("torpedo boat"), c.PiecesLeft("yacht")}
	testutil.Same(t, "left", left, []int{8, 2, 3, 0})
	testutil.Same(t, "cell", c.Grid()[0][0], sb.Cell{Mark: sb.Wrecked, Class: "destroyer", Piece: 1})

	c = chart(variant(sb.Rules{Fleet: sb.MustPreset("salvo").Fleet()}), "A1 hit, B1 hit, C1 sunk")
	left = []int{c.ShipsLeft(), c.PiecesLeft("cruiser"), c.PiecesLeft("submarine")}
	testutil.Same(t, "a cruiser or a submarine", left, []int{4, 1, 1})
}

func TestChart_Note_RefusesPlainContradictions(t *testing.T) {
	for _, test := range []struct {
		preset, notes, next string
		sentinel            error
	}{
		{"classic", "A1 miss", "A1 hit", sb.ErrAlreadyShot},
		{"classic", "A1 miss", "K1 miss", sb.ErrOffBoard},
		{"classic", "A1 miss", "B1 splash", sb.ErrArgument},
		{"classic", "A1 miss", "B1 miss cruiser", sb.ErrArgument},
		{"classic", "A1 miss", "B1 hit/B1 C1", sb.ErrArgument},
		{"classic", "A1 miss", "B1 hit yacht", sb.ErrNotInFleet},
		{"classic", "A1 miss", "B1 triggered", sb.ErrContradiction},
		{"classic", "A1 miss", "B1 triggered torpedo boat", sb.ErrContradiction},
		{"classic", "A1 miss", "B1 hit torpedo boat", sb.ErrContradiction},
		{"classic", "A1 miss", "B1 sunk cruiser", sb.ErrContradiction},
		{"classic", "A1 miss", "B1 sunk/A1 B1", sb.ErrContradiction},
		{"classic", "A1 miss", "B1 sunk/E5", sb.ErrContradiction},
		{"classic", "A1 sunk", "B2 hit", sb.ErrContradiction},
		{"classic", "A1 hit", "B2 hit", sb.ErrContradiction},
		{"classic", "A1 hit", "B1 sunk/B1", sb.ErrContradiction},
		{"classic", "A1 hit, B1 hit, C1 hit", "D1 hit", sb.ErrContradiction},
		{"classic", "A1 hit, B1 hit, D1 hit", "E1 hit", sb.ErrContradiction},
		{"classic", "A2 miss, B1 miss", "A1 hit", sb.ErrContradiction},
		{"classic", "A1 sunk, C1 sunk, E1 sunk, G1 sunk", "I1 sunk", sb.ErrContradiction},
		{"milton-bradley", "A1 hit destroyer", "J10 hit destroyer", sb.ErrContradiction},
		{"milton-bradley", "A1 hit carrier", "J10 hit carrier", sb.ErrContradiction},
		{"flying-dutchman", "A1 hit", "B1 sunk", sb.ErrContradiction},
		{"flying-dutchman", "A1 hit, B1 hit, C1 hit, D1 hit", "E1 hit", sb.ErrContradiction},
		{"mines", "A1 triggered", "E5 triggered mine", sb.ErrContradiction},
		{"mines", "A1 disclosed mine", "E5 triggered mine", sb.ErrContradiction},
		{"mines", "A1 disclosed mine", "A1 hit", sb.ErrContradiction},
		{"mines", "A1 disclosed ship", "A1 miss", sb.ErrContradiction},
		{"mines", "A1 disclosed ship", "A1 disclosed ship", sb.ErrDisclosure},
		{"mines", "A1 disclosed mine", "E5 disclosed mine", sb.ErrContradiction},
		{"mines", "A1 sunk", "B2 disclosed ship", sb.ErrContradiction},
		{"mines", "A1 sunk", "E5 disclosed nothing", sb.ErrArgument},
		{"minefield", "A1 miss", "E5 triggered", sb.ErrContradiction},
	} {
		t.Run(test.notes+", "+test.next, func(t *testing.T) {
			c := chart(sb.MustPreset(test.preset), test.notes)
			testutil.Refused(t, note(c, test.next), test.sentinel)
			testutil.Same(t, "chart", c, chart(sb.MustPreset(test.preset), test.notes))
			testutil.Same(t, "grid", c.Grid(), chart(sb.MustPreset(test.preset), test.notes).Grid())
		})
	}
}

func TestChart_NoteFlight(t *testing.T) {
	c := chart(variant(sb.Rules{Fleet: with(sb.Ships(1), dutchman)}), "E5 disclosed ship")
	testutil.Refused(t, c.NoteFlight(sb.Flight{Class: "dutchman"}), sb.ErrContradiction, "wounded")
	testutil.Refused(t, note(c, "A1 hit"), nil)
	testutil.Refused(t, c.NoteFlight(sb.Flight{Class: "torpedo boat"}), sb.ErrContradiction)
	testutil.Refused(t, c.NoteFlight(sb.Flight{Class: "yacht"}), sb.ErrNotInFleet)
	testutil.Refused(t, c.NoteFlight(sb.Flight{Class: "dutchman", Voided: cells("E6")}), sb.ErrContradiction, "E6")
	testutil.Refused(t, c.NoteFlight(sb.Flight{Class: "dutchman", Voided: cells("E5 E5")}), sb.ErrContradiction, "E5")
	testutil.Refused(t, c.NoteFlight(sb.Flight{Class: "dutchman", Voided: cells("E5")}), nil)
	testutil.Refused(t, note(c, "E5 miss"), nil)
}

func TestChart_NoteEvent_GivesTheViewsChart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame().Draw(t, "game")
		want, got := g.View(sb.First).Chart(), sb.NewChart(g.Variant().For(sb.Second))
		for e := range want.Events() {
			testutil.Refused(t, got.NoteEvent(e), nil)
		}
		testutil.Same(t, "chart", got, want)
		testutil.Same(t, "grid", got.Grid(), g.View(sb.First).Grid(sb.Second))
		for mark := range sb.WreckedUnhit + 1 {
			hasOtherMark := func(c sb.Coord) bool { return got.At(c).Mark != mark }
			marked := slices.DeleteFunc(slices.Collect(got.Cells()), hasOtherMark)
			testutil.Same(t, mark.String(), append([]sb.Coord{}, slices.Collect(got.Cells(mark))...), marked)
		}
	})
}

func TestChart_Note_ChangesNoView(t *testing.T) {
	g := classicGame()
	sb.Must(g.Fire(sb.First, sb.MustParseCoord("A1")))
	view := g.View(sb.First)
	c := view.Chart()
	clone := c.Clone()
	testutil.Refused(t, note(c, "B1 sunk"), nil)
	testutil.Refused(t, note(clone, "J10 miss"), nil)
	sb.Must(g.Fire(sb.First, sb.MustParseCoord("B1")))

	testutil.Same(t, "the chart", c, chart(sb.Classic(), "A1 hit, B1 sunk"))
	testutil.Same(t, "its clone", clone, chart(sb.Classic(), "A1 hit, J10 miss"))
	testutil.Same(t, "the view", view.Grid(sb.Second), chart(sb.Classic(), "A1 hit").Grid())
	testutil.Same(t, "the game", g.View(sb.First).Chart(), chart(sb.Classic(), "A1 hit, B1 hit"))
}

func TestChart_At_PastTheEdge(t *testing.T) {
	c := sb.NewChart(sb.Classic())
	for _, off := range []sb.Coord{{Col: -1}, {Row: -1}, {Col: 10}, {Row: 10}} {
		testutil.Same(t, "on the chart", c.At(off), sb.Cell{Mark: sb.OffBoard})
		testutil.Same(t, "on the grid", c.Grid().At(off), sb.Cell{Mark: sb.OffBoard})
	}
}

func TestChart_Cells_WithNoMarks(t *testing.T) {
	c := sb.NewChart(variant(sb.Rules{Width: 2, Height: 2, Fleet: sb.Ships(2)}))
	testutil.Refused(t, c.Note(sb.Shot{At: sb.MustParseCoord("A1"), Result: sb.Hit}), nil)
	testutil.Same(t, "cells", slices.Collect(c.Cells()), cells("A1 B1 A2 B2"))
}

func TestChart_Note_OnlyAMineWhereOneWasDisclosed(t *testing.T) {
	v := variant(sb.Rules{Fleet: with(sb.Ships(2, 1), mines(1), sweeper), Spacing: sb.MayTouch})
	chart := sb.NewChart(v)
	testutil.Refused(t, chart.NoteDisclosure(sb.Disclosure{At: sb.MustParseCoord("C3"), Of: sb.MineCell}), nil)
	for _, shot := range []sb.Shot{
		{Result: sb.Miss},
		{Result: sb.Hit},
		{Result: sb.Sunk, Class: "torpedo boat"},
		{Result: sb.Triggered, Class: "minesweeper"},
	} {
		shot.At = sb.MustParseCoord("C3")
		testutil.Refused(t, chart.Note(shot), sb.ErrContradiction, "a mine was disclosed there")
	}
	testutil.Refused(t, chart.Note(sb.Shot{At: sb.MustParseCoord("C3"), Result: sb.Triggered, Class: "mine"}), nil)
}

func TestChart_Note_RefusesToStrandAShip(t *testing.T) {
	joined := variant(sb.Rules{Fleet: sb.Fleet{{Size: 3, Count: 1, Shape: sb.Joined}}})
	for _, test := range []struct {
		v                     *sb.Variant
		notes, next, conflict string
	}{
		{sb.Classic(), "A1 hit, A2 miss", "B1 miss", "B1 A1 A2"},
		{sb.Classic(), "A2 miss, B1 miss", "A1 hit", "A1 B1 A2"},
		{sb.Classic(), "A1 hit", "B2 hit", "B2 A1"},
		{sb.MustPreset("milton-bradley"), "A1 hit carrier", "J10 hit carrier", "J10 A1"},
		{sb.Classic(), "B1 hit, C1 hit, A1 miss", "D1 miss", "D1 B1 C1 A1"},
		{sb.Classic(), "A1 hit, A2 miss", "C1 sunk", "C1 A1 A2"},
		{sb.Classic(), "A1 hit, A2 miss, D1 hit, E1 hit", "C1 hit", "C1 A1 A2"},
		{sb.Classic(), "A1 hit, B1 hit, C1 hit, A5 hit, B5 hit, C5 hit", "D5 sunk", "D5 A1 B1 C1"},
		{sb.MustPreset("mines"), "A1 hit, A2 miss", "C1 triggered mine", "C1 A1 A2"},
		{sb.MustPreset("milton-bradley"), "A1 hit carrier, A2 miss", "E1 miss", "E1 A1 A2"},
		{sb.MustPreset("milton-bradley"), "A1 hit carrier, A2 miss", "C1 hit cruiser", "C1 A1 A2"},
		{sb.MustPreset("planes"), "A2 hit, B2 miss, A1 miss", "A3 miss", "A3 A2 A1 B2"},
		{joined, "A1 hit, A2 miss, B1 miss", "B2 miss", "B2 A1 B1 A2"},
		{variant(sb.Rules{Fleet: sb.Ships(2)}), "A1 disclosed ship, A2 miss", "B1 miss", "B1 A1 A2"},
	} {
		t.Run(test.notes+", "+test.next, func(t *testing.T) {
			c := chart(test.v, test.notes)
			var refusal *sb.Error
			err := note(c, test.next)
			testutil.Refused(t, err, sb.ErrContradiction, ": see ")
			if errors.As(err, &refusal) {
				testutil.Same(t, "cells in conflict", refusal.Cells, cells(test.conflict))
			}
			testutil.Same(t, "grid", c.Grid(), chart(test.v, test.notes).Grid())
		})
	}
}

func TestChart_NoteReading_Deductions(t *testing.T) {
	touching := variant(sb.Rules{Fleet: sb.Ships(3, 2), Spacing: sb.MayTouch, Answering: sb.BlindSalvo{}})
	for name, test := range map[string]struct {
		v           *sb.Variant
		notes, want string
	}{
		"zero clears":                {touching, "0/A1-C1", "---?? ????? ?????"},
		"unless a mine may be there": {sb.MustPreset("mines"), "0/A1-C1", "????? ????? ?????"},
		"until it is found": {
			sb.MustPreset("mines"), "0/A1-C1, J10 triggered", "---?? ????? ?????",
		},
		"all are decks":               {touching, "2/A1 B1", "!!??? ????? ?????"},
		"a later hit settles it":      {touching, "1/A1 C1 E1, C1 hit", "-?x?- ????? ?????"},
		"later misses settle it":      {touching, "yes/A1 C1 E1, C1 miss, E1 miss", "!?.?. ????? ?????"},
		"one reading settles another": {touching, "1/A1 C1, 1/C1 E1, A1 miss", ".?!?- ????? ?????"},
		"withheld": {
			touching, "A1 withheld, C1 withheld, 1/A1 C1", "%?%?? ????? ?????",
		},
		"no class was hit": {
			touching, "A1 withheld, C1 withheld, 0 cruiser/A1 C1, 0 destroyer/A1 C1", ".?.?? ????? ?????",
		},
		"each shot hit some class": {
			touching, "A1 withheld, C1 withheld, 1 cruiser/A1 C1, 1 destroyer/A1 C1", "x?x?? ????? ?????",
		},
		"and sank it": {
			touching, "A1 withheld, B1 withheld, 2 destroyer/A1 B1, sank destroyer", "##??? ????? ?????",
		},
	} {
		t.Run(name, func(t *testing.T) {
			testutil.Same(t, "chart", corner(chart(test.v, test.notes).Grid()), test.want)
		})
	}

	c := chart(sb.MustPreset("flying-dutchman"), "0/A1-C1, 1/E1, E3 hit")
	testutil.Same(t, "before a flight", corner(c.Grid()), "---?! ????? ????v")
	testutil.Refused(t, c.NoteFlight(sb.Flight{Class: "flying dutchman"}), nil)
	testutil.Same(t, "after it", corner(c.Grid()), "????? ????? ????v")
}

func TestChart_NoteReading_Refusals(t *testing.T) {
	for _, test := range []struct {
		preset, notes, next string
		sentinel            error
	}{
		{"near-miss", "A1 miss", "1/A1", sb.ErrContradiction},
		{"near-miss", "A1 hit", "0/A1 B1", sb.ErrContradiction},
		{"near-miss", "A1 miss", "3 destroyer/B1-F1", sb.ErrContradiction},
		{"near-miss", "0/A1 B1", "A1 hit", sb.ErrContradiction},
		{"near-miss", "2/A1 B1", "A1 miss", sb.ErrContradiction},
		{"near-miss", "1/A1 B1, 1/B1 C1, 1/A1 C1", "A1 miss", sb.ErrContradiction},
		{"near-miss", "A1 hit", "0/A2 B1", sb.ErrContradiction},
		{"near-miss", "A1 miss", "-1/B1", sb.ErrArgument},
		{"near-miss", "A1 miss", "1/K11", sb.ErrArgument},
		{"near-miss", "A1 miss", "1 yacht/B1", sb.ErrNotInFleet},
		{"classic", "A1 miss", "B1 withheld", sb.ErrArgument},
		{"blind-salvo", "A1 miss", "sank destroyer", sb.ErrContradiction},
		{"blind-salvo", "A1 withheld, A2 withheld, sank destroyer", "sank destroyer", sb.ErrContradiction},
		{"archipelago", "A1 miss", "C3 miss", sb.ErrLand},
	} {
		c := chart(sb.MustPreset(test.preset), test.notes)
		testutil.Refused(t, note(c, test.next), test.sentinel)
		testutil.Same(t, test.next, c.Grid(), chart(sb.MustPreset(test.preset), test.notes).Grid())
	}
}

func TestChart_NoteReading_ANearMissByHand(t *testing.T) {
	c, miss := chart(sb.MustPreset("near-miss"), "A1 miss"), sb.MustParseCoord("A1")
	testutil.Refused(t, c.NoteReading(sb.Reading{Miss: &miss}), nil)
	testutil.Same(t, "chart", corner(c.Grid()), ".-??? --??? ?????")
	testutil.Same(t, "the miss", c.At(miss), sb.Cell{Mark: sb.Missed, Counted: true})
}

func TestChart_TakesAClassInAnyCase(t *testing.T) {
	v := sb.MustPreset("blind-salvo")
	got := chart(v, "E5 hit CARRIER, A1 withheld, B1 withheld, 2 Destroyer/A1 B1, sank Destroyer")
	want := chart(v, "E5 hit carrier, A1 withheld, B1 withheld, 2 destroyer/A1 B1, sank destroyer")
	testutil.Same(t, "chart", got, want)
	testutil.Same(t, "left", got.PiecesLeft("Carrier"), 1)

	flown := chart(sb.MustPreset("flying-dutchman"), "A1 hit")
	testutil.Refused(t, flown.NoteFlight(sb.Flight{Class: "Flying Dutchman"}), nil)
	testutil.Same(t, "class", slices.Collect(flown.Events())[1].Flight.Class, "flying dutchman")
}
