package seabattletest

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/seabattletest/internal/refmodel"
)

// twins are two games that differ only in the board hidden from one player.
type twins struct {
	a, b    *modelled
	curious seabattle.Player
}

// secrecy plays the same moves in two games for as long as their models would
// have the same said aloud.
func (c checker) secrecy() error {
	t, err := c.twins()
	if err != nil {
		return err
	}
	for {
		if err := t.compare(c.anyMove(t.a.Turn()), c.timesPerBoard(2)); err != nil {
			return fmt.Errorf("after move %d: %w", t.a.MoveCount(), err)
		}
		if t.a.over() {
			return nil
		}
		alike, err := t.step(c)
		if err != nil {
			return fmt.Errorf("move %d: %w", t.a.MoveCount(), err)
		}
		if !alike {
			return nil
		}
	}
}

func (c checker) twins() (t twins, err error) {
	t.a, err = c.startAtRandom()
	if err != nil {
		return t, err
	}
	t.curious = players[c.rng.IntN(2)]
	other := t.a.boards[t.curious.Opponent()].Clone()
	pieces := other.Pieces()
	for _, i := range c.rng.Perm(len(pieces))[:min(2, len(pieces))] {
		if _, err := other.Remove(pieces[i].Cells[0]); err != nil {
			return t, err
		}
	}
	boards := maps.Clone(t.a.boards)
	if other.Fill(c.rng) == nil {
		boards[t.curious.Opponent()] = other
	}
	t.b, err = c.start(boards)
	return t, err
}

// compare checks all that the curious player and a spectator can get at, with
// a move that they might try.
func (t twins) compare(probe seabattle.Move, thorough bool) error {
	for _, p := range []seabattle.Player{t.curious, seabattle.Nobody} {
		a, b := t.a.View(p), t.b.View(p)
		hidden := t.curious.Opponent()
		gridsDiffer := thorough && !reflect.DeepEqual(a.Grid(hidden), b.Grid(hidden))
		if gridsDiffer || !a.Equal(b) {
			return fmt.Errorf("the views of %v differ", p)
		}
		if thorough && !reflect.DeepEqual(summaryOf(a, hidden), summaryOf(b, hidden)) {
			return fmt.Errorf("the views of %v give different scores, supplies, abilities or ships left", p)
		}
		if thorough || a.Turn().Action != seabattle.Shoot {
			jsonA, errA := a.MarshalJSON()
			jsonB, errB := b.MarshalJSON()
			if errA != nil || errB != nil || !bytes.Equal(jsonA, jsonB) {
				return errors.Join(fmt.Errorf("the views of %v differ as JSON", p), errA, errB)
			}
		}
	}
	probe.Player = t.curious
	_, errA := t.a.Clone().Play(probe)
	_, errB := t.b.Clone().Play(probe)
	if !reflect.DeepEqual(errA, errB) {
		return fmt.Errorf("%q gets %q in one game, and %q in the other", probe, fmt.Sprint(errA), fmt.Sprint(errB))
	}
	return nil
}

// summary is what a view works out about a player, beside the grid.
type summary struct {
	standing  standing
	abilities []seabattle.Ability
	remaining []seabattle.Remaining
}

func summaryOf(view seabattle.View, p seabattle.Player) summary {
	return summary{standingIn(view, p), view.Abilities(p), view.Remaining(p)}
}

// step makes a move in both games, and reports whether they are still alike.
func (t twins) step(c checker) (alike bool, err error) {
	moveA, moveB, err := t.choose(c)
	if err != nil || !t.b.legal(moveB) {
		return false, err
	}
	a, errA := t.a.try(moveA)
	b, errB := t.b.try(moveB)
	if err := errors.Join(errA, errB); err != nil {
		return false, err
	}
	for i := range max(len(a), len(b)) {
		eventA, eventB := eventAt(a, i), eventAt(b, i)
		switch {
		case reflect.DeepEqual(eventA, eventB):
		case onlyAnswersDiffer(eventA, eventB), eventA.Kind == seabattle.Sank, eventB.Kind == seabattle.Sank:
			return false, nil // try has checked that each tells no more than it must
		default:
			return false, fmt.Errorf("with the same said before, one game reports %v, and the other %v", a, b)
		}
	}
	return true, nil
}

