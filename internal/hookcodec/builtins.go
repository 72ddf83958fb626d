package hookcodec

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/strictjson"
)

// Builtins is the closed table of hooks that can be read back. It is a list and
// not a map, which would be built at start-up.
type Builtins []Builtin

// Builtin is a hook's stored name, and the zero value of its type.
type Builtin struct {
	Name string
	Zero any // hooks of different kinds share no method
}

// SyntaxError is parameters that a built-in hook does not take.
type SyntaxError struct{ error }

func (b Builtins) nameOf(t reflect.Type) (string, bool) {
	for _, builtin := range b {
		if t == reflect.TypeOf(builtin.Zero) {
			return builtin.Name, true
		}
	}
	return "", false
}

// LoadBuiltin is the reverse of Store for a built-in hook.
func LoadBuiltin[H any](b Builtins, stored *Stored) (hook H, err error) {
	name := strings.ToLower(strings.TrimSpace(stored.Name))
	var choices []string
	for _, builtin := range b {
		if _, ofThisKind := builtin.Zero.(H); !ofThisKind {
			continue
		}
		if builtin.Name == name {
			return withParams[H](builtin, stored.Params)
		}
		choices = append(choices, builtin.Name)
	}
	slices.Sort(choices)
	return hook, fmt.Errorf("%.40q is not built in here; the choices are %q", stored.Name, choices)
}

func withParams[H any](builtin Builtin, params []byte) (hook H, err error) {
	value := reflect.New(reflect.TypeOf(builtin.Zero))
	if len(params) > 0 {
		if err := strictjson.DecodePart(params, value.Interface()); err != nil {
			return hook, SyntaxError{err}
		}
	}
	hook, _ = value.Elem().Interface().(H)
	return hook, nil
}
