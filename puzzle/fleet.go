package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"github.com/seabattle/seabattle"
)

// fleetOf counts a variant's ships by size, if the variant suits the puzzle.
func fleetOf(v *seabattle.Variant) ([]int, error) {
	if v.Width() == 0 {
		return nil, refuse(seabattle.ErrArgument, "Variant",
			"the variant is nil or zero: get one from NewVariant, Preset or Classic")
	}
	rules := v.Rules()
	if rules.Spacing != seabattle.Apart {
		return nil, refuse(errors.ErrUnsupported, "Spacing",
			"the spacing %q is unsupported: a puzzle's ships stay apart", rules.Spacing)
	}
	if rules.Placement != nil {
		return nil, refuse(errors.ErrUnsupported, "Placement", "a placement rule is unsupported in a puzzle")
	}
	if len(rules.Land) > 0 {
		return nil, refuse(errors.ErrUnsupported, "Land",
			"land is unsupported in a puzzle: show those cells as hints of water")
	}
	if len(rules.SecondFleet) > 0 {
		return nil, refuse(errors.ErrUnsupported, "SecondFleet", "a second fleet is unsupported: a puzzle hides one")
	}
	var fleet []int
	for i, class := range rules.Fleet {
		if why := unsuited(v, class); why != "" {
			err := refuse(errors.ErrUnsupported, fmt.Sprintf("Fleet[%d]", i),
				"%q %s, which is unsupported: a puzzle has plain straight ships", class.Name, why)
			err.Class = class.Name
			return nil, err
		}
		fleet = append(fleet, make([]int, max(0, class.Size+1-len(fleet)))...)
		fleet[class.Size] += class.Count
	}
	return fleet, nil
}

func unsuited(v *seabattle.Variant, class seabattle.Class) string {
	isBent := func(cells []seabattle.Coord) bool { // which lie against the top left corner
		return slices.ContainsFunc(cells, func(c seabattle.Coord) bool { return c.Row > 0 }) &&
			slices.ContainsFunc(cells, func(c seabattle.Coord) bool { return c.Col > 0 })
	}
	switch {
	case class.Special():
		return "is a special piece"
	case len(class.Vital) > 0:
		return "has a vital cell"
	case class.Shape == seabattle.Joined && class.Size > 1, slices.ContainsFunc(v.Orientations(class.Name), isBent):
		return "may take a bent shape"
	}
	return ""
}

func decksOf(fleet []int) (decks int) {
	for size, count := range fleet {
		decks += size * count
	}
	return decks
}

// sizesOf lists each ship's size, longest first.
func sizesOf(fleet []int) (sizes []int) {
	for size, count := range slices.Backward(fleet) {
		sizes = append(sizes, slices.Repeat([]int{size}, count)...)
	}
	return sizes
}
