package seabattletest

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
)

// Variants generates small mixtures of all the traditional rules: any spacing,
// answers, shapes and turns, with mines, minesweepers, submarines and ships
// that move. Each has room for its fleet.
func Variants() *rapid.Generator[*seabattle.Variant] { return variantsOf(drawRules) }

// CustomVariants is Variants with placement, turn and end rules and effects that
// are not built in, for testing that a bot or a front end assumes nothing about them.
func CustomVariants() *rapid.Generator[*seabattle.Variant] { return variantsOf(drawCustomRules) }

// HouseVariants generates small variants with at least one house rule: abilities,
// an answer rule, land, a vital cell or a second fleet. They come alone, and mixed
// with each other and with all of CustomVariants. Some move and answer rules are
// not built in. Place each fleet by [seabattle.Variant.For].
func HouseVariants() *rapid.Generator[*seabattle.Variant] { return variantsOf(drawHouseRules) }

func variantsOf(draw func(*rapid.T) seabattle.Rules) *rapid.Generator[*seabattle.Variant] {
	return rapid.Custom(func(t *rapid.T) *seabattle.Variant {
		rules := draw(t)
		for rules.Width+rules.Height < seabattle.MaxSide {
			if v, err := seabattle.NewVariant(rules); err == nil && roomy(v) && (rules.SecondFleet == nil || roomy(v.For(seabattle.Second))) {
				return v
			}
			if rules.Width++; rules.Width > rules.Scheme.Columns() {
				rules.Scheme = seabattle.Latin
			}
			rules.Height++
		}
		t.Fatalf("seabattletest: no board has room for %+v", rules)
		return nil
	})
}

// roomy reports whether a layout is easy to find, so that one is found on any seed.
func roomy(v *seabattle.Variant) bool {
	decks, slack := 0, 2*len(v.Land()) // land also cuts the water into small parts
	for _, c := range v.Fleet() {
		decks += c.Size * c.Count
		if c.Shape == seabattle.Joined && c.Size > 1 {
			slack += c.Size * c.Count // it is grown last and by luck, in the room that is left
		}
	}
	if v.Spacing() != seabattle.MayTouch {
		decks *= 2
	}
	if decks+slack > v.Width()*v.Height() {
		return false
	}
	_, err := seabattle.RandomBoard(v, seeded(0))
	return err == nil
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func oneOf[T any](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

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
			seabattle.AgainAfterHit{}, seabattle.Salvo{Shots: 3}, seabattle.OneShotEach{}, seabattle.SalvoPerShip{}, seabattle.Salvo{Shots: 7}),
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
		Shape: oneOf(t, "shape", seabattle.Straight, seabattle.Bent, seabattle.Straight, seabattle.Listed, seabattle.Straight, seabattle.Joined),
	}
	if c.Shape == seabattle.Listed {
		for range rapid.IntRange(1, 2).Draw(t, "outlines") {
			c.Outlines = append(c.Outlines, drawOutline(t, c.Size))
		}
	}
	switch oneOf(t, "special", "", "", "moves", "", "", "may touch") {
	case "moves":
		c.Moves, c.Count = true, 1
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

// Boards generates complete boards of a variant. Where the fleets differ, pass
// [seabattle.Variant.For] the board's player.
func Boards(v *seabattle.Variant) *rapid.Generator[*seabattle.Board] {
	return rapid.Custom(func(t *rapid.T) *seabattle.Board {
		b, err := seabattle.RandomBoard(v, seeded(rapid.Uint64().Draw(t, "seed")))
		if err != nil {
			t.Fatalf("seabattletest: %v", err)
		}
		return b
	})
}

// Games generates games of a variant at any stage from the start to the end,
// played at random.
func Games(v *seabattle.Variant) *rapid.Generator[*seabattle.Game] {
	return rapid.Custom(func(t *rapid.T) *seabattle.Game {
		first, second := Boards(v.For(seabattle.First)), Boards(v.For(seabattle.Second))
		g, err := seabattle.NewGame(first.Draw(t, "first"), second.Draw(t, "second"))
		if err != nil {
			t.Fatalf("seabattletest: %v", err)
		}
		rng := seeded(rapid.Uint64().Draw(t, "seed"))
		for g.Turn().Player != seabattle.Nobody && err == nil {
			var m seabattle.Move
			if m, err = g.View(g.Turn().Player).RandomMove(rng); err == nil {
				_, err = g.Play(m)
			}
		}
		if err == nil {
			// rapid favours small numbers, and most of interest happens late.
			moves := rapid.IntRange(0, g.MoveCount()).Draw(t, "moves")
			g, err = g.At(oneOf(t, "stage", moves, rng.IntN(g.MoveCount()+1), g.MoveCount()-moves))
		}
		if err != nil {
			t.Fatalf("seabattletest: %v", err)
		}
		return g
	})
}
