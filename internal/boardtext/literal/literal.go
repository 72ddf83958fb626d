// Package literal parses JSON, and the arrays and maps of the usual programming
// languages. It knows nothing of boards.
package literal

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/textscan"
)

// Value is a scalar, or what stands between two brackets.
type Value struct {
	Key      string // in a map
	Text     string // of a scalar; "" for null
	Items    []*Value
	Brackets bool
	Line     int
	Comments []string // among the items
	Named    bool     // the outermost value is assigned to a name
}

// HasKey reports whether v is a member of a map.
func (v *Value) HasKey() bool { return v.Key != "" }

// IsMap reports whether any item has a key.
func (v *Value) IsMap() bool { return slices.ContainsFunc(v.Items, (*Value).HasKey) }

// IsFlat reports whether v is an array of scalars.
func (v *Value) IsFlat() bool {
	return v.Brackets && !slices.ContainsFunc(v.Items, func(item *Value) bool { return item.Brackets || item.HasKey() })
}

// Starts reports whether a value in brackets can start on the line.
func Starts(l textscan.Line) bool {
	return strings.ContainsAny(l.Text, openers) && !l.IsComment() && openerIn(l.Text) >= 0
}

// Parse returns the value that the lines hold, or nil. The first line must be
// one that [Starts] a value. It is cut off if the text ends inside it.
func Parse(lines []textscan.Line) (root *Value, cutOff bool) {
	var raw, plain strings.Builder
	for _, l := range lines {
		raw.WriteString(l.Raw + "\n")
		plain.WriteString(l.Text + "\n")
	}
	opener := openerIn(lines[0].Text)
	text := plain.String()[opener:]
	if json.Valid([]byte(raw.String())) { // its names are then exact
		text = strings.TrimSpace(raw.String())
	}
	p := newParser(text, lines)
	root = p.value(0)
	switch {
	case root == nil:
		return nil, p.Done() && lines[0].Text[opener] != '('
	case !root.Brackets:
		return nil, false
	case !mayFollowValue(p.Rest()):
		root = parseRows(text, lines)
	}
	if root != nil {
		root.Named = strings.TrimSpace(lines[0].Text[:opener]) != ""
	}
	return root, false
}

// parseRows reads rows that have no brackets around them all.
func parseRows(text string, lines []textscan.Line) *Value {
	p := newParser("["+text+"]", lines)
	root := p.value(0)
	isNoRow := func(v *Value) bool { return !v.IsFlat() || len(v.Items) < 3 }
	if root == nil || !p.Done() || slices.ContainsFunc(root.Items, isNoRow) {
		return nil
	}
	return root
}
