package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

// noReply is a turn rule under which only the first player fires, so that every
// game shows how many shots a whole fleet takes.
type noReply struct{ Shots int }

func (n noReply) NextTurn(seabattle.Record) (seabattle.Player, int) { return seabattle.First, n.Shots }

// practiceVariant is v with no reply, and with salvos as large as its first.
func practiceVariant(v *seabattle.Variant) (*seabattle.Variant, error) {
	v, err := withoutLimits(v)
	if err != nil {
		return nil, err
	}
	first, firstErr := seabattle.RandomBoard(v.For(seabattle.First), nil)
	second, secondErr := seabattle.RandomBoard(v.For(seabattle.Second), nil)
	if err := cmp.Or(firstErr, secondErr); err != nil {
		return nil, err
	}
	g, err := seabattle.NewGame(first, second)
	if err != nil {
		return nil, err
	}
	rules := v.Rules()
	rules.Turns = noReply{g.Turn().Shots}
	return seabattle.NewVariant(rules)
}

// withoutLimits leaves out the rules that would stop the shooter or give the other player
// a turn, and the abilities that only a supply could pay for.
func withoutLimits(v *seabattle.Variant) (*seabattle.Variant, error) {
	rules := v.Rules()
	rules.Rounds = false
	rules.Ending = nil
	rules.Supply = seabattle.Supply{}
	rules.Abilities = slices.DeleteFunc(rules.Abilities, func(a seabattle.Ability) bool { return a.CostOf(1) > 0 })
	return seabattle.NewVariant(rules)
}

// practise counts what s needs to sink each of a hider's fleets, and times its moves.
// Where the players' fleets differ, it sinks the second.
func (a *arena) practise(
	ctx context.Context, s shooter, h hider, lessons int, count func(*seabattle.Game) int,
) (counts sample, clock *stopwatch, err error) {
	v, err := practiceVariant(a.variant)
	if err != nil {
		return nil, nil, err
	}
	clock = new(stopwatch)
	maker := a.entrant(s, h, lessons, clock)
	_, err = a.play(ctx, fmt.Sprintf("%v against %v, shots", s, h), bot.Match{
		Variant: v,
		Bots:    [2]bot.Maker{maker, maker}, // whichever is second only hides
		Games:   a.games,
		Watch:   func(_ int, g *seabattle.Game) { counts = append(counts, count(g)) },
	})
	return counts, clock, err
}

// noteSecondFleet says which fleet is sunk in practice, if there is a choice.
func noteSecondFleet(out io.Writer, v *seabattle.Variant) {
	if !v.For(seabattle.First).Equal(v.For(seabattle.Second)) {
		fmt.Fprintf(out, "in %v, the fleet to sink is the second player's\n", v)
	}
}

func shotsFired(g *seabattle.Game) (shots int) {
	for e := range g.Events() {
		if e.Kind == seabattle.Fired {
			shots++
		}
	}
	return shots
}

func turnsTaken(g *seabattle.Game) (turns int) {
	last := 0
	for e := range g.Events() {
		if e.Seq > last && (e.Kind == seabattle.Fired || e.Kind == seabattle.Used) {
			turns++
			last = e.Seq
		}
	}
	return turns
}
