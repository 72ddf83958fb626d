package engine

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestMain(m *testing.M) { testutil.Main(m) }

// formsOf lists each rotation and mirror image of an outline once. Vital is an index into it, or NoVital.
func formsOf(outline []geom.Point, vital int) (forms []Form) {
	for n := range geom.Symmetries {
		var turned []geom.Point
		for _, p := range outline {
			turned = append(turned, geom.Turned(p, n))
		}
		form := Form{Points: geom.Normalized(turned), Vital: NoVital}
		if vital != NoVital {
			form.Vital = slices.Index(form.Points, geom.Sub(turned[vital], geom.Corner(turned)))
		}
		if !slices.ContainsFunc(forms, func(f Form) bool { return slices.Equal(f.Points, form.Points) }) {
			forms = append(forms, form)
		}
	}
	return forms
}

func straightShip(size, count int) Class {
	line := make([]geom.Point, size)
	for i := range line {
		line[i].Col = i
	}
	return Class{Size: size, Count: count, Ship: true, Forms: formsOf(line, NoVital)}
}

func bentShip(vital int) Class {
	return Class{Size: 3, Count: 1, Ship: true, Forms: formsOf([]geom.Point{{}, {Col: 1}, {Row: 1}}, vital)}
}

func mineClass(count int) Class {
	return Class{Size: 1, Count: count, Mine: true, Special: true, Forms: formsOf([]geom.Point{{}}, NoVital)}
}

func touching(c Class) Class {
	c.MayTouch = true
	c.Special = true
	return c
}

func moving(c Class) Class {
	c.Moves = true
	c.Special = true
	return c
}

func drawRules(t *rapid.T) *Rules {
	ships := []Class{
		straightShip(1, 2),
		straightShip(2, 1),
		straightShip(2, 2),
		straightShip(3, 1),
		bentShip(NoVital),
		bentShip(0),
		{Size: 3, Count: 1, Ship: true, Joined: true},
	}
	special := []Class{mineClass(2), touching(mineClass(1)), touching(straightShip(1, 1)), moving(straightShip(3, 1))}
	r := &Rules{
		Grid:    geom.Grid{Width: rapid.IntRange(6, 7).Draw(t, "width"), Height: 7},
		Spacing: geom.Spacing(rapid.IntRange(0, 2).Draw(t, "spacing")),
		Classes: rapid.SliceOfN(rapid.SampledFrom(ships), 1, 3).Draw(t, "ships"),
	}
	r.Classes = append(r.Classes, rapid.SliceOfN(rapid.SampledFrom(special), 0, 2).Draw(t, "special")...)
	if rapid.Bool().Draw(t, "land") {
		r.Land = []Cell{8, 9}
	}
	answers := rapid.SampledFrom([]string{"name-hits", "show-sunk", "name-sunk", "sunk-only"}).Draw(t, "answers")
	r.NamesHits = answers == "name-hits"
	r.NamesSunk = answers != "sunk-only"
	r.ShowsSunk = answers == "show-sunk"
	r.Prepare()
	return r
}

// randomPiece puts a piece anywhere on cells that pass a test and break no spacing. It fails if that place is taken.
func randomPiece(r *Rules, others *Placement, class int, free func(Cell) bool, rng *rand.Rand) (Piece, bool) {
	forms := r.Classes[class].Forms
	if r.Classes[class].Joined {
		forms = formsOf([]geom.Point{{}, {Col: 1, Row: 1}, {Col: 2, Row: 1}}, NoVital)
	}
	form := forms[rng.IntN(len(forms))]
	corner := r.Point(Cell(rng.IntN(r.Size())))
	piece := Piece{Class: class, Vital: form.Vital}
	for _, offset := range form.Points {
		p := geom.Add(corner, offset)
		if !r.Contains(p) {
			return piece, false
		}
		c := r.Cell(p)
		if !free(c) || others.At(c) != nil || others.TooClose(r, class, c) != nil {
			return piece, false
		}
		piece.Cells = append(piece.Cells, c)
	}
	return piece, true
}

// game is one board under fire, with a fleet that tells the truth.
type game struct {
	rules *Rules
	fleet Fleet
	known Knowledge
	log   Log
	rng   *rand.Rand

	blind      bool // some moves are salvos whose answers are withheld
	hiddenHits int  // how many withheld shots really hit

	before func(e *Event) // called for each event before it is applied
	after  func()         // called after each move
}

