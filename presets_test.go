package seabattle_test

import (
	"fmt"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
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
		testutil.Same(t, "by name", sb.MustPreset(strings.ToUpper(v.Name())), v)
	}
	testutil.Same(t, "presets", got, []string{
		"classic 10×10 apart show-sunk AgainAfterHit: 4×1 3×2 2×3 1×4",
		"corners 10×10 corners-may-touch show-sunk AgainAfterHit: 4×1 3×2 2×3 1×4",
		"bent 10×10 apart show-sunk AgainAfterHit: 4×1bent 3×2bent 2×3 1×4",
		"torpedo-boats 10×10 apart show-sunk AgainAfterHit: 1×10",
		"carrier 15×15 apart show-sunk AgainAfterHit: 5×1 4×2 3×3 2×4 1×5",
		"mines 10×10 apart show-sunk AgainAfterHit: 4×1 3×2 2×3 1×4 1×1(mine false false DiscloseShip)",
		"minefield 16×16 apart show-sunk AgainAfterHit: 5×1 4×2 3×3 2×4 1×5 " +
			"1×3(mine false false DiscloseShip) 1×1(minesweeper false false DiscloseMine)",
		"submarine 10×10 apart show-sunk AgainAfterHit: 4×1 3×2 2×3 1×4 1×1(submarine true false DyingShot)",
		"flying-dutchman 20×20 apart show-sunk AgainAfterHit: 5×1joined(ship false true <nil>)",
		"milton-bradley 10×10 may-touch name-hits OneShotEach: 5×1 4×1 3×1 3×1 2×1",
		"salvo 10×10 may-touch name-hits SalvoPerShip: 5×1 4×1 3×1 3×1 2×1",
	})
	testutil.Refused(t, testutil.ErrorOf(sb.Preset("chess")), sb.ErrArgument, "chess", "milton-bradley")
	testutil.Same(t, "zero rules", variant(sb.Rules{Name: "classic"}), sb.Classic())
}

func TestFlyingDutchman_HasFiveToEightDecks(t *testing.T) {
	testutil.Same(t, "five", sb.Must(sb.FlyingDutchman(5)), sb.MustPreset("flying-dutchman"))
	testutil.Same(t, "eight", sb.Must(sb.FlyingDutchman(8)).Fleet()[0].Size, 8)
	testutil.Refused(t, testutil.ErrorOf(sb.FlyingDutchman(4)), sb.ErrRules)
	testutil.Refused(t, testutil.ErrorOf(sb.FlyingDutchman(9)), sb.ErrRules)
}

func TestHousePresets(t *testing.T) {
	var names []string
	for _, v := range sb.HousePresets() {
		names = append(names, v.Name())
		if sb.MustPreset(v.Name()) != v {
			t.Errorf("Preset does not find %v", v)
		}
	}
	testutil.Same(t, "names", names, []string{
		"blind-salvo", "near-miss", "arsenal", "planes", "archipelago", "handicap",
	})
	testutil.Same(t, "traditional presets", len(sb.Presets()), 11)
	land := cells("I2 J2 C3 D3 J3 C4 F6 G6 F7 G7 J9 B10 C10 J10 K10")
	testutil.Same(t, "land", sb.MustPreset("archipelago").Land(), land)
	plane := sb.MustPreset("planes").Fleet()[0]
	testutil.Same(t, "plane", plane.Outlines, [][]sb.Coord{cells("C1 A2-E2 C3 B4-D4")})
	testutil.Same(t, "its vital cell", plane.Vital, cells("C1"))
	testutil.Same(t, "directions of a plane", len(sb.MustPreset("planes").Orientations("plane")), 4)
	var abilities []string
	for _, a := range sb.MustPreset("arsenal").Abilities() {
		abilities = append(abilities, fmt.Sprint(a.Name, " ", a.Needs, " ", a.Stock))
	}
	testutil.Same(t, "arsenal", abilities, []string{
		"cross carrier 2", "bomb battleship 1", "strafe destroyer 2", "torpedo submarine 2", "sonar submarine 3",
	})
}

func TestPresets_AreWhatNewVariantMakes(t *testing.T) {
	for _, preset := range append(sb.Presets(), sb.HousePresets()...) {
		checked := variant(preset.Rules())
		for _, p := range []sb.Player{sb.First, sb.Second} {
			testutil.Same(t, preset.Name(), preset.For(p), checked.For(p))
			testutil.Same(t, preset.Name()+" rules", preset.For(p).Rules(), checked.For(p).Rules())
		}
	}
}
