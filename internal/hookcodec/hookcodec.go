// Package hookcodec stores hooks as data, copies them, and compares what is
// stored. A hook is a value of any type, so this is where reflection lives.
// Hooks are passed as any: a generic function would be compiled once for each
// kind of hook.
package hookcodec

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// Panic is a panic in a hook's own code.
type Panic struct{ Hook, Text string }

func (p *Panic) Error() string { return fmt.Sprintf("%q panicked: %s", p.Hook, p.Text) }

// catch turns a panic in HookName, or in a hook's JSON methods, into an error.
func catch(hook any, err *error) {
	if failure := recover(); failure != nil {
		*err = &Panic{typeOf(hook).Name(), fmt.Sprint(failure)}
	}
}

// typeOf is the type of a hook, or of what it points to.
func typeOf(hook any) reflect.Type {
	t := reflect.TypeOf(hook)
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

// Name is a hook's stored name or, if asking for that panics, its type's name.
func Name(b Builtins, hook any) string {
	name, err := storedName(b, hook)
	if err != nil {
		return typeOf(hook).Name()
	}
	return name
}

func storedName(b Builtins, hook any) (_ string, err error) {
	defer catch(hook, &err)
	switch h := hook.(type) {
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
func Store(b Builtins, hook any) (_ *Stored, err error) {
	switch h := hook.(type) {
	case nil:
		return nil, nil
	case absentHook:
		absent := h.absent()
		return &Stored{Name: absent.Name, Custom: true, Params: paramsOrNil([]byte(absent.Params)), Absent: true}, nil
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
		return nil, fmt.Errorf("a hook must be a named type of plain data, so that it can be stored, "+
			"and %T is not", hook)
	}
	_, builtin := b.nameOf(typeOf(hook))
	return &Stored{Name: name, Custom: !builtin, Params: paramsOrNil(params)}, nil
}

func paramsOrNil(params []byte) json.RawMessage {
	if len(params) == 0 || string(params) == "{}" {
		return nil
	}
	return params
}
