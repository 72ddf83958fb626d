// Package enum gives small integer types their names as text.
package enum

import (
	"fmt"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/coded"
)

// Names lists the names of an enum's values, from zero. An empty name marks a
// zero value that means "none".
type Names[T ~int] struct {
	Kind  string
	Names []string
}

// Has reports whether value is one of the named ones.
func (n Names[T]) Has(value T) bool {
	return value >= 0 && int(value) < len(n.Names) && n.Names[value] != ""
}

// String names value, or shows its number if it has no name.
func (n Names[T]) String(value T) string {
	if !n.Has(value) {
		return fmt.Sprintf("%s(%d)", n.Kind, int(value))
	}
	return n.Names[value]
}

// Marshal names value, and refuses one that could not be read back.
func (n Names[T]) Marshal(value T) ([]byte, error) {
	if value < 0 || int(value) >= len(n.Names) {
		return nil, fmt.Errorf("there is no %s", n.String(value))
	}
	return []byte(n.Names[value]), nil
}

// Unmarshal reads a name in any letter case.
func (n Names[T]) Unmarshal(text []byte, value *T) error {
	if value == nil {
		return &refusal{coded.ErrArgument, fmt.Sprintf("cannot read into a nil %s", n.Kind)}
	}
	name := strings.TrimSpace(string(text))
	i := slices.IndexFunc(n.Names, func(known string) bool { return strings.EqualFold(known, name) })
	if i < 0 {
		choices := strings.TrimPrefix(strings.Join(n.Names, ", "), ", ")
		return &refusal{coded.ErrSyntax, fmt.Sprintf("unknown %s %.40q: use one of %s", n.Kind, text, choices)}
	}
	*value = T(i)
	return nil
}

// refusal wraps a sentinel, and leaves the sentinel's own words out of its text.
type refusal struct {
	sentinel error
	text     string
}

func (r *refusal) Error() string { return r.text }
func (r *refusal) Unwrap() error { return r.sentinel }
