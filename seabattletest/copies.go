package seabattletest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
)

// checkCopies makes the game again in each way that the library offers, and a view
// and a chart from JSON. That is slow, so it takes one of each at random.
func (g *modelled) checkCopies(rng *rand.Rand) error {
	ways := []struct {
		name string
		copy func() (*seabattle.Game, error)
	}{
		{"its save", g.copyBySave},
		{"its notation", g.copyByNotation},
		{"Undo", g.copyByUndo},
		{"Suppose", func() (*seabattle.Game, error) { return g.copyBySuppose(players[rng.IntN(2)]) }},
	}
	for _, way := range ways {
		if copied, err := way.copy(); err != nil || !copied.Equal(g.Game) {
			return errors.Join(fmt.Errorf("the game does not come back the same from %s", way.name), err)
		}
	}
	view := g.View([]seabattle.Player{seabattle.Nobody, seabattle.First, seabattle.Second}[rng.IntN(3)])
	if err := g.checkViewCopy(view, rng.IntN(3) == 0); err != nil {
		return fmt.Errorf("the view of %v: %w", view.Player(), err)
	}
	owner := players[rng.IntN(2)]
	if err := survivesJSON(view.ChartOf(owner), decode[seabattle.Chart], (*seabattle.Chart).Equal); err != nil {
		return fmt.Errorf("the chart of %v's board: %w", owner, err)
	}
	return nil
}

func (g *modelled) copyBySave() (*seabattle.Game, error) {
	var save bytes.Buffer
	if err := g.Save(&save); err != nil {
		return nil, err
	}
	return seabattle.Load(&save, g.Variant())
}

func (g *modelled) copyByNotation() (*seabattle.Game, error) {
	return seabattle.ParseGame(g.Notation(), g.Variant())
}

// copyByUndo takes the last move back, and makes it again.
func (g *modelled) copyByUndo() (*seabattle.Game, error) {
	copied := g.Clone()
	if len(g.moves) == 0 {
		return copied, nil
	}
	if err := copied.Undo(); err != nil {
		return nil, err
	}
	_, err := copied.Play(g.moves[len(g.moves)-1])
	return copied, err
}

// copyBySuppose adds the enemy's true board and flights to a player's view.
func (g *modelled) copyBySuppose(p seabattle.Player) (*seabattle.Game, error) {
	enemy := g.boards[p.Opponent()].Clone()
	var flights []seabattle.Flight
	for e := range g.View(p.Opponent()).Events() {
		if e.Kind == seabattle.Flew && e.Player == p.Opponent() {
			flights = append(flights, e.Flight)
		}
	}
	enemy.SupposeFlights(flights...)
	return seabattle.Suppose(g.View(p), enemy)
}

// checkViewCopy reads a view back from JSON, with or without the code of its hooks.
func (g *modelled) checkViewCopy(view seabattle.View, withHooks bool) error {
	decodeView := decode[seabattle.View]
	if withHooks {
		decodeView = func(data []byte) (*seabattle.View, error) {
			loaded, err := seabattle.LoadView(bytes.NewReader(data), g.Variant())
			return &loaded, err
		}
	}
	return survivesJSON(view, decodeView, func(copied *seabattle.View, view seabattle.View) bool {
		return showSame(*copied, view)
	})
}

// showSame is Equal, and also compares what views work out when they are asked.
func showSame(a, b seabattle.View) bool {
	for _, p := range players {
		if standingIn(a, p) != standingIn(b, p) || !slices.EqualFunc(a.Abilities(p), b.Abilities(p), sameStock) {
			return false
		}
	}
	return a.Equal(b)
}

func decode[T any](data []byte) (*T, error) {
	value := new(T)
	return value, json.Unmarshal(data, value)
}

func survivesJSON[T json.Marshaler, P any](value T, decode func([]byte) (P, error), equal func(P, T) bool) error {
	data, err := value.MarshalJSON()
	if err != nil {
		return err
	}
	decoded, err := decode(data)
	if err == nil && !equal(decoded, value) {
		return errors.New("it comes back changed from JSON")
	}
	return err
}

// checkSides plays the game's moves again with no referee, between two honest
// sides. One of them is saved and loaded on the way.
func (g *modelled) checkSides(rng *rand.Rand) error {
	pair := sidePair{sides: map[seabattle.Player]*seabattle.Side{}}
	for _, p := range players {
		side, err := seabattle.NewSide(g.boards[p], p)
		if err != nil {
			return err
		}
		pair.sides[p] = side
	}
	pair.untilReload = rng.IntN(2*len(g.moves) + 1)
	for _, m := range g.moves {
		if err := pair.play(m); err != nil {
			return fmt.Errorf("between two honest sides, %q: %w", m, err)
		}
	}
	for _, p := range players {
		if !showSame(pair.sides[p].View(), g.View(p)) {
			return fmt.Errorf("the side of %v ends with another view than the game gives", p)
		}
	}
	return nil
}

type sidePair struct {
	sides       map[seabattle.Player]*seabattle.Side
	untilReload int // messages to deliver before a side is saved and loaded
}

// play makes a move, and delivers all the messages that follow from it.
func (p *sidePair) play(m seabattle.Move) error {
	queue, _, err := p.sides[m.Player].Play(m)
	for err == nil && len(queue) > 0 {
		var replies []seabattle.Message
		replies, err = p.deliver(queue[0])
		queue = append(queue[1:], replies...)
	}
	return err
}

func (p *sidePair) deliver(m seabattle.Message) (replies []seabattle.Message, err error) {
	to := m.From.Opponent()
	if p.untilReload == 0 {
		p.sides[to], err = reload(p.sides[to])
		if err != nil {
			return nil, err
		}
	}
	p.untilReload--
	replies, _, err = p.sides[to].Receive(m)
	return replies, err
}

func reload(side *seabattle.Side) (*seabattle.Side, error) {
	var save bytes.Buffer
	if err := side.Save(&save); err != nil {
		return nil, err
	}
	loaded, err := seabattle.LoadSide(&save, side.Variant())
	if err != nil || !loaded.Equal(side) {
		return nil, errors.Join(errors.New("a side does not load as it was saved"), err)
	}
	return loaded, nil
}
