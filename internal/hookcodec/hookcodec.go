// Package hookcodec stores hooks as data, copies them, and compares what is
// stored. A hook is a value of any type, so this is where reflection lives.
package hookcodec

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/strictjson"
)

// Stored is a hook as data. A built-in one with no parameters is written as its
// name alone.
type Stored struct {
	Name   string          `json:"name"`
	Custom bool            `json:"custom,omitempty"`
	Params json.RawMessage `json:"params,omitempty"`
	Absent bool            `json:"-"` // it was stored from a hook that has no code
}

// MarshalJSON writes a name or an object.
func (s Stored) MarshalJSON() ([]byte, error) {
	if !s.Custom && s.Params == nil {
		return json.Marshal(s.Name)
	}
	type fields Stored
	return json.Marshal(fields(s))
}

// UnmarshalJSON reads a name or an object.
func (s *Stored) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		return json.Unmarshal(data, &s.Name)
	}
	type fields Stored
	if err := strictjson.DecodePart(data, (*fields)(s)); err != nil {
		return fmt.Errorf("in a hook: %w", err)
	}
	return nil
}

// Absent is a custom hook that was read without its code. Embed it in a type
// that has the hooks' methods.
type Absent struct{ Name, Params string }

func (a Absent) absent() Absent { return a }

type absentHook interface{ absent() Absent }

// IsAbsent reports whether a hook embeds Absent.
func IsAbsent[H any](hook H) bool {
	_, ok := any(hook).(absentHook)
	return ok
}

// Panic is a panic in a hook's own code.
type Panic struct{ Hook, Text string }

func (p *Panic) Error() string { return fmt.Sprintf("%q panicked: %s", p.Hook, p.Text) }

// catch turns a panic in HookName, or in a hook's JSON methods, into an error.
func catch[H any](hook H, err *error) {
	if failure := recover(); failure != nil {
		*err = &Panic{typeOf(hook).Name(), fmt.Sprint(failure)}
	}
}

// SyntaxError is parameters that a built-in hook does not take.
type SyntaxError struct{ error }

// Builtins is the closed table of hooks that can be read back, by stored name.
type Builtins map[string]reflect.Type

func (b Builtins) nameOf(t reflect.Type) (string, bool) {
	for name, builtin := range b {
		if t == builtin {
			return name, true
		}
	}
	return "", false
}

// typeOf is the type of a hook, or of what it points to.
func typeOf[H any](hook H) reflect.Type {
	t := reflect.TypeOf(hook)
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

// Name is a hook's stored name or, if asking for that panics, its type's name.
func Name[H any](b Builtins, hook H) string {
	name, err := storedName(b, hook)
	if err != nil {
		return typeOf(hook).Name()
	}
	return name
}

func storedName[H any](b Builtins, hook H) (_ string, err error) {
	defer catch(hook, &err)
	switch h := any(hook).(type) {
	case absentHook:
		return h.absent().Name, nil
	case interface{ HookName() string }:
		return h.HookName(), nil
	}
	if name, ok := b.nameOf(typeOf(hook)); ok {
		return name, nil
	}
	return typeOf(hook).Name(), nil
}

// Store turns a hook into data. No hook gives nil.
func Store[H any](b Builtins, hook H) (_ *Stored, err error) {
	switch h := any(hook).(type) {
	case nil:
		return nil, nil
	case absentHook:
		return &Stored{h.absent().Name, true, paramsOrNil([]byte(h.absent().Params)), true}, nil
	}
	if value := reflect.ValueOf(hook); value.Kind() == reflect.Pointer && value.IsNil() {
		return nil, fmt.Errorf("the hook is a nil %T", hook)
	}
	name, err := storedName(b, hook)
	if err != nil {
		return nil, err
	}
	defer catch(hook, &err)
	params, err := json.Marshal(hook)
	if err != nil || name == "" {
		return nil, fmt.Errorf("a hook must be a named type of plain data, so that it can be stored, and %T is not", hook)
	}
	_, builtin := b.nameOf(typeOf(hook))
	return &Stored{name, !builtin, paramsOrNil(params), false}, nil
}

func paramsOrNil(params []byte) json.RawMessage {
	if len(params) == 0 || string(params) == "{}" {
		return nil
	}
	return params
}

// AsAbsent is what can be kept of a stored custom hook.
func (s *Stored) AsAbsent() (Absent, error) {
	if s.Name == "" {
		return Absent{}, errors.New("a custom hook needs a name")
	}
	var params bytes.Buffer
	if len(s.Params) > 0 {
		if err := json.Compact(&params, s.Params); err != nil {
			return Absent{}, SyntaxError{err}
		}
	}
	return Absent{s.Name, params.String()}, nil
}

// LoadBuiltin is the reverse of Store for a built-in hook.
func LoadBuiltin[H any](b Builtins, stored *Stored) (hook H, err error) {
	fits := func(name string) bool { return b[name] != nil && b[name].Implements(reflect.TypeFor[H]()) }
	name := strings.ToLower(strings.TrimSpace(stored.Name))
	if !fits(name) {
		choices := slices.DeleteFunc(slices.Sorted(maps.Keys(b)), func(name string) bool { return !fits(name) })
		return hook, fmt.Errorf("%.40q is not built in here; the choices are %q", stored.Name, choices)
	}
	value := reflect.New(b[name])
	if len(stored.Params) > 0 {
		if err := strictjson.DecodePart(stored.Params, value.Interface()); err != nil {
			return hook, SyntaxError{err}
		}
	}
	hook, _ = value.Elem().Interface().(H)
	return hook, nil
}
