package boardtext

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/textscan"
)

// Parsing JSON, and the arrays and maps of any usual programming language.

// node is a value: a scalar, or what stands between two brackets.
type node struct {
	key      string // in a map
	text     string // of a scalar
	items    []*node
	brackets bool
	line     int
	notes    []string // the comments among the items
	named    bool     // the outermost value is assigned to a name
}

func (n *node) isScalar() bool { return !n.brackets }

func (n *node) hasKey() bool { return n.key != "" }

func (n *node) isMap() bool { return slices.ContainsFunc(n.items, (*node).hasKey) }

// isFlat reports whether n is an array of scalars.
func (n *node) isFlat() bool {
	return n.brackets && !slices.ContainsFunc(n.items, func(item *node) bool { return item.brackets || item.hasKey() })
}

var (
	// assignment matches what may stand before the first bracket of a value, on its line.
	assignment = regexp.MustCompile(`^(?:[^="'{]*=)?\s*(?:new\s+\w+(?:\[[\d, ]*\])+|(?:\[[\d.]*\])+\w+|map\[\w+\](?:\[\])*\w+|[\w.]+\(|vec!|[\pL\d ]+:|[\w:<> ]+> *\w+|\w*(?:[aA]rray|[lL]ist)\w*)?\s*[\[{(]`)
	// afterValue matches what may follow the last bracket.
	afterValue = regexp.MustCompile(`^[\s;,)]*(dtype=[\w.'"<]+\))?\s*(//.*|#.*|>>>|(?:export|module|return|print|console)\b.*)?\s*$`)
	// maker matches what a language writes before the bracket of an inner array.
	maker = regexp.MustCompile(`^(?:vec!|new \w+\[\] *|[\w.]*(?:[aA]rray|[lL]ist)[\w.]*)[\[{(]`)
)

// findLiteral returns the value that the lines hold, or nil. Titles and comments may stand above it.
// The value is cut if the text ends inside it.
func findLiteral(lines []textscan.Line) (root *node, cut bool) {
	start := slices.IndexFunc(lines, func(l textscan.Line) bool {
		return strings.ContainsAny(l.Text, "[{(") && !l.IsComment() && assignment.MatchString(clip(l.Text, 200))
	})
	if start < 0 || slices.ContainsFunc(lines[:start], func(l textscan.Line) bool { return hasCell(l) && !strings.Contains(l.Text, "=") }) {
		return nil, false
	}
	lines = lines[start:]
	var raw, plain strings.Builder
	for _, l := range lines {
		raw.WriteString(l.Raw + "\n")
		plain.WriteString(l.Text + "\n")
	}
	prefix := assignment.FindString(clip(lines[0].Text, 200))
	p := literalParser{text: plain.String()[len(prefix)-1:], lines: lines}
	if json.Valid([]byte(raw.String())) { // its names are then exact
		p.text = strings.TrimSpace(raw.String())
	}
	wrapped := literalParser{text: "[" + p.text + "]", lines: lines}
	root = p.value(0)
	if root == nil || !root.brackets {
		return nil, root == nil && p.text == "" && !strings.HasSuffix(prefix, "(")
	}
	if !afterValue.MatchString(p.text) { // rows may come with no brackets around them all
		if root = wrapped.value(0); root == nil || wrapped.text != "" || slices.ContainsFunc(root.items, func(n *node) bool { return !n.isFlat() || len(n.items) < 3 }) {
			return nil, false
		}
	}
	root.named = strings.TrimSpace(prefix[:len(prefix)-1]) != ""
	return root, false
}

type literalParser struct {
	text  string          // what is left
	lines []textscan.Line // from the one on which it starts
	nodes int
}

// value returns nil if there is none, or if it is far too large for a board.
func (p *literalParser) value(depth int) *node {
	const deepest, mostNodes = 16, 50_000
	if p.nodes++; p.text == "" || depth > deepest || p.nodes > mostNodes {
		return nil
	}
	n := &node{line: p.lines[0].Number}
	if made := maker.FindString(clip(p.text, 40)); made != "" {
		p.text = p.text[len(made)-1:]
	}
	opener := strings.IndexAny(p.text[:min(1, len(p.text))], "[{(")
	if opener < 0 {
		if text, ok := p.scalar(); ok {
			n.text = text
			return n
		}
		return nil
	}
	closer := string("]})"[strings.IndexByte("[{(", p.text[0])])
	p.text, n.brackets = p.text[1:], true
	for {
		n.notes = append(n.notes, p.skip(len(n.items) > 0 && (n.items[0].brackets || n.items[0].hasKey()))...)
		if rest, closed := strings.CutPrefix(p.text, closer); closed {
			p.text = rest
			return n
		}
		item := p.value(depth + 1)
		if item == nil {
			return nil
		}
		if rest, keyed := strings.CutPrefix(strings.TrimLeft(p.text, " "), ":"); keyed && item.isScalar() {
			key := item
			p.text = rest
			p.skip(false)
			if item = p.value(depth + 1); item == nil {
				return nil
			}
			item.key, item.line = key.text, key.line
		}
		n.items = append(n.items, item)
	}
}

// skip passes over spaces, commas and comments, and lists the comments. Among
// scalars, a # is a ship.
func (p *literalParser) skip(hashComments bool) (comments []string) {
	for p.text != "" {
		switch {
		case p.text[0] == '\n' && len(p.lines) > 1:
			p.text, p.lines = p.text[1:], p.lines[1:]
		case strings.IndexByte(" \t\n,;", p.text[0]) >= 0:
			p.text = p.text[1:]
		case strings.HasPrefix(p.text, "//"), p.text[0] == '#' && (hashComments || hashWords.MatchString(clip(p.text, 40))):
			end := max(1, strings.IndexByte(p.text, '\n'))
			comments, p.text = append(comments, p.text[:end]), p.text[end:]
		case strings.HasPrefix(p.text, "/*"):
			comment, rest, _ := strings.Cut(p.text, "*/")
			comments, p.text, p.lines = append(comments, comment), rest, p.lines[min(strings.Count(comment, "\n"), len(p.lines)-1):]
		default:
			return comments
		}
	}
	return comments
}

var (
	// hashWords matches a comment of words or of labels.
	hashWords = regexp.MustCompile(`^# *(?:\pL\pL\pL|(?:0 +)?1 +2 +3|A +B +C)`)
	quoted    = regexp.MustCompile(`^(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*')`)
	// wholeNumber matches how numpy prints a float: "1."
	wholeNumber = regexp.MustCompile(`^-?\d+\.$`)
)

func (p *literalParser) scalar() (text string, ok bool) {
	if token := quoted.FindString(p.text); token != "" {
		if p.text = p.text[len(token):]; json.Unmarshal([]byte(token), &text) != nil {
			text = token[1 : len(token)-1]
		}
		return text, true
	}
	end := strings.IndexAny(p.text, " \t\n,;:[]{}()")
	if end <= 0 {
		return "", false
	}
	text, p.text = p.text[:end], p.text[end:]
	switch {
	case slices.Contains([]string{"null", "None", "nil", "undefined"}, text):
		return "", true
	case wholeNumber.MatchString(text):
		return text[:len(text)-1], true
	}
	return text, true
}
