package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/textscan"
	"github.com/seabattle/seabattle/puzzle/internal/forms"
)

// Parse reads a puzzle that a person typed, a spreadsheet saved, or [Puzzle.String] wrote. The text
// is a picture with a tally at one end of each row, and a line of tallies above or below. A
// question mark is a hidden tally.
//
//	.  open           o  a ship of one deck    < > ^ v  a ship's ends
//	~  water          #  a ship's middle       *        any part of a ship
//
// Parse also detects and reads the text and the game ID of Boats, CSPLib's boards, MiniZinc data,
// and three more forms that other programs use. Any other form is an error. See docs/puzzle.md.
//
// If v is nil, the size and the scheme come from the text. So does the fleet, if the text has one,
// as in the line "Fleet: 3 2 1". Otherwise the fleet is the classic one. For a text with several
// puzzles, use [ParseAll].
func Parse(v *seabattle.Variant, text string) (Puzzle, error) {
	all, err := ParseAll(v, text)
	switch {
	case err != nil:
		return Puzzle{}, err
	case len(all) > 1:
		return Puzzle{}, refuse(seabattle.ErrSyntax, "", "the text holds %d puzzles: read them with ParseAll", len(all))
	}
	return all[0], nil
}

// ParseAll reads every puzzle of a text, in order. Each may have any form that
// [Parse] reads, and there may be titles between them. A text with no puzzle, or
// with one that cannot be read, is an error.
func ParseAll(v *seabattle.Variant, text string) ([]Puzzle, error) {
	if v != nil {
		if _, err := fleetOf(v); err != nil {
			return nil, err
		}
	}
	read, err := textscan.Read(text)
	if err != nil {
		return nil, forms.Refusal(err)
	}
	c := collector{given: v, variants: map[string]*seabattle.Variant{}}
	err = forms.Read(read.Lines, v, c.add)
	if err == nil {
		return c.puzzles, nil
	}
	refusal := forms.Refusal(err)
	if errors.Is(refusal.Err, forms.ErrTally) {
		refusal.Err = ErrTally
	}
	if read.Caveat != "" {
		refusal.Detail += " (" + read.Caveat + ")"
	}
	return nil, refusal
}

// A collector checks the drafts of one text, in whatever form they were, and keeps them as puzzles.
type collector struct {
	given    *seabattle.Variant            // may be nil
	variants map[string]*seabattle.Variant // made so far, since that takes longer than reading
	puzzles  []Puzzle
}

func (c *collector) add(d *forms.Draft) error {
	p, err := c.puzzleOf(d)
	if err != nil {
		refusal := forms.Refusal(err)
		if c.given == nil && d.Sizes == nil && strings.Contains(refusal.Error(), "fleet") {
			refusal.Detail += " (the text names no fleet, so it is the classic one:" +
				` a picture may have a line such as "Fleet: 3 2 1")`
		}
		return refusal
	}
	if d.Turned {
		p = p.transposed(c.given)
	}
	c.puzzles = append(c.puzzles, p)
	return nil
}

// puzzleOf gives the puzzle the way round that it is drawn.
func (c *collector) puzzleOf(d *forms.Draft) (Puzzle, error) {
	v, err := c.variantOf(d)
	if err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{Variant: v, Rows: d.Rows.Values, Cols: d.Cols.Values, Hints: map[seabattle.Coord]Hint{}}
	if err := p.Validate(); err != nil {
		refusal := forms.Refusal(err)
		d.Locate(refusal)
		return Puzzle{}, refusal
	}
	for _, h := range d.Hints {
		if err := p.addHint(h.At, Hint(h.Part)); err != nil {
			return Puzzle{}, forms.AtLine(err, h.Line)
		}
	}
	return p, nil
}

func (p Puzzle) addHint(at seabattle.Coord, hint Hint) error {
	v := p.Variant
	if !v.Contains(at) {
		return refuse(seabattle.ErrOffBoard, "", "row %d, column %d is off the %d×%d board: both count from 0",
			at.Row, at.Col, v.Width(), v.Height())
	}
	if earlier := p.Hints[at]; earlier != 0 && earlier != hint {
		return refuse(seabattle.ErrSyntax, "", "%s is given as %v and as %v", cellName(v, at), earlier, hint)
	}
	p.Hints[at] = hint
	return nil
}

func (c *collector) variantOf(d *forms.Draft) (*seabattle.Variant, error) {
	if c.given != nil {
		return c.givenAsDrawn(d)
	}
	key := fmt.Sprint(d.Width, len(d.Rows.Values), d.Scheme, d.Sizes)
	if v := c.variants[key]; v != nil {
		return v, nil
	}
	v, err := newVariant(d)
	c.variants[key] = v
	return v, err
}

// givenAsDrawn returns the caller's variant, turned over if the picture is.
func (c *collector) givenAsDrawn(d *forms.Draft) (*seabattle.Variant, error) {
	fleet, _ := fleetOf(c.given) // which ParseAll has checked
	if sizes := sizesOf(fleet); d.Sizes != nil && !slices.Equal(d.Sizes, sizes) {
		return nil, textscan.Errorf(d.FleetLine,
			"this is not the variant's fleet, whose ships have the sizes %v", sizes)
	}
	if !d.Turned {
		return c.given, nil
	}
	rules := c.given.Rules()
	rules.Width, rules.Height = rules.Height, rules.Width
	rules.Scheme = d.Scheme
	return seabattle.NewVariant(rules)
}

// newVariant is the classic variant with what the draft says. It keeps its name only if nothing changes.
func newVariant(d *forms.Draft) (*seabattle.Variant, error) {
	classic := seabattle.Classic()
	rules := classic.Rules()
	rules.Width, rules.Height = d.Width, len(d.Rows.Values)
	rules.Scheme = d.Scheme
	if d.Sizes != nil {
		rules.Fleet = seabattle.Ships(d.Sizes...)
	}
	v, err := seabattle.NewVariant(rules)
	if err != nil || v.Equal(classic) {
		return v, err
	}
	rules.Name = ""
	return seabattle.NewVariant(rules)
}

// transposed makes the rows columns, and the columns rows.
func (p Puzzle) transposed(v *seabattle.Variant) Puzzle {
	ends := map[Hint]Hint{Left: Top, Top: Left, Right: Bottom, Bottom: Right}
	turned := Puzzle{Variant: v, Rows: p.Cols, Cols: p.Rows, Hints: map[seabattle.Coord]Hint{}}
	for at, hint := range p.Hints {
		turned.Hints[seabattle.Coord{Col: at.Row, Row: at.Col}] = cmp.Or(ends[hint], hint)
	}
	return turned
}
