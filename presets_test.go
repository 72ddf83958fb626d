package seabattle_test

import (
	"fmt"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
)

func TestPresets_FollowTradition(t *testing.T) {
	var got []string
	for _, v := range sb.Presets() {
		text := fmt.Sprintf("%v %v %v %T:", v, v.Spacing(), v.Answers(), v.Rules().Turns)
		for _, c := range v.Fleet() {
			text += fmt.Sprintf(" %d×%d", c.Size, c.Count)
			if c.Shape != sb.Straight {
				text += c.Shape.String()
			}
			if c.Special() {
				text += fmt.Sprintf("(%v %t %t %T)", c.Role, c.MayTouch, c.Moves, c.Effect)
			}
		}
		got = append(got, strings.ReplaceAll(text, "seabattle.", ""))
		same(t, "by name", preset(strings.ToUpper(v.Name())), v)
	}
	same(t, "presets", got, []string{
		"classic 10×10 apart show-sunk AgainAfterHit: 4×1 3×2 2×3 1×4",
		"corners 10×10 corners-may-touch show-sunk AgainAfterHit: 4×1 3×2 2×3 1×4",
		"bent 10×10 apart show-sunk AgainAfterHit: 4×1bent 3×2bent 2×3 1×4",
		"torpedo-boats 10×10 apart show-sunk AgainAfterHit: 1×10",
		"carrier 15×15 apart show-sunk AgainAfterHit: 5×1 4×2 3×3 2×4 1×5",
		"mines 10×10 apart show-sunk AgainAfterHit: 4×1 3×2 2×3 1×4 1×1(mine false false DiscloseShip)",
		"minefield 16×16 apart show-sunk AgainAfterHit: 5×1 4×2 3×3 2×4 1×5 1×3(mine false false DiscloseShip) 1×1(minesweeper false false DiscloseMine)",
		"submarine 10×10 apart show-sunk AgainAfterHit: 4×1 3×2 2×3 1×4 1×1(submarine true false DyingShot)",
		"flying-dutchman 20×20 apart show-sunk AgainAfterHit: 5×1joined(ship false true <nil>)",
		"milton-bradley 10×10 may-touch name-hits OneShotEach: 5×1 4×1 3×1 3×1 2×1",
		"salvo 10×10 may-touch name-hits SalvoPerShip: 5×1 4×1 3×1 3×1 2×1",
	})
	refused(t, errorOf(sb.Preset("chess")), sb.ErrArgument, "chess", "milton-bradley")
	same(t, "zero rules", variant(sb.Rules{Name: "classic"}), sb.Classic())
}

func TestFlyingDutchman_HasFiveToEightDecks(t *testing.T) {
	same(t, "five", must(sb.FlyingDutchman(5)), preset("flying-dutchman"))
	same(t, "eight", must(sb.FlyingDutchman(8)).Fleet()[0].Size, 8)
	refused(t, errorOf(sb.FlyingDutchman(4)), sb.ErrRules)
	refused(t, errorOf(sb.FlyingDutchman(9)), sb.ErrRules)
}

func TestHousePresets(t *testing.T) {
	var names []string
	for _, v := range sb.HousePresets() {
		if names = append(names, v.Name()); sb.MustPreset(v.Name()) != v {
			t.Errorf("Preset does not find %v", v)
		}
	}
	same(t, "names", names, []string{"blind-salvo", "near-miss", "arsenal", "planes", "archipelago", "handicap"})
	same(t, "traditional presets", len(sb.Presets()), 11)
	same(t, "land", len(preset("archipelago").Land()), 15)
	same(t, "directions of a plane", len(preset("planes").Orientations("plane")), 4)
	var abilities []string
	for _, a := range preset("arsenal").Abilities() {
		abilities = append(abilities, fmt.Sprint(a.Name, " ", a.Needs, " ", a.Stock))
	}
	same(t, "arsenal", abilities, []string{"cross carrier 2", "bomb battleship 1", "strafe destroyer 2", "torpedo submarine 2", "sonar submarine 3"})
}
