package strictjson

import (
	"bytes"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"sort"
	"strings"
)

// A walk over JSON that is known to be well formed. The tokens of encoding/json
// would cost more than the rest of loading a game.

// literal is a string with its quotes, a number, true, false or null.
type literal struct {
	start, end int
	isField    bool
	open       []int // the offsets of the brackets around it, outermost first
}

// literalsIn yields the literals of the first value in data.
func literalsIn(data []byte) iter.Seq[literal] {
	return func(yield func(literal) bool) {
		var open []int
		afterColon := false
		for at := 0; at < len(data); at++ {
			switch data[at] {
			case '{', '[':
				open, afterColon = append(open, at), false
			case '}', ']':
				if open = open[:len(open)-1]; len(open) == 0 {
					return
				}
			case ':', ',':
				afterColon = data[at] == ':'
			case '"':
				start := at
				for at++; data[at] != '"'; at++ {
					if data[at] == '\\' {
						at++
					}
				}
				inObject := len(open) > 0 && data[open[len(open)-1]] == '{'
				if !yield(literal{start, at + 1, inObject && !afterColon, open}) || len(open) == 0 {
					return
				}
			case ' ', '\t', '\r', '\n':
			default:
				if len(open) == 0 {
					return
				}
				start := at
				at += bytes.IndexAny(data[at:], ",]} \t\r\n") - 1
				if !yield(literal{start, at + 1, false, open}) {
					return
				}
			}
		}
	}
}

// endedAt cuts data after the literal with the given end, and closes what is open.
func endedAt(data []byte, end int) []byte {
	cut := slices.Clone(data[:end])
	for s := range literalsIn(data) {
		if s.end < end {
			continue
		}
		if s.isField {
			cut = append(cut, ":null"...)
		}
		for _, at := range slices.Backward(s.open) {
			cut = append(cut, closers[data[at]])
		}
		break
	}
	return cut
}

var closers = map[byte]byte{'{': '}', '[': ']'}

// findRepeatedField refuses what encoding/json would settle by taking the last
// value, or by merging two lists. The data decodes into the given type.
func findRepeatedField(data []byte, into reflect.Type) *Problem {
	type field struct {
		object int
		name   string
	}
	const spelt, lowered = 1, 2
	text, seen := string(data), make(map[field]uint8, 64)
	twice := func(s literal) *Problem {
		return &Problem{lineAt(data, s.start), fmt.Sprintf("field %.40q is given twice", text[s.start+1:s.end-1])}
	}
	var recased []literal // names that an earlier one equals, but for letter case
	for s := range literalsIn(data) {
		if !s.isField {
			continue
		}
		f := field{s.open[len(s.open)-1], text[s.start+1 : s.end-1]}
		if seen[f]&spelt != 0 {
			return twice(s)
		}
		lower := field{f.object, strings.ToLower(f.name)}
		if seen[lower]&lowered != 0 {
			recased = append(recased, s)
		}
		seen[f] |= spelt
		seen[lower] |= lowered
	}
	// Case tells apart the keys of a map, but not the fields of a struct. A name
	// is a field's if the document no longer decodes with that name spoilt.
	first := sort.Search(len(recased), func(i int) bool {
		problem, _ := decode(withSpoiltNames(data, recased[:i+1]), reflect.New(into).Interface())
		return problem != nil
	})
	if first < len(recased) {
		return twice(recased[first])
	}
	return nil
}

// withSpoiltNames returns a copy of data in which the names begin with a NUL.
func withSpoiltNames(data []byte, names []literal) []byte {
	var spoilt []byte
	copied := 0
	for _, s := range names {
		spoilt = append(append(spoilt, data[copied:s.start+1]...), `\u0000`...)
		copied = s.start + 1
	}
	return append(spoilt, data[copied:]...)
}
