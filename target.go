package seabattle

import "fmt"

// Target is one hidden board that answers shots, with no turns and no effects:
// for practice, for measuring a shooter, and for checking what a board would
// have answered.
type Target struct {
	chart *Chart
	fleet *hidden
}

// NewTarget hides a copy of a complete board.
func NewTarget(b *Board) (*Target, error) {
	fleet, err := hide(b)
	if err != nil {
		return nil, err
	}
	return &Target{NewChart(b.v), fleet}, nil
}

func (t *Target) usable() error {
	if t == nil || t.fleet == nil {
		return errUnset("target", "NewTarget")
	}
	return nil
}

// Fire answers a shot as the variant has it answered.
func (t *Target) Fire(at Coord) (Shot, error) {
	if err := t.usable(); err != nil {
		return Shot{}, err
	}
	s := &t.chart.sheet
	if err := s.checkUnfired(at); err != nil {
		return Shot{}, err
	}
	var a answer
	t.fleet.answer(s, s.v.cellOf(at), &a)
	t.chart.noteShot(&a)
	return a.export(s.v), nil
}

// Disclose gives a cell away. It fails with [ErrDisclosure] unless that is true
// and new.
func (t *Target) Disclose(d Disclosure) error {
	if err := t.usable(); err != nil {
		return err
	}
	if v := t.chart.Variant(); v.Contains(d.At) && secretNames.Has(d.Of) {
		if err := t.fleet.checkDisclosure(v, d); err != nil {
			return err
		}
	}
	return t.chart.NoteDisclosure(d)
}

// Relocate moves what is left of a wounded ship that moves or, with no cells,
// lets it stay. It returns what is said aloud of that.
func (t *Target) Relocate(class string, cells ...Coord) (Flight, error) {
	if err := t.usable(); err != nil {
		return Flight{}, err
	}
	s := &t.chart.sheet
	k, err := s.mover(class)
	if err != nil {
		return Flight{}, err
	}
	flown, voided, err := t.fleet.fly(s, k, cells)
	if err != nil {
		return Flight{}, err
	}
	t.fleet = flown
	t.chart.noteFlight(k, voided)
	return Flight{Class: class, Voided: s.v.coordsOf(voided)}, nil
}

// Chart returns a copy of what the answers have told.
func (t *Target) Chart() *Chart {
	if t == nil {
		return new(Chart)
	}
	return t.chart.Clone()
}

// Equal reports whether two targets have the same fleet and the same chart.
func (t *Target) Equal(other *Target) bool {
	if t == nil || other == nil {
		return t == other
	}
	return t.chart.Equal(other.chart) && t.fleet.equal(other.fleet)
}

// Format prints how many ships are left, and under no verb where.
func (t Target) Format(f fmt.State, _ rune) {
	fmt.Fprintf(f, "target of %q with %d ships left", t.chart.Variant(), t.chart.ShipsLeft())
}
