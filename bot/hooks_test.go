package bot_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

// lowerHalf is a placement rule that keeps pieces out of the top rows.
type lowerHalf struct{}

func (lowerHalf) CheckPlacement(v *seabattle.Variant, p seabattle.Piece) error {
	if p.Cells[0].Row < v.Height()/2 {
		return errors.New("too high")
	}
	return nil
}

// sent is the first player's view, as JSON.
func sent(v *seabattle.Variant) []byte {
	return seabattle.Must(json.Marshal(newGame(v, 1).View(seabattle.First)))
}

func TestExpertNeedsTheHooksOfADecodedView(t *testing.T) {
	for _, v := range []*seabattle.Variant{
		variantOf(seabattle.Rules{Fleet: seabattle.Ships(3, 2, 1), Placement: lowerHalf{}}),
		withAbility(seabattle.Ability{Name: "radar", Cells: 1, Stock: 1, Rule: radar{}}),
	} {
		var bare seabattle.View
		testutil.Same(t, "error", json.Unmarshal(sent(v), &bare), nil)
		expert := computer(bot.Expert, 1)
		for range 2 { // the second time too
			testutil.Refused(t, testutil.ErrorOf(expert.Move(t.Context(), bare)), seabattle.ErrCustomRule)
		}
		seabattle.Must(computer(bot.Hunter, 1).Move(t.Context(), bare)) // it asks no hook
		seabattle.Must(expert.Move(t.Context(), seabattle.Must(seabattle.LoadView(bytes.NewReader(sent(v)), v))))
	}
}

func TestExpertFiresOnlyWhereThePlacementRuleAllowsShips(t *testing.T) {
	v := variantOf(seabattle.Rules{Fleet: seabattle.Ships(3, 2, 1), Placement: lowerHalf{}})
	view := seabattle.Must(seabattle.LoadView(bytes.NewReader(sent(v)), v))
	cells := seabattle.Must(computer(bot.Expert, 1).Aim(t.Context(), view.Chart(), 30))
	if slices.ContainsFunc(cells, func(at seabattle.Coord) bool { return at.Row < 5 }) {
		t.Errorf("it fired at %v", cells)
	}
}

// cursed is a placement rule that panics at one position, which a random board seldom tries.
type cursed struct{}

func (cursed) CheckPlacement(_ *seabattle.Variant, p seabattle.Piece) error {
	if slices.Equal(p.Cells, []seabattle.Coord{at("E5"), at("F5")}) {
		panic("a curse")
	}
	return nil
}

func TestAPanicInAPlacementRuleIsNamed(t *testing.T) {
	v := variantOf(seabattle.Rules{Fleet: seabattle.Ships(2), Placement: cursed{}})
	_, err := computer(bot.Expert, 1).Aim(t.Context(), seabattle.NewChart(v), 1)
	testutil.Refused(t, err, seabattle.ErrHookPanic, "cursed", "a curse")
	for _, p := range []bot.Placement{bot.Perelman, bot.Mixed} {
		_, err := bot.New(bot.Config{Placement: p}, seed(1)).Place(t.Context(), v)
		testutil.Refused(t, err, seabattle.ErrHookPanic, "cursed", "a curse")
	}
}
