package seabattle_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

type secretive struct{ shots int }

func (s secretive) NextTurn(sb.Record) (sb.Player, int) { return sb.First, s.shots }

type funcRule func(sb.Record) sb.Verdict

func (f funcRule) Judge(r sb.Record) sb.Verdict { return f(r) }

func TestNewVariant_NamesTheField(t *testing.T) {
	one := func(c sb.Class) sb.Rules { return sb.Rules{Fleet: append(sb.Ships(2), c)} }
	for _, test := range []struct {
		rules       sb.Rules
		sentinel    error
		field, word string
	}{
		{sb.Rules{Width: -1}, sb.ErrRules, "Width", ""},
		{sb.Rules{Height: 65}, sb.ErrLimit, "Height", "64"},
		{sb.Rules{Name: strings.Repeat("x", 201)}, sb.ErrLimit, "Name", "200"},
		{sb.Rules{Name: "\xff"}, sb.ErrSyntax, "Name", "UTF-8"},
		{sb.Rules{Width: 11, Scheme: sb.Respublika}, sb.ErrRules, "Scheme", "ten columns"},
		{sb.Rules{Width: 29, Scheme: sb.Cyrillic}, sb.ErrRules, "Scheme", "28 columns"},
		{sb.Rules{Spacing: 3}, sb.ErrRules, "Spacing", ""},
		{sb.Rules{Answers: -1}, sb.ErrRules, "Answers", ""},
		{sb.Rules{Fleet: sb.Ships()}, sb.ErrRules, "Fleet", "no ship"},
		{sb.Rules{Fleet: sb.Fleet{{Role: sb.Mine, Count: 1}}}, sb.ErrRules, "Fleet", "no ship"},
		{sb.Rules{Fleet: make(sb.Fleet, 1025)}, sb.ErrLimit, "Fleet", "1024"},
		{sb.Rules{Turns: sb.Salvo{}}, sb.ErrRules, "Turns", "at least one shot"},
		{sb.Rules{Turns: &sb.Salvo{}}, sb.ErrRules, "Turns", "at least one shot"},
		{sb.Rules{Turns: (*sb.Salvo)(nil)}, sb.ErrRules, "Turns", "nil"},
		{sb.Rules{Turns: secretive{2}}, sb.ErrRules, "Turns", "export"},
		{sb.Rules{Ending: funcRule(nil)}, sb.ErrRules, "Ending", "plain data"},
		{one(sb.Class{Size: 11, Count: 1}), sb.ErrRules, "Fleet[1].Size", "does not fit"},
		{
			sb.Rules{Width: 2, Height: 2, Fleet: sb.Fleet{{Size: 5, Count: 1, Shape: sb.Joined}}},
			sb.ErrRules, "Fleet[0].Size", "does not fit",
		},
		{one(sb.Class{Size: 65, Count: 1}), sb.ErrLimit, "Fleet[1].Size", "64"},
		{one(sb.Class{Count: 1}), sb.ErrRules, "Fleet[1].Size", ""},
		{one(sb.Class{Size: 2, Count: 1, Role: sb.Mine}), sb.ErrRules, "Fleet[1].Size", "one cell"},
		{one(sb.Class{Size: 1}), sb.ErrRules, "Fleet[1].Count", ""},
		{one(sb.Class{Size: 1, Count: 1024}), sb.ErrLimit, "Fleet[1].Count", "1024"},
		{one(sb.Class{Size: 1, Count: math.MaxInt}), sb.ErrLimit, "Fleet[1].Count", "1024"},
		{one(sb.Class{Size: 3, Count: 2, Moves: true}), sb.ErrRules, "Fleet[1].Count", "class of its own"},
		{one(sb.Class{Role: sb.Mine, Count: 1, Moves: true}), sb.ErrRules, "Fleet[1].Moves", ""},
		{one(sb.Class{Name: "Destroyer", Size: 1, Count: 1}), sb.ErrRules, "Fleet[1].Name", "two classes"},
		{one(sb.Class{Name: " ", Size: 1, Count: 1}), sb.ErrRules, "Fleet[1].Name", "blank"},
		{one(sb.Class{Size: 1, Count: 1, Role: 9}), sb.ErrRules, "Fleet[1].Role", ""},
		{one(sb.Class{Size: 1, Count: 1, Shape: 9}), sb.ErrRules, "Fleet[1].Shape", ""},
		{one(sb.Class{Size: 3, Count: 1, Shape: sb.Listed}), sb.ErrRules, "Fleet[1].Outlines", ""},
		{
			one(sb.Class{Count: 1, Shape: sb.Bent, Outlines: [][]sb.Coord{cells("A1-A3")}}),
			sb.ErrRules, "Fleet[1].Outlines", "",
		},
		{
			one(sb.Class{Count: 1, Outlines: slices.Repeat([][]sb.Coord{cells("A1")}, 257)}),
			sb.ErrLimit, "Fleet[1].Outlines", "256",
		},
		{
			one(sb.Class{Count: 1, Outlines: [][]sb.Coord{cells("A1 A2 A4")}}),
			sb.ErrRules, "Fleet[1].Outlines[0]", "joined",
		},
		{
			one(sb.Class{Count: 1, Outlines: [][]sb.Coord{cells("A1 A2 A2")}}),
			sb.ErrRules, "Fleet[1].Outlines[0]", "different",
		},
		{
			one(sb.Class{Count: 1, Outlines: [][]sb.Coord{cells("A1-A3"), cells("A1")}}),
			sb.ErrRules, "Fleet[1].Outlines[1]", "3",
		},
	} {
		t.Run(test.field, func(t *testing.T) {
			_, err := sb.NewVariant(test.rules)
			testutil.Refused(t, err, test.sentinel, test.field, test.word)
			testutil.Same(t, "field", details(err).Field, test.field)
		})
	}
}

