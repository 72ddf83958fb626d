package literal

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/textscan"
)

const (
	openers = "[{("
	closers = "]})"

	// The limits are far above what the largest board needs.
	deepest    = 16
	mostValues = 50_000
)

type parser struct {
	textscan.Scanner
	lines  []textscan.Line // from the one on which the rest starts
	values int
}

func newParser(text string, lines []textscan.Line) *parser {
	return &parser{Scanner: textscan.NewScanner(text), lines: lines}
}

// value returns nil if there is none, or if it is past a limit.
func (p *parser) value(depth int) *Value {
	p.values++
	if p.Done() || depth > deepest || p.values > mostValues {
		return nil
	}
	v := &Value{Line: p.lines[0].Number}
	p.Take(constructorLength(p.Rest()))
	opener := p.One(openers)
	if opener == "" {
		return p.scalar(v)
	}
	v.Brackets = true
	closer := string(closers[strings.Index(openers, opener)])
	for {
		// Among scalars, a # is a ship.
		hashComments := len(v.Items) > 0 && (v.Items[0].Brackets || v.Items[0].HasKey())
		v.Comments = append(v.Comments, p.skip(hashComments)...)
		if p.Prefix(closer) != "" {
			return v
		}
		item := p.item(depth + 1)
		if item == nil {
			return nil
		}
		v.Items = append(v.Items, item)
	}
}

// item reads a value, with its key if it has one.
func (p *parser) item(depth int) *Value {
	key := p.value(depth)
	p.Any(" ")
	if key == nil || key.Brackets || p.One(":") == "" {
		return key
	}
	p.skip(false)
	v := p.value(depth)
	if v != nil {
		v.Key = key.Text
		v.Line = key.Line
	}
	return v
}

// skip passes over spaces, commas and comments, and lists the comments.
func (p *parser) skip(hashComments bool) (comments []string) {
	for {
		p.passLines(p.Any(" \t\n,;"))
		rest := p.Rest()
		isHashComment := strings.HasPrefix(rest, "#") && (hashComments || startsWithWords(rest[1:]))
		switch {
		case isHashComment, strings.HasPrefix(rest, "//"):
			comments = append(comments, p.Take(max(1, strings.IndexByte(rest, '\n'))))
		case strings.HasPrefix(rest, "/*"):
			comment, after, _ := strings.Cut(rest, "*/")
			comments = append(comments, comment)
			p.passLines(p.Take(len(rest) - len(after)))
		default:
			return comments
		}
	}
}

func (p *parser) passLines(taken string) {
	p.lines = p.lines[min(strings.Count(taken, "\n"), len(p.lines)-1):]
}

// startsWithWords tells a comment of words or of labels from a row of marks.
func startsWithWords(text string) bool {
	s := textscan.NewScanner(lookAhead(text))
	s.Any(" ")
	labels := textscan.NewScanner(strings.Join(strings.Fields(s.Rest()), " "))
	return utf8.RuneCountInString(s.Letters()) >= 3 || labels.Prefix("0 1 2 3", "1 2 3", "A B C") != ""
}

// scalar reads the text of v. It returns nil if there is none.
func (p *parser) scalar(v *Value) *Value {
	if quoted := p.Take(quotedLength(p.Rest())); quoted != "" {
		if json.Unmarshal([]byte(quoted), &v.Text) != nil {
			v.Text = quoted[1 : len(quoted)-1]
		}
		return v
	}
	end := strings.IndexAny(p.Rest(), " \t\n,;:"+openers+closers)
	if end <= 0 {
		return nil
	}
	switch text := p.Take(end); {
	case slices.Contains([]string{"null", "None", "nil", "undefined"}, text):
	case textscan.IsDigits(strings.TrimSuffix(strings.TrimPrefix(text, "-"), ".")): // numpy prints "1."
		v.Text = strings.TrimSuffix(text, ".")
	default:
		v.Text = text
	}
	return v
}

// quotedLength measures the string in quotes with which a text starts. It is 0 if that does not end on its line.
func quotedLength(text string) int {
	if !strings.HasPrefix(text, `"`) && !strings.HasPrefix(text, "'") {
		return 0
	}
	quote := text[0]
	for at := 1; at < len(text) && text[at] != '\n'; at++ {
		if text[at] == quote {
			return at + 1
		}
		if text[at] == '\\' && quote == '"' && !strings.HasPrefix(text[at+1:], "\n") {
			at++
		}
	}
	return 0
}
