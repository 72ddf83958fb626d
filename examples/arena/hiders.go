package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

// hider is a way to place a fleet. To try a habit of your own, add it to hiders.
type hider struct {
	name  string
	place func(context.Context, *seabattle.Variant, *rand.Rand) (*seabattle.Board, error)
}

func (h hider) String() string { return h.name }

// hiders lists the bots' placements, and then some habits of people.
func hiders() []hider {
	var all []hider
	for _, p := range bot.Placements() {
		all = append(all, placementHider(p))
	}
	return append(all,
		habit("boats-inland", func(v *seabattle.Variant, cells []seabattle.Coord) bool {
			return len(cells) > 1 || fromEdge(v, cells[0]) > 0
		}),
		habit("boats-in-corners", func(v *seabattle.Variant, cells []seabattle.Coord) bool {
			at := cells[0]
			return len(cells) > 1 || min(at.Col, v.Width()-1-at.Col) < 2 && min(at.Row, v.Height()-1-at.Row) < 2
		}),
		habit("second-ring", func(v *seabattle.Variant, cells []seabattle.Coord) bool {
			return fromEdge(v, cells[0]) == 1
		}),
	)
}

func placementHider(p bot.Placement) hider {
	place := func(ctx context.Context, v *seabattle.Variant, rng *rand.Rand) (*seabattle.Board, error) {
		return bot.New(bot.Config{Placement: p}, rng).Place(ctx, v)
	}
	return hider{p.String(), place}
}

func fromEdge(v *seabattle.Variant, at seabattle.Coord) int {
	return min(at.Col, at.Row, v.Width()-1-at.Col, v.Height()-1-at.Row)
}

// habit moves each piece of a random board to a position that it likes, if one is free.
func habit(name string, likes func(*seabattle.Variant, []seabattle.Coord) bool) hider {
	return hider{name, func(_ context.Context, v *seabattle.Variant, rng *rand.Rand) (*seabattle.Board, error) {
		b, err := seabattle.RandomBoard(v, rng)
		if err != nil {
			return nil, err
		}
		for _, piece := range b.Pieces() {
			if _, err := b.Remove(piece.Cells[0]); err != nil {
				return nil, err
			}
			free, _ := b.Positions(piece.Class) // a ship with too many to list stays
			free = slices.DeleteFunc(free, func(cells []seabattle.Coord) bool { return !likes(v, cells) })
			if len(free) > 0 {
				piece.Cells = free[rng.IntN(len(free))]
			}
			if err := b.Place(piece.Class, piece.Cells...); err != nil {
				return nil, err
			}
		}
		return b, nil
	}}
}

// hiding is a shooter whose fleet a hider places.
type hiding struct {
	bot.Bot
	hider hider
	rng   *rand.Rand

	// Before its first move, the shooter is shown so many other boards of that hider.
	lessons int
	memory  *bot.Memory
}

// entrant gives the hider a generator of its own, so that all shooters meet the same fleets.
func (a *arena) entrant(s shooter, h hider, lessons int, clock *stopwatch) bot.Maker {
	return func(rng *rand.Rand) bot.Bot {
		own := rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64()))
		memory := new(bot.Memory)
		maker := clock.time(s.maker(bot.Config{Effort: a.effort, Memory: memory}))
		return &hiding{Bot: maker(rng), hider: h, rng: own, lessons: lessons, memory: memory}
	}
}

func (h *hiding) Place(ctx context.Context, v *seabattle.Variant) (*seabattle.Board, error) {
	return h.hider.place(ctx, v, h.rng)
}

func (h *hiding) Move(ctx context.Context, view seabattle.View) (seabattle.Move, error) {
	for ; h.lessons > 0; h.lessons-- {
		b, err := h.Place(ctx, view.Chart().Variant())
		if err == nil {
			err = h.memory.LearnBoard(b)
		}
		if err != nil {
			return seabattle.Move{}, err
		}
	}
	return h.Bot.Move(ctx, view)
}
