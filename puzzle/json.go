package puzzle

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/strictjson"
	"github.com/seabattle/seabattle/internal/textscan"
	"github.com/seabattle/seabattle/puzzle/internal/forms"
)

// document is a puzzle as stored. The names are part of the stored format.
type document struct {
	Rules *json.RawMessage `json:"rules,omitempty"`
	Rows  []*int           `json:"rows"`
	Cols  []*int           `json:"cols"`
	Hints map[hintKey]Hint `json:"hints,omitempty"`
}

// hintKey keeps a cell's spelling, so that a hint at "1A" cannot replace one
// at "A1" unseen.
type hintKey struct {
	at       seabattle.Coord
	spelling string
}

func (k hintKey) MarshalText() ([]byte, error) { return k.at.MarshalText() }

func (k *hintKey) UnmarshalText(text []byte) error {
	k.spelling = string(text)
	return k.at.UnmarshalText(text)
}

// MarshalJSON writes the tallies, the hints and, unless they are the classic ones, the rules.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	doc := document{Rows: storedTallies(p.Rows), Cols: storedTallies(p.Cols), Hints: map[hintKey]Hint{}}
	for at, hint := range p.Hints {
		doc.Hints[hintKey{at: at}] = hint
	}
	if !p.Variant.Equal(seabattle.Classic()) {
		rules, err := p.Variant.MarshalJSON()
		if err != nil {
			return nil, err
		}
		doc.Rules = (*json.RawMessage)(&rules)
	}
	return json.Marshal(doc)
}

// UnmarshalJSON reads what MarshalJSON wrote, and refuses unknown fields and invalid puzzles. A
// null tally is hidden. If the JSON has no rules, the puzzle keeps its Variant. If it has no
// Variant either, it gets the classic one.
func (p *Puzzle) UnmarshalJSON(data []byte) error {
	if p == nil {
		return refuse(seabattle.ErrArgument, "", "cannot decode into nil")
	}
	if len(data) > seabattle.MaxTextBytes {
		return forms.Refusal(textscan.ErrTooLong)
	}
	var doc *document
	if problem := strictjson.Decode(data, &doc); problem != nil {
		if isOtherProgramsJSON(data) {
			problem.Text += ". This is JSON in an unknown form. The known forms are: JSON with rows and cols, " +
				forms.Known()
		}
		return forms.Refusal(textscan.Errorf(problem.Line, "%s", problem.Text))
	}
	if doc == nil {
		return nil // as is the custom, null changes nothing
	}
	hints, err := loadedHints(doc.Hints)
	if err != nil {
		return err
	}
	read := Puzzle{
		Variant: cmp.Or(p.Variant, seabattle.Classic()),
		Rows:    loadedTallies(doc.Rows),
		Cols:    loadedTallies(doc.Cols),
		Hints:   hints,
	}
	if doc.Rules != nil {
		read.Variant, err = loadedVariant(data, *doc.Rules)
		if err != nil {
			return err
		}
	}
	if err := read.Validate(); err != nil {
		return err
	}
	*p = read
	return nil
}

// isOtherProgramsJSON reports whether the data are a JSON object that has neither kind of tallies.
func isOtherProgramsJSON(data []byte) bool {
	var tallies struct{ Rows, Cols json.RawMessage }
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &tallies)
	return err == nil && tallies.Rows == nil && tallies.Cols == nil
}

func loadedHints(stored map[hintKey]Hint) (map[seabattle.Coord]Hint, error) {
	hints := map[seabattle.Coord]Hint{}
	bySpelling := func(a, b hintKey) int { return cmp.Compare(a.spelling, b.spelling) }
	for _, key := range slices.SortedFunc(maps.Keys(stored), bySpelling) {
		if _, twice := hints[key.at]; twice {
			return nil, refuse(seabattle.ErrSyntax, "Hints", "%v is given twice, once as %.40q", key.at, key.spelling)
		}
		hints[key.at] = stored[key]
	}
	return hints, nil
}

// loadedVariant reads the rules inside a document, and counts the line of a
// fault from the document's start.
func loadedVariant(whole, part []byte) (*seabattle.Variant, error) {
	var rules seabattle.Rules
	if err := rules.UnmarshalJSON(part); err != nil {
		e := forms.Refusal(err)
		if before, _, _ := bytes.Cut(whole, part); e.Line > 0 {
			e.Line += bytes.Count(before, []byte("\n"))
		}
		return nil, e
	}
	return seabattle.NewVariant(rules)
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
