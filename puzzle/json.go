package puzzle

import (
	"cmp"
	"encoding/json"
	"maps"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/strictjson"
	"github.com/seabattle/seabattle/internal/typed"
)

// document is a puzzle as stored. The names are part of the stored format.
type document struct {
	Rules *seabattle.Rules         `json:"rules,omitempty"`
	Rows  []*int                   `json:"rows"`
	Cols  []*int                   `json:"cols"`
	Hints map[seabattle.Coord]Hint `json:"hints,omitempty"`
}

// MarshalJSON writes the tallies, the hints and, unless they are the classic ones, the rules.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	doc := document{Rows: storedTallies(p.Rows), Cols: storedTallies(p.Cols), Hints: p.Hints}
	if !p.Variant.Equal(seabattle.Classic()) {
		rules := p.Variant.Rules()
		doc.Rules = &rules
	}
	return json.Marshal(doc)
}

// UnmarshalJSON reads what MarshalJSON wrote, and refuses unknown fields and
// ill-formed puzzles. A null tally is hidden. Where the document has no rules,
// the puzzle keeps its Variant, or else gets the classic one.
func (p *Puzzle) UnmarshalJSON(data []byte) error {
	if p == nil {
		return refuse(seabattle.ErrArgument, "", "cannot decode into nil")
	}
	if len(data) > seabattle.MaxTextBytes {
		return refusal(typed.ErrTooLong)
	}
	var doc *document
	if problem := strictjson.Decode(data, &doc); problem != nil {
		return refusal(typed.Errorf(problem.Line, "%s", problem.Text))
	}
	if doc == nil {
		return nil // as is the custom, null changes nothing
	}
	read := Puzzle{cmp.Or(p.Variant, seabattle.Classic()), loadedTallies(doc.Rows), loadedTallies(doc.Cols), map[seabattle.Coord]Hint{}}
	maps.Copy(read.Hints, doc.Hints)
	if doc.Rules != nil {
		var err error
		if read.Variant, err = seabattle.NewVariant(*doc.Rules); err != nil {
			return err
		}
	}
	if err := read.Validate(); err != nil {
		return err
	}
	*p = read
	return nil
}

func storedTallies(tallies []int) []*int {
	stored := make([]*int, len(tallies))
	for i := range tallies {
		stored[i] = &tallies[i]
	}
	return stored
}

// loadedTallies is why tallies are pointers: null must not turn into 0.
func loadedTallies(stored []*int) []int {
	tallies := make([]int, len(stored))
	for i, tally := range stored {
		tallies[i] = Hidden
		if tally != nil {
			tallies[i] = *tally
		}
	}
	return tallies
}
