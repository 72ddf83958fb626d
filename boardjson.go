package seabattle

import (
	"fmt"
	"slices"
)

// Boards and charts as JSON.

// seatRules is the rules of one board, in a board's or a chart's JSON.
type seatRules struct {
	Rules  *rulesDoc `json:"rules"`
	Player Player    `json:"player,omitzero"` // Second, for the board of a SecondFleet
}

func (v *Variant) seatRules() seatRules { return seatRules{v.For(First).document, v.seat()} }

// variantOr is the variant for a board or a chart that is being decoded. One
// that has a variant keeps it, so that no document can bring rules of its own.
func (d seatRules) variantOr(own *Variant) (*Variant, error) {
	hasOwn := own.usable() == nil
	if hasOwn && d.Rules == nil {
		return own, nil
	}
	whole, err := d.Rules.variant(nil)
	stored := whole.For(d.Player)
	if !hasOwn {
		return stored, err
	}
	if err == nil && !stored.Equal(own) {
		err = errNotOwnRules(stored, own)
	}
	if err != nil {
		return nil, within("rules", err)
	}
	return own, nil
}

func errNotOwnRules(stored, own *Variant) error {
	if err := stored.errParams(ErrRules, own); err != nil {
		return err
	}
	return refuse(ErrRules, "they are not those of %q: to take any rules, decode into a zero value", own)
}

type boardDoc struct {
	seatRules
	Pieces []Piece `json:"pieces"`
}

func marshalBoard(b *Board) ([]byte, error) {
	if err := b.Variant().usable(); err != nil {
		return nil, err
	}
	return marshalDocument(boardDoc{b.Variant().seatRules(), b.Pieces()})
}

func (doc *boardDoc) board(own *Variant) (Board, error) {
	v, err := doc.variantOr(own)
	if err != nil {
		return Board{}, err
	}
	if err := v.playable(); err != nil {
		return Board{}, err
	}
	b, err := storedBoard(v, doc.Pieces, piecePlace)
	return *b.orEmpty(), err
}

func piecePlace(n int) string { return fmt.Sprintf("piece %d", n+1) }
func eventPlace(n int) string { return fmt.Sprintf("event %d", n+1) }

type chartDoc struct {
	seatRules
	Events []Event `json:"events"`
}

func marshalChart(c *Chart) ([]byte, error) {
	if err := c.Variant().usable(); err != nil {
		return nil, err
	}
	return marshalDocument(chartDoc{c.Variant().seatRules(), slices.AppendSeq([]Event{}, c.Events())})
}

func (doc *chartDoc) chart(own *Variant) (Chart, error) {
	v, err := doc.variantOr(own)
	if err != nil {
		return Chart{}, err
	}
	c := NewChart(v)
	for i, e := range doc.Events {
		if err := c.note(e, false); err != nil {
			return Chart{}, within(eventPlace(i), err)
		}
	}
	return *c, nil
}
