package strictjson

import (
	"bytes"
	"iter"
	"slices"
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
				at = stringEnd(data, start) - 1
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
				at = literalEnd(data, start) - 1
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

// stringEnd is the offset after the string that begins at start.
func stringEnd(data []byte, start int) int {
	at := start + 1
	for ; data[at] != '"'; at++ {
		if data[at] == '\\' {
			at++
		}
	}
	return at + 1
}

// literalEnd is the offset after the number, true, false or null that begins at start.
func literalEnd(data []byte, start int) int {
	if n := bytes.IndexAny(data[start:], ",]} \t\r\n"); n >= 0 {
		return start + n
	}
	return len(data)
}