func drawGame(t *rapid.T) *game {
	r := drawRules(t)
	g := &game{
		rules:  r,
		known:  r.Blank().Clone(),
		rng:    testutil.Rand(rapid.Uint64().Draw(t, "seed")),
		blind:  rapid.Bool().Draw(t, "blind"),
		before: func(*Event) {},
		after:  func() {},
	}
	draft := r.Empty.Draft()
	for range 300 {
		class := slices.IndexFunc(draft.Missing(r), func(count int) bool { return count > 0 })
		if class < 0 {
			g.fleet = NewFleet(NewPlacement(r, draft.Pieces))
			return g
		}
		if piece, ok := randomPiece(r, &draft.Placement, class, g.known.CanFire, g.rng); ok {
			draft.Add(piece)
		}
	}
	t.Skip("no room for the fleet")
	return nil
}

func (g *game) play() {
	for g.known.Ships() > 0 {
		switch roll := g.rng.IntN(10); {
		case roll == 0:
			g.disclose()
		case roll == 1:
			g.ask(g.randomCells(4, func(Cell) bool { return true }), NoClass, g.rng.IntN(2) == 0)
		case roll < 5 && g.blind:
			g.fireBlindSalvo()
		default:
			g.fire(g.randomCells(1, g.known.CanFire)[0], false, true)
		}
		g.after()
	}
}

func (g *game) say(e *Event) {
	g.before(e)
	g.known.Apply(e)
	g.log.Append(e)
}

// randomCells picks up to n cells that pass a test, and sorts them.
func (g *game) randomCells(n int, test func(Cell) bool) (cells []Cell) {
	for _, c := range g.rng.Perm(g.rules.Size()) {
		if len(cells) < n && test(Cell(c)) {
			cells = append(cells, Cell(c))
		}
	}
	slices.Sort(cells)
	return cells
}

func (g *game) fire(at Cell, withhold, opens bool) {
	e := NewEvent(Fired, 1)
	e.At = at
	e.Opens = opens
	g.fleet.Answer(&g.known, &e, withhold)
	if e.Result == Withheld && g.fleet.Now.At(at) != nil {
		g.hiddenHits++
	}
	g.say(&e)
	if !withhold && e.Class != NoClass && g.known.CanFly(e.Class) {
		g.stay(e.Class)
	}
}

func (g *game) stay(class int) {
	e := NewEvent(Flew, 2)
	e.Class = class
	e.Cells = g.fleet.Voided(&g.known, class)
	g.say(&e)
	g.fleet.Fly(&g.known, Flight{})
}

func (g *game) fireBlindSalvo() {
	cells := g.randomCells(3, g.known.CanFire)
	for i, c := range cells {
		g.fire(c, true, i == 0)
	}
	switch g.rng.IntN(3) {
	case 0:
		g.ask(cells, NoClass, false)
	case 1:
		for class := range g.rules.Classes {
			if g.rules.Classes[class].Ship {
				g.ask(cells, class, false)
			}
		}
	}
	for _, class := range g.fleet.Sinkings(&g.known, cells) {
		e := NewEvent(Sank, 1)
		e.Class = class
		g.say(&e)
	}
}

func (g *game) ask(cells []Cell, class int, yesNo bool) {
	e := NewEvent(Counted, 1)
	e.Cells = cells
	e.Class = class
	e.YesNo = yesNo
	e.Count = g.fleet.Count(&g.known, &e)
	g.say(&e)
}

func (g *game) disclose() {
	e := NewEvent(Disclosed, 2)
	e.Secret = []Secret{ShipCell, MineCell}[g.rng.IntN(2)]
	mayDisclose := func(c Cell) bool { return g.known.CanDisclose(c) && g.fleet.Holds(g.rules, c, e.Secret) }
	for _, c := range g.randomCells(1, mayDisclose) {
		e.At = c
		g.say(&e)
	}
}

// copyOf is an event as another player hears it, and safe to keep.
func copyOf(e *Event) Event {
	heard := *e
	heard.Cells = slices.Clone(e.Cells)
	heard.sunk = nil
	return heard
}

// forGames checks a property on many games, since the rare mixtures of rules matter most.
func forGames(t *testing.T, property func(t *rapid.T, g *game)) {
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			property(t, drawGame(t))
		}
	})
}
