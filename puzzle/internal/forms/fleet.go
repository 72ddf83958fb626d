package forms

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/textscan"
)

// fleetIn returns what follows the word in a line such as "Fleet: 3 2 1", and "" for any other line.
func fleetIn(text string) string {
	const gaps = " \t\",;"
	s := textscan.NewScanner(text)
	s.Any(gaps)
	word := s.Letters()
	if word == "" {
		return ""
	}
	isWord := func(known string) bool { return strings.EqualFold(word, known) }
	if !slices.ContainsFunc([]string{"fleet", "ships", "флот", "корабли"}, isWord) || s.Any(gaps+":=") == "" {
		return ""
	}
	if s.Peek().Kind != textscan.Number || !textscan.Only(s.Rest(), digits+gaps+timesSigns) {
		return ""
	}
	return s.Rest()
}

const (
	digits     = "0123456789"
	timesSigns = "xX×хХ*" // with the Cyrillic letters
)

// readShipSizes reads a picture's fleet, which gives the size of each ship.
func (d *Draft) readShipSizes(l line) error {
	if d.Sizes != nil {
		return textscan.Errorf(l.Number, "line %d has given the fleet already", d.FleetLine)
	}
	if strings.ContainsAny(l.fleet, timesSigns) {
		return textscan.Errorf(l.Number,
			`"3×2" could be two ships or three: give each ship's size, as in "Fleet: 3 3 2"`)
	}
	d.FleetLine = l.Number
	sizes := textscan.Numbers(l.fleet)
	for _, text := range sizes[:min(len(sizes), seabattle.MaxPieces+1)] { // one too many is enough to be refused
		size := numberOf(text)
		if size < 1 || size > seabattle.MaxDecks {
			return textscan.Errorf(l.Number, "a ship has from 1 to %d decks, not %s",
				seabattle.MaxDecks, textscan.Excerpt(text))
		}
		d.Sizes = append(d.Sizes, size)
	}
	slices.Sort(d.Sizes)
	slices.Reverse(d.Sizes)
	return nil
}

// readShipCounts reads another program's fleet, which gives the number of ships of each size, from 1 up.
func (d *Draft) readShipCounts(line int, counts []string) error {
	d.FleetLine = line
	for i, token := range slices.Backward(counts) {
		if !textscan.IsDigits(token) {
			return textscan.Errorf(line, "%s is no number of ships", textscan.Excerpt(token))
		}
		size := i + 1
		count := numberOf(token)
		tooLong := count > 0 && size > seabattle.MaxDecks
		if tooLong || count > seabattle.MaxPieces-len(d.Sizes) {
			return refuse(seabattle.ErrLimit, line, "the fleet is past the limit of %d ships of %d decks",
				seabattle.MaxPieces, seabattle.MaxDecks)
		}
		d.Sizes = append(d.Sizes, slices.Repeat([]int{size}, count)...)
	}
	if d.Sizes == nil {
		return textscan.Errorf(line, "the fleet has no ships")
	}
	return nil
}
