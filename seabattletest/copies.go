package seabattletest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
)

// checkCopies makes the game again from its save, and a view and a chart from
// JSON. That is slow, so it takes one of each at random.
func (g *modelled) checkCopies(rng *rand.Rand) error {
	var save bytes.Buffer
	if err := g.Save(&save); err != nil {
		return err
	}
	if loaded, err := seabattle.Load(&save, g.Variant()); err != nil || !loaded.Equal(g.Game) {
		return errors.Join(errors.New("the game does not load as it was saved"), err)
	}
	view := g.View([]seabattle.Player{seabattle.Nobody, seabattle.First, seabattle.Second}[rng.IntN(3)])
	decodeView := decode[seabattle.View]
	if rng.IntN(3) == 0 {
		decodeView = func(data []byte) (*seabattle.View, error) {
			loaded, err := seabattle.LoadView(bytes.NewReader(data), g.Variant())
			return &loaded, err
		}
	}
	if err := survivesJSON(view, decodeView, (*seabattle.View).Equal); err != nil {
		return fmt.Errorf("the view of %v: %w", view.Player(), err)
	}
	owner := players[rng.IntN(2)]
	if err := survivesJSON(view.ChartOf(owner), decode[seabattle.Chart], (*seabattle.Chart).Equal); err != nil {
		return fmt.Errorf("the chart of %v's board: %w", owner, err)
	}
	return nil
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
	pair.untilReload = rng.IntN(2 * len(g.moves))
	for _, m := range g.moves {
		if err := pair.play(m); err != nil {
			return fmt.Errorf("between two honest sides, %q: %w", m, err)
		}
	}
	for _, p := range players {
		if !pair.sides[p].View().Equal(g.View(p)) {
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