// islands is a placement rule with a parameter that could be shared by mistake.
type islands struct{ Cells []sb.Coord }

var errIsland = errors.New("that is an island")

func (i islands) CheckPlacement(_ *sb.Variant, p sb.Piece) error {
	if slices.ContainsFunc(p.Cells, func(c sb.Coord) bool { return slices.Contains(i.Cells, c) }) {
		return errIsland
	}
	return nil
}

func TestVariant_SharesNothing(t *testing.T) {
	rules := func() sb.Rules {
		return sb.Rules{
			Fleet:     sb.Fleet{{Name: "hook", Count: 1, Outlines: [][]sb.Coord{cells("A1 B1 A2")}}},
			Placement: islands{cells("E5")},
		}
	}
	given := rules()
	v := variant(given)
	for _, r := range []sb.Rules{given, v.Rules()} {
		r.Fleet[0].Count, r.Fleet[0].Outlines[0][0] = 9, cell("J10")
		r.Placement.(islands).Cells[0] = cell("A1")
	}
	class, _ := v.Class("hook")
	class.Outlines[0][0] = cell("J10")
	v.Fleet()[0].Outlines[0][0] = cell("J10")
	v.Orientations("hook")[0][0] = cell("J10")
	sb.Presets()[0] = nil

	testutil.Same(t, "rules", v.Rules(), variant(rules()).Rules())
	testutil.Same(t, "orientations", v.Orientations("hook"), variant(rules()).Orientations("hook"))
	testutil.Same(t, "first preset", sb.Presets()[0], sb.Classic())
}

type renamed struct{ islands }

func (renamed) HookName() string { return "islands" }

// Salvo is no built-in hook, whatever its name.
type Salvo struct{ sb.Salvo }

func (Salvo) HookName() string { return "salvo" }

func TestVariant_Equal(t *testing.T) {
	base := variant(sb.Rules{Placement: islands{cells("E5")}})
	for _, test := range []struct {
		a     *sb.Variant
		b     sb.Rules
		equal bool
	}{
		{base, sb.Rules{Placement: &islands{cells("E5")}}, true},
		{base, sb.Rules{Placement: renamed{islands{cells("E5")}}}, true},
		{base, sb.Rules{Placement: islands{cells("E6")}}, false},
		{base, sb.Rules{}, false},
		{sb.Classic(), sb.Rules{Name: "classic", Turns: sb.AgainAfterHit{}, Width: 10}, true},
		{sb.Classic(), sb.Rules{Name: "classic", Scheme: sb.Cyrillic}, false},
		{variant(sb.Rules{Turns: sb.Salvo{Shots: 2}}), sb.Rules{Turns: Salvo{sb.Salvo{Shots: 2}}}, false},
	} {
		testutil.Same(t, fmt.Sprintf("%+v", test.b), test.a.Equal(variant(test.b)), test.equal)
	}
}

