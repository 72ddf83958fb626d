package seabattletest

import (
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
)

// The traditional rules that Variants mixes.

func drawRules(t *rapid.T) seabattle.Rules {
	rules := drawBoardRules(t)
	rules.Fleet = drawFleet(t)
	return rules
}

func drawBoardRules(t *rapid.T) seabattle.Rules {
	return seabattle.Rules{
		Name:    "generated",
		Width:   oneOf(t, "width", 4, 5, 6, 3, 7, 2, 1, 13),
		Height:  oneOf(t, "height", 4, 5, 6, 3, 7, 2, 1, 10),
		Scheme:  oneOf(t, "scheme", seabattle.Schemes()...),
		Spacing: oneOf(t, "spacing", seabattle.Apart, seabattle.CornersMayTouch, seabattle.MayTouch),
		Answers: oneOf(t, "answers", seabattle.ShowSunk, seabattle.NameSunk, seabattle.NameHits, seabattle.SunkOnly),
		Turns: oneOf[seabattle.TurnRule](t, "turns",
			seabattle.AgainAfterHit{}, seabattle.Salvo{Shots: 3}, seabattle.OneShotEach{},
			seabattle.SalvoPerShip{}, seabattle.Salvo{Shots: 7}),
	}
}

func drawFleet(t *rapid.T) (fleet seabattle.Fleet) {
	for i := range rapid.IntRange(1, 3).Draw(t, "classes of ship") {
		fleet = append(fleet, drawShip(t, fmt.Sprintf("ship %c", 'a'+i)))
	}
	for _, role := range []seabattle.Role{seabattle.Mine, seabattle.Minesweeper, seabattle.Submarine} {
		c := seabattle.Class{Role: role, Count: oneOf(t, role.String()+"s", 0, 1, 0, 2)}
		if c.Count == 0 {
			continue
		}
		c.MayTouch = rapid.Bool().Draw(t, "may touch")
		if role == seabattle.Mine && oneOf(t, "missed turn", false, true, false) {
			c.Effect = seabattle.MissTurn{}
		}
		fleet = append(fleet, c)
	}
	return fleet
}

func drawShip(t *rapid.T, name string) seabattle.Class {
	c := seabattle.Class{
		Name:  name,
		Size:  oneOf(t, "size", 2, 3, 1, 4, 5),
		Count: oneOf(t, "count", 1, 2),
		Shape: oneOf(t, "shape", // half of the ships are straight
			seabattle.Straight, seabattle.Bent, seabattle.Straight,
			seabattle.Listed, seabattle.Straight, seabattle.Joined),
	}
	if c.Shape == seabattle.Listed {
		for range rapid.IntRange(1, 2).Draw(t, "outlines") {
			c.Outlines = append(c.Outlines, drawOutline(t, c.Size))
		}
	}
	switch oneOf(t, "special", "", "", "moves", "", "", "may touch") {
	case "moves":
		c.Moves = true
		c.Count = 1
	case "may touch":
		c.MayTouch = true
	}
	return c
}

func drawOutline(t *rapid.T, size int) []seabattle.Coord {
	outline := []seabattle.Coord{{}}
	for len(outline) < size {
		c := oneOf(t, "deck", outline...)
		step := oneOf(t, "step", [2]int{1, 0}, [2]int{0, 1}, [2]int{1, 1}, [2]int{-1, 1})
		for slices.Contains(outline, c) {
			c = seabattle.Coord{Col: c.Col + step[0], Row: c.Row + step[1]}
		}
		outline = append(outline, c)
	}
	return outline
}
