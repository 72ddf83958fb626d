package seabattle_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/slow"
)

// note reads "A1 hit", "A1 sunk cruiser", "A1 sunk cruiser/A1-C1" or "A1 disclosed ship".
func note(c *sb.Chart, text string) error {
	text, wreck, _ := strings.Cut(strings.TrimSpace(text), "/")
	words := append(strings.SplitN(text, " ", 3), "")
	if words[1] == "disclosed" {
		return c.NoteDisclosure(sb.Disclosure{At: at(words[0]), Of: map[string]sb.Secret{"ship": sb.ShipCell, "mine": sb.MineCell}[words[2]]})
	}
	shot := sb.Shot{At: at(words[0]), Class: words[2], Wreck: cells(wreck)}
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
			text += string("?-.x#v*!"[c.Mark])
		}
		rows = append(rows, text)
	}
	return strings.Join(rows, " ")
}

func TestWhatAChartWorksOut(t *testing.T) {
	touching := func(answers sb.Answers) *sb.Variant {
		return variant(sb.Rules{Fleet: sb.Ships(4, 3, 2), Spacing: sb.MayTouch, Answers: answers})
	}
	looseMine := variant(sb.Rules{Fleet: with(sb.Ships(2, 1), sb.Class{Role: sb.Mine, Count: 1, MayTouch: true})})
	oneBent := variant(sb.Rules{Fleet: with(sb.Ships(2), sb.Class{Size: 3, Count: 1, Shape: sb.Bent})})
	for name, test := range map[string]struct {
		v           *sb.Variant
		notes, want string
	}{
		"diagonals of a hit":              {sb.Classic(), "B2 hit, E1 miss", "-?-?. ?x??? -?-??"},
		"halo after a bare sunk":          {sb.Classic(), "A1 hit, B1 sunk", "##-?? ---?? ?????"},
		"corners: one hit says nothing":   {preset("corners"), "B2 hit", "????? ?x??? ?????"},
		"corners: two hits give the line": {preset("corners"), "B2 hit, C2 hit", "?--?? ?xx?? ?--??"},
		"corners: halo":                   {preset("corners"), "B2 sunk", "?-??? -#-?? ?-???"},
		"a bent ship may be diagonal":     {preset("bent"), "B2 hit", "????? ?x??? ?????"},
		"until the last is sunk":          {oneBent, "B2 hit, J10 hit, J9 hit, I9 sunk", "-?-?? ?x??? -?-??"},
		"a submarine may be in a halo":    {preset("submarine"), "A1 sunk torpedo boat", "#???? ????? ?????"},
		"until it is sunk":                {preset("submarine"), "A1 sunk torpedo boat, B2 sunk submarine", "#-??? -#??? ?????"},
		"only it can be in a halo":        {preset("submarine"), "A1 sunk torpedo boat, B2 sunk", "#-??? -#??? ?????"},
		"a mine keeps the spacing":        {preset("mines"), "A1 triggered", "*-??? --??? ?????"},
		"disclosures":                     {preset("mines"), "A1 disclosed mine, D2 disclosed ship", "!--?- --?!? ??-?-"},
		"a touching mine hides in halos":  {looseMine, "A1 sunk", "#???? ????? ?????"},
		"until it is disclosed":           {looseMine, "A1 sunk, E3 disclosed mine", "#-??? --??? ????!"},
		"the Dutchman leaves no trail":    {preset("flying-dutchman"), "B2 hit", "????? ?v??? ?????"},
		"touching: one reading":           {touching(sb.NameSunk), "C1 hit, D1 hit, E1 sunk destroyer", "??x## ????? ?????"},
		"touching: two readings":          {touching(sb.NameSunk), "A1 hit, C1 hit, B1 sunk destroyer", "x#x?? ????? ?????"},
		"touching: settled later":         {touching(sb.NameSunk), "A1 hit, C1 hit, B1 sunk destroyer, D1 hit, E1 sunk cruiser", "##### ????? ?????"},
		"touching: told by names":         {touching(sb.NameHits), "A1 hit destroyer, C1 hit cruiser, B1 sunk destroyer", "##x?? ????? ?????"},
		"touching: told the wreck":        {touching(sb.ShowSunk), "A1 hit, C1 hit, B1 sunk/B1 C1", "x##?? ????? ?????"},
	} {
		t.Run(name, func(t *testing.T) { same(t, "chart", corner(chart(test.v, test.notes).Grid()), test.want) })
	}
}

func TestABareSunkTellsTheClassWhereItCan(t *testing.T) {
	c := chart(sb.Classic(), "A1 hit, B1 sunk, J10 sunk")
	same(t, "left", []int{c.ShipsLeft(), c.PiecesLeft("destroyer"), c.PiecesLeft("torpedo boat"), c.PiecesLeft("yacht")}, []int{8, 2, 3, 0})
	same(t, "cell", c.Grid().At(at("A1")), sb.Cell{Mark: sb.Wrecked, Class: "destroyer", Piece: 1})

	c = chart(variant(sb.Rules{Fleet: preset("salvo").Fleet()}), "A1 hit, B1 hit, C1 sunk")
	same(t, "a cruiser or a submarine", []int{c.ShipsLeft(), c.PiecesLeft("cruiser"), c.PiecesLeft("submarine")}, []int{4, 1, 1})
}