// eventAt returns the zero event past the end of the list.
func eventAt(events []seabattle.Event, i int) seabattle.Event {
	if i >= len(events) {
		return seabattle.Event{}
	}
	return events[i]
}

func onlyAnswersDiffer(a, b seabattle.Event) bool {
	a.Shot, b.Shot = seabattle.Shot{At: a.Shot.At}, seabattle.Shot{At: b.Shot.At}
	a.Flight.Voided, b.Flight.Voided = nil, nil
	a.Reading.Count, b.Reading.Count = 0, 0
	return reflect.DeepEqual(a, b)
}

// choose picks a move for each game that sounds the same, if it can.
func (t twins) choose(c checker) (a, b seabattle.Move, err error) {
	turn := t.a.Turn()
	a, err = t.a.View(turn.Player).RandomMove(c.rng)
	if err != nil {
		return a, b, err
	}
	fleetA, fleetB := t.hiddenFleets()
	var common []seabattle.Coord
	switch mine := turn.Player == t.curious; {
	case !mine && turn.Action == seabattle.Relocate:
		if c.rng.IntN(3) == 0 {
			return a, turn.Move(), nil // whether a ship moved at all is secret too
		}
		b, err = t.b.View(turn.Player).RandomMove(c.rng)
		return a, b, err
	case !mine && turn.Action == seabattle.Disclose:
		secrets := fleetB.Secrets(turn.Secret)
		onlyInA := func(at seabattle.Coord) bool { return !slices.Contains(secrets, at) }
		common = slices.DeleteFunc(fleetA.Secrets(turn.Secret), onlyInA)
	case mine && a.Action == seabattle.Shoot:
		if c.Rules.Answering != nil {
			if cells := t.hiddenDifference(c, turn); cells != nil {
				return turn.Move(cells...), turn.Move(cells...), nil
			}
		}
		common = sameAnswers(fleetA, fleetB, c.rng.Perm, turn.Shots)
	}
	if len(common) > 0 && len(common) >= turn.CellCount() {
		a.Cells = common[:turn.CellCount()]
	}
	return a, a, nil
}

// hiddenFleets returns the fleet that the curious player cannot see, in each game.
func (t twins) hiddenFleets() (a, b *refmodel.Fleet) {
	return t.a.fleets[t.curious.Opponent()], t.b.fleets[t.curious.Opponent()]
}

// hiddenDifference looks for shots that strike the two fleets differently, and yet
// are answered alike: the case that a rule which withholds answers must keep secret.
func (t twins) hiddenDifference(c checker, turn seabattle.Turn) []seabattle.Coord {
	const tries = 4
	a, b := t.hiddenFleets()
	differ := slices.DeleteFunc(a.Unfired(), func(at seabattle.Coord) bool { return sameAnswer(a, b, at) })
	for range min(tries, len(differ)) {
		c.rng.Shuffle(len(differ), func(i, j int) { differ[i], differ[j] = differ[j], differ[i] })
		cells := slices.Clone(differ[:min(2, len(differ), turn.Shots)])
		cells = append(cells, sameAnswers(a, b, c.rng.Perm, turn.Shots-len(cells))...)
		reportA, errA := t.a.Clone().Play(turn.Move(cells...))
		reportB, errB := t.b.Clone().Play(turn.Move(cells...))
		if errA == nil && errB == nil && reportA.Equal(reportB) {
			return cells
		}
	}
	return nil
}

func sameAnswer(a, b *refmodel.Fleet, at seabattle.Coord) bool {
	x, y := a.Answer(at), b.Answer(at)
	return x.Result == y.Result && x.Class == y.Class && slices.Equal(x.Wreck, y.Wreck)
}

// sameAnswers picks up to n random cells at which two fleets answer alike.
func sameAnswers(a, b *refmodel.Fleet, shuffle func(int) []int, n int) (cells []seabattle.Coord) {
	unfired := a.Unfired()
	for _, i := range shuffle(len(unfired)) {
		if at := unfired[i]; len(cells) < n && sameAnswer(a, b, at) {
			cells = append(cells, at)
		}
	}
	return cells
}
