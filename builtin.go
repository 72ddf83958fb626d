package seabattle

import (
	"fmt"
	"maps"
	"slices"

	"github.com/seabattle/seabattle/internal/hookcodec"
)

// The built-in rules of turns, effects and answers; those of abilities are in
// ability.go. They use nothing that a rule of your own cannot.

// builtinHooks names the hooks that a rules file can hold. The names are part
// of the stored formats.
var builtinHooks = hookcodec.Builtins{
	{Name: "again-after-hit", Zero: AgainAfterHit{}},
	{Name: "one-shot-each", Zero: OneShotEach{}},
	{Name: "salvo", Zero: Salvo{}},
	{Name: "salvo-per-ship", Zero: SalvoPerShip{}},
	{Name: "salvo-by-class", Zero: SalvoByClass{}},
	{Name: "disclose-ship", Zero: DiscloseShip{}},
	{Name: "disclose-mine", Zero: DiscloseMine{}},
	{Name: "miss-turn", Zero: MissTurn{}},
	{Name: "dying-shot", Zero: DyingShot{}},
	{Name: "pattern", Zero: Pattern{}},
	{Name: "strafe", Zero: Strafe{}},
	{Name: "torpedo", Zero: Torpedo{}},
	{Name: "scan", Zero: Scan{}},
	{Name: "pass", Zero: Pass{}},
	{Name: "named-cells", Zero: NamedCells{}},
	{Name: "move-ship", Zero: MoveShip{}},
	{Name: "points", Zero: Points{}},
	{Name: "turn-limit", Zero: TurnLimit{}},
	{Name: "blind-salvo", Zero: BlindSalvo{}},
	{Name: "near-miss", Zero: NearMiss{}},
}

// AgainAfterHit is the classic [TurnRule]: one shot, and another after a hit.
type AgainAfterHit struct{}

// NextTurn implements [TurnRule].
func (AgainAfterHit) NextTurn(r Record) (Player, int) {
	// The classic game takes the fast path, so change this rule in fastpath.go too.
	if last := r.LastVolley(); last.Hits > 0 && !last.EndsTurn {
		return last.Player, 1
	}
	return OneShotEach{}.NextTurn(r)
}

// OneShotEach is the [TurnRule] under which a hit earns nothing.
type OneShotEach struct{}

// NextTurn implements [TurnRule].
func (OneShotEach) NextTurn(r Record) (Player, int) {
	if r.get().last.Player == First { // LastVolley would also add up withheld hits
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

// SalvoByClass is the [TurnRule] under which each own ship afloat gives the number
// of shots set for its class. A class that is not named gives one. A player whose
// ships give none still has one shot.
type SalvoByClass struct {
	Shots map[string]int `json:"shots"`
}

// NextTurn implements [TurnRule].
func (s SalvoByClass) NextTurn(r Record) (Player, int) {
	p, shots := SalvoPerShip{}.NextTurn(r)
	for class, each := range s.Shots {
		shots += (each - 1) * r.PiecesLeft(p, class)
	}
	return p, max(shots, 1)
}

func (s SalvoByClass) check(r *Rules) error {
	if err := r.checkShipNames(s.Shots); err != nil {
		return err
	}
	for _, class := range slices.Sorted(maps.Keys(s.Shots)) {
		switch shots := s.Shots[class]; {
		case shots < 0 || shots > MaxSide*MaxSide:
			return fmt.Errorf("a %q gives from 0 to %d shots, not %d", class, MaxSide*MaxSide, shots)
		case shots != 1 && r.hidesSinkingOf(r.spellClass(class)):
			const format = "the shots of a %q would be lost with it, but the answers %q do not tell which ship sank"
			return fmt.Errorf(format, class, r.Answers)
		}
	}
	return nil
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
	switch role {
	case Mine:
		return DiscloseShip{}
	case Minesweeper:
		return DiscloseMine{}
	case Submarine:
		return DyingShot{}
	case Ship, Other:
	}
	return nil
}

// BlindSalvo is the [AnswerRule] that tells how many shots of a salvo hit each
// class of ships, and not which shots they were.
type BlindSalvo struct {
	TotalOnly bool `json:"totalOnly,omitzero"` // tell only how many hit
}

// Tell implements [AnswerRule].
func (b BlindSalvo) Tell(r Record, targets []Coord) Telling {
	// A game plans this rule in builtinplan.go, so change it there too.
	if b.TotalOnly {
		return Telling{Withhold: true, Ask: []Question{{Cells: targets}}}
	}
	fleet := r.Variant().For(r.Turn().Player.Opponent()).rules.Fleet
	telling := Telling{Withhold: true, Ask: make([]Question, 0, len(fleet))}
	for i := range fleet {
		if class := &fleet[i]; class.Role.IsShip() {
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
	// A game plans this rule in builtinplan.go, so change it there too.
	for _, at := range targets {
		telling.IfMiss = append(telling.IfMiss, Question{Cells: ringAround(at)})
	}
	return telling
}

// ringAround lists the eight cells around one, in reading order.
func ringAround(at Coord) []Coord {
	col, row := at.Col, at.Row
	return []Coord{
		{col - 1, row - 1}, {col, row - 1}, {col + 1, row - 1},
		{col - 1, row}, {col + 1, row},
		{col - 1, row + 1}, {col, row + 1}, {col + 1, row + 1},
	}
}