func TestAChartRefusesPlainContradictions(t *testing.T) {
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
			c := chart(preset(test.preset), test.notes)
			refused(t, note(c, test.next), test.sentinel)
			same(t, "chart", c, chart(preset(test.preset), test.notes))
			same(t, "grid", c.Grid(), chart(preset(test.preset), test.notes).Grid())
		})
	}
}

func TestNotingFlights(t *testing.T) {
	c := chart(variant(sb.Rules{Fleet: with(sb.Ships(1), dutchman)}), "E5 disclosed ship")
	refused(t, c.NoteFlight(sb.Flight{Class: "dutchman"}), sb.ErrContradiction, "wounded")
	refused(t, note(c, "A1 hit"), nil)
	refused(t, c.NoteFlight(sb.Flight{Class: "torpedo boat"}), sb.ErrContradiction)
	refused(t, c.NoteFlight(sb.Flight{Class: "yacht"}), sb.ErrNotInFleet)
	refused(t, c.NoteFlight(sb.Flight{Class: "dutchman", Voided: cells("E6")}), sb.ErrContradiction, "E6")
	refused(t, c.NoteFlight(sb.Flight{Class: "dutchman", Voided: cells("E5 E5")}), sb.ErrContradiction, "E5")
	refused(t, c.NoteFlight(sb.Flight{Class: "dutchman", Voided: cells("E5")}), nil)
	refused(t, note(c, "E5 miss"), nil)
}

func TestAChartFilledByHandIsTheViewsChart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame().Draw(t, "game")
		want, got := g.View(sb.First).Chart(), sb.NewChart(g.Variant())
		for e := range want.Events() {
			switch e.Kind {
			case sb.Disclosed:
				refused(t, got.NoteDisclosure(e.Disclosure), nil)
			case sb.Flew:
				refused(t, got.NoteFlight(e.Flight), nil)
			default:
				refused(t, got.Note(e.Shot), nil)
			}
		}
		same(t, "chart", got, want)
		same(t, "grid", got.Grid(), g.View(sb.First).Grid(sb.Second))
		for mark := range sb.Intact + 1 {
			marked := slices.DeleteFunc(slow.Cells(g.Variant().Rules()), func(c sb.Coord) bool { return got.At(c).Mark != mark })
			same(t, mark.String(), append([]sb.Coord{}, slices.Collect(got.Cells(mark))...), marked)
		}
	})
}

func TestNotingOnAViewsChartChangesNothingElse(t *testing.T) {
	g := classicGame()
	must(g.Fire(sb.First, at("A1")))
	view := g.View(sb.First)
	c := view.Chart()
	clone := c.Clone()
	refused(t, note(c, "B1 sunk"), nil)
	refused(t, note(clone, "J10 miss"), nil)
	must(g.Fire(sb.First, at("B1")))

	same(t, "the chart", c, chart(sb.Classic(), "A1 hit, B1 sunk"))
	same(t, "its clone", clone, chart(sb.Classic(), "A1 hit, J10 miss"))
	same(t, "the view", view.Grid(sb.Second), chart(sb.Classic(), "A1 hit").Grid())
	same(t, "the game", g.View(sb.First).Chart(), chart(sb.Classic(), "A1 hit, B1 hit"))
}

func TestADecodedChartKeepsItsVariant(t *testing.T) {
	c := sb.NewChart(preset("mines"))
	refused(t, c.UnmarshalJSON([]byte(`{"events":[{"kind":"fired","shot":{"at":"B2","result":"miss"}}]}`)), nil)
	refused(t, c.UnmarshalJSON([]byte(`{"rules":{},"events":[]}`)), sb.ErrRules)
	same(t, "variant", c.Variant(), preset("mines"))
	same(t, "mark", c.At(at("B2")).Mark, sb.Missed)
}

func TestNoCellPastTheEdgeIsUnknown(t *testing.T) {
	c := sb.NewChart(sb.Classic())
	for _, off := range []sb.Coord{{Col: -1}, {Row: -1}, {Col: 10}, {Row: 10}} {
		same(t, "on the chart", c.At(off), sb.Cell{Mark: sb.OffBoard})
		same(t, "on the grid", c.Grid().At(off), sb.Cell{Mark: sb.OffBoard})
	}
}

func TestWithNoMarksAChartYieldsEveryCell(t *testing.T) {
	c := sb.NewChart(variant(sb.Rules{Width: 2, Height: 2, Fleet: sb.Ships(2)}))
	refused(t, c.Note(sb.Shot{At: at("A1"), Result: sb.Hit}), nil)
	same(t, "cells", slices.Collect(c.Cells()), cells("A1 B1 A2 B2"))
}
