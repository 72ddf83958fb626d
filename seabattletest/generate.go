package seabattletest

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"github.com/seabattle/seabattle"
)

// Variants generates small variants that combine the traditional rules: any spacing,
// answers, shapes and turn rule, with mines, minesweepers, submarines and ships that
// move. The fleet of each variant fits on its board.
func Variants() *rapid.Generator[*seabattle.Variant] { return variantsOf(drawRules) }

// CustomVariants is like [Variants], but adds custom placement rules, turn rules, end
// rules and effects. Use it to test that a bot or a front end works with unknown hooks.
func CustomVariants() *rapid.Generator[*seabattle.Variant] { return variantsOf(drawCustomRules) }

// HouseVariants generates small variants with one or more house rules: abilities, an
// answer rule, land, a vital cell or a second fleet. A variant may also have the rules
// of [CustomVariants], and custom move rules and answer rules. Make each player's board
// from [seabattle.Variant.For].
func HouseVariants() *rapid.Generator[*seabattle.Variant] { return variantsOf(drawHouseRules) }

// DesignerVariants generates small variants with one or more of the rules for designers:
// rounds, a salvo by class, a supply, a chosen number of cells, a score, a turn limit or
// an ability that moves a ship. A variant may also have the rules of [HouseVariants], and
// custom score rules, end rules and move rules.
func DesignerVariants() *rapid.Generator[*seabattle.Variant] { return variantsOf(drawDesignerRules) }

// variantsOf draws rules, and enlarges their board until both fleets have room.
func variantsOf(draw func(*rapid.T) seabattle.Rules) *rapid.Generator[*seabattle.Variant] {
	return rapid.Custom(func(t *rapid.T) *seabattle.Variant {
		rules := draw(t)
		for rules.Width+rules.Height < seabattle.MaxSide {
			if v, err := seabattle.NewVariant(rules); err == nil && roomyForBoth(v) {
				return v
			}
			rules.Width++
			rules.Height++
			if rules.Width > rules.Scheme.Columns() {
				rules.Scheme = seabattle.Latin
			}
		}
		t.Fatalf("seabattletest: no board has room for %+v", rules)
		return nil
	})
}

func roomyForBoth(v *seabattle.Variant) bool {
	second := v.For(seabattle.Second)
	return roomy(v) && (second == v || roomy(second))
}

// roomy reports whether a layout is easy to find, so that one is found on any seed.
func roomy(v *seabattle.Variant) bool {
	decks := 0
	slack := 2 * len(v.Land()) // land also cuts the water into small parts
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

// Boards generates complete boards of a variant. If the players have different fleets,
// pass v.For(player).
func Boards(v *seabattle.Variant) *rapid.Generator[*seabattle.Board] {
	return rapid.Custom(func(t *rapid.T) *seabattle.Board {
		b, err := seabattle.RandomBoard(v, seeded(rapid.Uint64().Draw(t, "seed")))
		if err != nil {
			t.Fatalf("seabattletest: %v", err)
		}
		return b
	})
}

// Games generates games of a variant that are played with random moves. A game may be at
// any stage, from the start to the end.
func Games(v *seabattle.Variant) *rapid.Generator[*seabattle.Game] {
	return rapid.Custom(func(t *rapid.T) *seabattle.Game {
		first := Boards(v.For(seabattle.First)).Draw(t, "first")
		second := Boards(v.For(seabattle.Second)).Draw(t, "second")
		rng := seeded(rapid.Uint64().Draw(t, "seed"))
		g, err := playRandomGame(first, second, rng)
		if err != nil {
			t.Fatalf("seabattletest: %v", err)
		}
		// rapid favours small numbers, and most of interest happens late.
		moves := rapid.IntRange(0, g.MoveCount()).Draw(t, "moves")
		g, err = g.At(oneOf(t, "stage", moves, rng.IntN(g.MoveCount()+1), g.MoveCount()-moves))
		if err != nil {
			t.Fatalf("seabattletest: %v", err)
		}
		return g
	})
}

func playRandomGame(first, second *seabattle.Board, rng *rand.Rand) (*seabattle.Game, error) {
	g, err := seabattle.NewGame(first, second)
	if err != nil {
		return nil, err
	}
	for g.Turn().Player != seabattle.Nobody {
		m, err := g.View(g.Turn().Player).RandomMove(rng)
		if err != nil {
			return nil, err
		}
		if _, err := g.Play(m); err != nil {
			return nil, err
		}
	}
	return g, nil
}