func TestVariant_WithScheme(t *testing.T) {
	rules := sb.MustPreset("mines").Rules()
	rules.Scheme = sb.Respublika
	testutil.Same(t, "variant", sb.Must(sb.MustPreset("mines").WithScheme(sb.Respublika)), variant(rules))
	testutil.Same(t, "the preset's scheme", sb.MustPreset("mines").Scheme(), sb.Latin)
	_, err := sb.MustPreset("carrier").WithScheme(sb.Respublika)
	testutil.Refused(t, err, sb.ErrRules, "ten columns")
	testutil.Refused(t, testutil.ErrorOf(new(sb.Variant).WithScheme(sb.Latin)), sb.ErrArgument)
}

func TestVariant_Orientations(t *testing.T) {
	bent := sb.MustPreset("bent")
	// Four decks: 2 straight, 8 of the letter Г, the square, and 4 zigzags.
	for class, want := range map[string]int{"battleship": 15, "cruiser": 6, "torpedo boat": 1} {
		testutil.Same(t, class, len(bent.Orientations(class)), want)
	}
	long := variant(sb.Rules{Fleet: sb.Fleet{{Size: 5, Count: 1, Shape: sb.Bent}}})
	testutil.Same(t, "long ships stay straight", len(long.Orientations("carrier")), 2)
	onStrip := variant(sb.Rules{Height: 1, Fleet: sb.Ships(2)}).Orientations("destroyer")
	testutil.Same(t, "on a strip", onStrip, [][]sb.Coord{cells("A1 B1")})
	testutil.Same(t, "joined", sb.MustPreset("flying-dutchman").Orientations("flying dutchman"), nil)
}

func TestVariant_Halo(t *testing.T) {
	ship := sb.Piece{Class: "destroyer", Cells: cells("A1 B1")}
	testutil.Same(t, "apart", sb.Classic().Halo(ship), cells("C1 A2 B2 C2"))
	testutil.Same(t, "corners", sb.MustPreset("corners").Halo(ship), cells("C1 A2 B2"))
	testutil.Same(t, "touching", sb.MustPreset("milton-bradley").Halo(ship), nil)
	halo := sb.MustPreset("submarine").Halo(sb.Piece{Class: "submarine", Cells: cells("E5")})
	testutil.Same(t, "submarine", halo, nil)
}

func TestVariant_For(t *testing.T) {
	v := sb.MustPreset("handicap")
	first, second := v.For(sb.First), v.For(sb.Second)
	testutil.Same(t, "the first fleet", first.Fleet(), sb.Ships(4, 3, 3, 2, 2, 2, 1, 1))
	testutil.Same(t, "the second fleet", second.Fleet(), sb.Classic().Fleet())
	leadsBack := first == v && second.For(sb.First) == v && second.For(sb.Second) == second
	if !leadsBack || sb.Classic().For(sb.Second) != sb.Classic() {
		t.Error("For leads to another variant")
	}
	small := sb.Must(sb.RandomBoard(first, testutil.Rand(1)))
	full := sb.Must(sb.RandomBoard(second, testutil.Rand(1)))
	testutil.Refused(t, testutil.ErrorOf(sb.NewGame(small, small)), sb.ErrRules, "For(Second)")
	testutil.Refused(t, testutil.ErrorOf(sb.NewGame(full, full)), sb.ErrRules, "second player's fleet")
	testutil.Refused(t, testutil.ErrorOf(sb.NewSide(full, sb.First)), sb.ErrRules, "other player's fleet")

	var decoded sb.Board
	testutil.Refused(t, json.Unmarshal(sb.Must(json.Marshal(full)), &decoded), nil)
	testutil.Same(t, "the rules of a side", sb.Must(sb.NewSide(&decoded, sb.Second)).Variant(), v)
	greek := sb.Must(second.WithScheme(sb.Greek)).For(sb.First)
	testutil.Same(t, "in another scheme", greek, sb.Must(v.WithScheme(sb.Greek)))
	testutil.Same(t, "the first target", sb.Must(sb.NewTarget(small)).ShipsLeft(), 8)
	testutil.Same(t, "the second target", sb.Must(sb.NewTarget(full)).ShipsLeft(), 10)
}

