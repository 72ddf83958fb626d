package seabattletest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/seabattle/seabattle"
)

// checkCopies makes the game, its views and its charts again in every way there is.
func (g *modelled) checkCopies() error {
	var save bytes.Buffer
	if err := g.Save(&save); err != nil {
		return err
	}
	if loaded, err := seabattle.Load(&save, g.Variant()); err != nil || !loaded.Equal(g.Game) {
		return errors.Join(errors.New("the game does not load as it was saved"), err)
	}
	for _, p := range append([]seabattle.Player{seabattle.Nobody}, players...) {
		if err := survivesJSON(g.View(p), new(seabattle.View), (*seabattle.View).Equal); err != nil {
			return fmt.Errorf("the view of %v: %w", p, err)
		}
	}
	if g.Variant().Rules().Answering != nil || len(g.Variant().Abilities()) > 0 {
		data, _ := json.Marshal(g.View(seabattle.First))
		if loaded, err := seabattle.LoadView(bytes.NewReader(data), g.Variant()); err != nil || !loaded.Equal(g.View(seabattle.First)) {
			return errors.Join(errors.New("a view does not load with its hooks"), err)
		}
	}
	for _, p := range players {
		if err := survivesJSON(g.View(p).Chart(), new(seabattle.Chart), (*seabattle.Chart).Equal); err != nil {
			return fmt.Errorf("the chart of %v: %w", p, err)
		}
	}
	return nil
}

func survivesJSON[T, P any](value T, into P, equal func(P, T) bool) error {
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err == nil && !equal(into, value) {
		return errors.New("it comes back changed from JSON")
	}
	return err
}

// checkSides plays the game's moves again with no referee, between two honest
// sides. One of them is saved and loaded on the way.
func (g *modelled) checkSides(rng *rand.Rand) error {
	sides := map[seabattle.Player]*seabattle.Side{}
	for _, p := range players {
		side, err := seabattle.NewSide(g.boards[p], p)
		if err != nil {
			return err
		}
		sides[p] = side
	}
	untilSave := rng.IntN(2 * len(g.moves))
	for _, m := range g.moves {
		mail, _, err := sides[m.Player].Play(m)
		for ; err == nil && len(mail) > 0; untilSave-- {
			to := mail[0].From.Opponent()
			if untilSave == 0 {
				if sides[to], err = reload(sides[to]); err != nil {
					break
				}
			}
			var replies []seabattle.Message
			replies, _, err = sides[to].Receive(mail[0])
			mail = append(mail[1:], replies...)
		}
		if err != nil {
			return fmt.Errorf("between two honest sides, %q: %w", m, err)
		}
	}
	for _, p := range players {
		if !sides[p].View().Equal(g.View(p)) {
			return fmt.Errorf("the side of %v ends with another view than the game gives", p)
		}
	}
	return nil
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
