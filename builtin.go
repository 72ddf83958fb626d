package seabattle

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/hookcodec"
)

// The built-in rules. They use nothing that a rule of your own cannot.

// builtinHooks names the hooks that a rules file can hold. The names are part
// of the stored formats.
var builtinHooks = hookcodec.Builtins{
	"again-after-hit": reflect.TypeFor[AgainAfterHit](),
	"one-shot-each":   reflect.TypeFor[OneShotEach](),
	"salvo":           reflect.TypeFor[Salvo](),
	"salvo-per-ship":  reflect.TypeFor[SalvoPerShip](),
	"disclose-ship":   reflect.TypeFor[DiscloseShip](),
	"disclose-mine":   reflect.TypeFor[DiscloseMine](),
	"miss-turn":       reflect.TypeFor[MissTurn](),
	"dying-shot":      reflect.TypeFor[DyingShot](),
	"pattern":         reflect.TypeFor[Pattern](),
	"strafe":          reflect.TypeFor[Strafe](),
	"torpedo":         reflect.TypeFor[Torpedo](),
	"scan":            reflect.TypeFor[Scan](),
	"pass":            reflect.TypeFor[Pass](),
	"blind-salvo":     reflect.TypeFor[BlindSalvo](),
	"near-miss":       reflect.TypeFor[NearMiss](),
}

// AgainAfterHit is the classic [TurnRule]: one shot, and another after a hit.
type AgainAfterHit struct{}

// NextTurn implements [TurnRule].
func (AgainAfterHit) NextTurn(r Record) (Player, int) {
	if last := r.LastVolley(); last.Hits > 0 && !last.EndsTurn {
		return last.Player, 1
	}
	return OneShotEach{}.NextTurn(r)
}

// OneShotEach is the [TurnRule] under which a hit earns nothing.
type OneShotEach struct{}

// NextTurn implements [TurnRule].
func (OneShotEach) NextTurn(r Record) (Player, int) {
	if r.LastVolley().Player == First {
		return Second, 1
	}
	return First, 1
}

// Salvo is the [TurnRule] of a fixed number of shots each.
type Salvo struct {
	Shots int `json:"shots"`
}

// NextTurn implements [TurnRule].
func (s Salvo) NextTurn(r Record) (Player, int) {
	p, _ := OneShotEach{}.NextTurn(r)
	return p, s.Shots
}

// SalvoPerShip is the [TurnRule] of one shot for each own ship afloat.
type SalvoPerShip struct{}

// NextTurn implements [TurnRule].
func (SalvoPerShip) NextTurn(r Record) (Player, int) {
	p, _ := OneShotEach{}.NextTurn(r)
	return p, r.ShipsLeft(p)
}

// DiscloseShip is a mine's usual [Effect]: the shooter's turn ends, and they
// give away a cell of an own ship.
type DiscloseShip struct{}

// React implements [Effect].
func (DiscloseShip) React(Record, Player, Shot) Reaction {
	return Reaction{EndsTurn: true, Disclose: ShipCell}
}

// MissTurn is a mine's other [Effect]: the shooter's turn ends, and they miss
// the next one.
type MissTurn struct{}

// React implements [Effect].
func (MissTurn) React(Record, Player, Shot) Reaction { return Reaction{MissTurns: 1} }

// DiscloseMine is a minesweeper's [Effect]: the shooter's turn ends, and they
// give away an own live mine.
type DiscloseMine struct{}

// React implements [Effect].
func (DiscloseMine) React(Record, Player, Shot) Reaction {
	return Reaction{EndsTurn: true, Disclose: MineCell}
}

// DyingShot is a submarine's [Effect]: as it sinks, it fires at the same cell
// of the shooter's grid.
type DyingShot struct{}

// React implements [Effect].
func (DyingShot) React(_ Record, _ Player, hit Shot) Reaction {
	if hit.Result == Hit {
		return Reaction{} // a longer ship, not dying yet
	}
	return Reaction{FireBack: []Coord{hit.At}}
}

func traditionalEffect(role Role) Effect {
	return map[Role]Effect{Mine: DiscloseShip{}, Minesweeper: DiscloseMine{}, Submarine: DyingShot{}}[role]
}

// Pattern is the [MoveRule] that fires at a figure around the cell named.
type Pattern struct {
	// Rows draw the figure, with # for a cell that is part of it and a dot for
	// one that is not. The cell named is in the middle, so both sides are odd.
	Rows []string `json:"rows"`
}

// Plan implements [MoveRule].
func (p Pattern) Plan(_ Record, m Move) (Plan, error) {
	return Plan{Fire: figure(p.Rows, m.Cells)}, nil
}

// Scan is the [MoveRule] that asks whether any ship lies in a figure around the
// cell named, and fires at nothing.
type Scan struct {
	Rows       []string `json:"rows"`           // as for a Pattern
	CountDecks bool     `json:"count,omitzero"` // ask how many decks lie there instead
}

// Plan implements [MoveRule].
func (s Scan) Plan(_ Record, m Move) (Plan, error) {
	return Plan{Ask: []Question{{Cells: figure(s.Rows, m.Cells), YesNo: !s.CountDecks}}}, nil
}