func TestVariant_VitalCell(t *testing.T) {
	v := variant(sb.Rules{Fleet: with(sb.Ships(1), dart)})
	for piece, want := range map[string]string{"A1-C1 B2": "B2", "E5 D6-F6": "E5", "C3-C5 B4": "B4", "D4 C3-C5": "D4"} {
		got, ok := v.VitalCell(sb.Piece{Class: "dart", Cells: cells(piece)})
		testutil.Same(t, piece, fmt.Sprint(got, ok), want+" true")
	}
	if _, ok := v.VitalCell(sb.Piece{Class: "torpedo boat", Cells: cells("A1")}); ok {
		t.Error("a boat has a vital cell")
	}
}

func TestVariant_String_IsSafeToPrint(t *testing.T) {
	testutil.Same(t, "text", variant(sb.Rules{Name: "a\x1b[2J\nb"}).String(), "a\ufffd[2J b 10×10")
}

func TestNewVariant_RefusesHouseRulesThatCannotWork(t *testing.T) {
	changed := func(a sb.Ability, change func(*sb.Ability)) sb.Rules {
		change(&a)
		return armed(nil, a)
	}
	withRule := func(a sb.Ability, rule sb.MoveRule) sb.Rules {
		a.Rule = rule
		return armed(nil, a)
	}
	movingDart := dart
	movingDart.Moves = true
	vital := func(outline, cell string) sb.Rules {
		return sb.Rules{Fleet: sb.Fleet{{Count: 1, Outlines: [][]sb.Coord{cells(outline)}, Vital: cells(cell)}}}
	}
	for want, rules := range map[string]sb.Rules{
		"Land[0]: K1 is off":                        {Land: cells("K1")},
		"Land: the land leaves no water":            {Width: 1, Height: 1, Fleet: sb.Ships(1), Land: cells("A1 A1")},
		"SecondFleet: there is no ship":             {SecondFleet: sb.Fleet{mines(1)}},
		"SecondFleet[0].Size: \"11-deck":            {SecondFleet: sb.Ships(11)},
		"Fleet[0].Vital: a placed piece would not":  vital("A1-C1", "A1"),
		"Fleet[0].Vital[0]: D1 is not a cell":       vital("A1-C1", "D1"),
		"Fleet[0].Vital: give one vital cell":       {Fleet: sb.Fleet{{Size: 3, Count: 1, Vital: cells("B1")}}},
		"Fleet[0].Vital: only a ship that keeps":    {Fleet: sb.Fleet{movingDart}},
		"Abilities[1].Name: two abilities":          armed(nil, pass, pass),
		"Abilities[0].Name: the name is blank":      changed(pass, func(a *sb.Ability) { a.Name = " " }),
		"Abilities[0].Stock: an ability needs":      changed(pass, func(a *sb.Ability) { a.Stock = 0 }),
		"Abilities[0].Cells: a player cannot":       changed(pass, func(a *sb.Ability) { a.Cells = -1 }),
		"Abilities[0].Needs: no fleet has":          changed(pass, func(a *sb.Ability) { a.Needs = "yacht" }),
		"Abilities[0].Rule: an ability needs a":     withRule(pass, nil),
		"\"torpedo\", Cells must be 2":              changed(torpedo, func(a *sb.Ability) { a.Cells = 1 }),
		"is from 2 to 10 cells long, not 0":         withRule(strafe, sb.Strafe{}),
		"is from 2 to 10 cells long, not 11":        withRule(strafe, sb.Strafe{Length: 11}),
		"a figure of 2×1 has no middle":             withRule(cross, sb.Pattern{Rows: []string{"##"}}),
		"row 2 of the figure":                       withRule(cross, sb.Scan{Rows: []string{"#", "x", "#"}}),
		"the figure has no #":                       withRule(cross, sb.Pattern{}),
		"\"sunk-only\" do not tell which ship sank": {Answers: sb.SunkOnly, Abilities: []sb.Ability{sonar}},
	} {
		testutil.Refused(t, testutil.ErrorOf(sb.NewVariant(rules)), sb.ErrRules, want)
	}
	_, err := sb.NewVariant(changed(pass, func(a *sb.Ability) { a.Stock = sb.MaxStock + 1 }))
	testutil.Refused(t, err, sb.ErrLimit, "Stock")
	testutil.Refused(t, testutil.ErrorOf(sb.NewVariant(vital("A1-C1", "B1"))), nil)
}
