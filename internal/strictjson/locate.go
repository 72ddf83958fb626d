package strictjson

import (
	"reflect"
	"slices"
	"sort"
)

// locate finds the line of a complaint about well-formed JSON: that of the first
// name or value after which the document, were it to end there, would earn the
// complaint already. It is 0 if there is none.
func locate(data []byte, into reflect.Type, complaint string) int {
	var ends []int
	for token := range Tokens(data) {
		if token.Kind == Name || token.Kind == Value {
			ends = append(ends, token.End)
		}
	}
	first := sort.Search(len(ends), func(i int) bool {
		problem, _ := decode(endedAt(data, ends[i]), reflect.New(into).Interface())
		return problem != nil && problem.Text == complaint
	})
	if first == len(ends) {
		return 0
	}
	return LineAt(data, ends[first])
}

// endedAt cuts data after the name or value with the given end, and closes what is open.
func endedAt(data []byte, end int) []byte {
	cut := slices.Clone(data[:end])
	var closers []byte // outermost first
	for token := range Tokens(data) {
		if token.End > end {
			break
		}
		switch token.Kind {
		case OpenObject:
			closers = append(closers, '}')
		case OpenList:
			closers = append(closers, ']')
		case Close:
			closers = closers[:len(closers)-1]
		case Name:
			if token.End == end {
				cut = append(cut, ":null"...)
			}
		case Value:
		}
	}
	slices.Reverse(closers)
	return append(cut, closers...)
}