func figure(rows []string, middles []Coord) (cells []Coord) {
	for _, middle := range middles {
		for row, text := range rows {
			for col := range len(text) {
				if text[col] == '#' {
					cells = append(cells, Coord{middle.Col + col - len(text)/2, middle.Row + row - len(rows)/2})
				}
			}
		}
	}
	return cells
}

// Strafe is the [MoveRule] that fires at a straight run, named by its two ends.
type Strafe struct {
	Length int `json:"length"`
}

// Plan implements [MoveRule].
func (s Strafe) Plan(_ Record, m Move) (Plan, error) {
	if len(m.Cells) == 2 && geom.InLine(m.Cells) {
		if run, _ := Line(m.Cells[0], m.Cells[1]); len(run) == s.Length {
			return Plan{Fire: run}, nil
		}
	}
	return Plan{}, refuse(ErrAim, "name the two ends of %d cells in a row or a column", s.Length).because("aim-strafe", "n", s.Length)
}

// Torpedo is the [MoveRule] of a shot that enters at an edge and runs straight on
// until it hits something or meets land. Name the edge cell, and the next on its way.
type Torpedo struct{}

// Plan implements [MoveRule].
func (Torpedo) Plan(r Record, m Move) (Plan, error) {
	var step geom.Point
	if len(m.Cells) == 2 {
		step = geom.Sub(geom.Point(m.Cells[1]), m.Cells[0])
	}
	v := r.Variant()
	if !slices.Contains(geom.Sides, step) || v.Contains(geom.Sub(m.Cells[0], step)) {
		return Plan{}, refuse(ErrAim, "name a cell on the edge, and the next one away from that edge").because("aim-torpedo")
	}
	run := []Coord{m.Cells[0]}
	for at := m.Cells[0]; v.Contains(at) && !v.IsLand(at); run = append(run, at) {
		at = geom.Add(at, step)
	}
	return Plan{Fire: run, UntilHit: true}, nil
}

// Pass is the [MoveRule] that does nothing but end the turn.
type Pass struct{}

// Plan implements [MoveRule].
func (Pass) Plan(Record, Move) (Plan, error) { return Plan{}, nil }

// BlindSalvo is the [AnswerRule] that tells how many shots of a salvo hit each
// class of ships, and not which shots they were.
type BlindSalvo struct {
	TotalOnly bool `json:"totalOnly,omitzero"` // tell only how many hit
}

// Tell implements [AnswerRule].
func (b BlindSalvo) Tell(r Record, targets []Coord) Telling {
	if b.TotalOnly {
		return Telling{Withhold: true, Ask: []Question{{Cells: targets}}}
	}
	telling := Telling{Withhold: true}
	for _, class := range r.Variant().For(r.Turn().Player.Opponent()).Fleet() {
		if class.Role.IsShip() {
			telling.Ask = append(telling.Ask, Question{Cells: targets, Class: class.Name})
		}
	}
	return telling
}

// NearMiss is the [AnswerRule] under which a miss tells how many of the eight
// cells around it hold a ship.
type NearMiss struct{}

// Tell implements [AnswerRule].
func (NearMiss) Tell(_ Record, targets []Coord) (telling Telling) {
	for _, at := range targets {
		telling.IfMiss = append(telling.IfMiss, Question{Cells: ringAround(at)})
	}
	return telling
}

func ringAround(at Coord) []Coord { return figure([]string{"###", "#.#", "###"}, []Coord{at}) }

// checkBuiltin is an error if an ability has a built-in rule that it cannot use.
func (a Ability) checkBuiltin(longestSide int) error {
	cells, err := a.Cells, error(nil)
	switch rule := a.Rule.(type) {
	case Pattern:
		cells, err = max(cells, 1), checkFigure(rule.Rows)
	case Scan:
		cells, err = max(cells, 1), checkFigure(rule.Rows)
	case Strafe:
		if cells = 2; rule.Length < 2 || rule.Length > longestSide {
			err = fmt.Errorf("a strafe on this board is from 2 to %d cells long, not %d", longestSide, rule.Length)
		}
	case Torpedo:
		cells = 2
	case Pass:
		cells = 0
	}
	if err == nil && cells != a.Cells {
		return fmt.Errorf("for the rule %q, Cells must be %d, not %d", hookName(a.Rule), cells, a.Cells)
	}
	return err
}

func checkFigure(rows []string) error {
	for i, row := range rows {
		if len(row) != len(rows[0]) || slices.ContainsFunc([]byte(row), func(b byte) bool { return b != '#' && b != '.' }) {
			return fmt.Errorf("row %d of the figure must be as long as the first, and have only # and dots", i+1)
		}
	}
	switch {
	case len(figure(rows, []Coord{{}})) == 0:
		return errors.New("the figure has no # in it")
	case len(rows)%2 == 0 || len(rows[0])%2 == 0 || max(len(rows), len(rows[0])) >= 2*MaxSide:
		return fmt.Errorf("a figure of %d×%d has no middle or is too large: both sides must be odd, and under %d", len(rows[0]), len(rows), 2*MaxSide)
	}
	return nil
}
