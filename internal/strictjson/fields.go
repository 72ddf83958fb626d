package strictjson

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// fieldChecker walks well-formed JSON beside the type that it decodes into. It
// refuses a field given twice, which encoding/json would settle by taking the
// last value or by merging two lists, and an unknown field in a type that reads
// itself, where the decoder's own check does not reach.
type fieldChecker struct {
	scanner

	// For Require: unknown fields pass, and this one is set to "" when it is met.
	lenient  bool
	required string
}

// Require is a problem if a well-formed object that decodes into T repeats a
// field, or lacks the named one. Null passes, and so do unknown fields.
func Require[T any](data []byte, field string) *Problem {
	c := &fieldChecker{scanner: scanner{data: data}, lenient: true, required: field}
	first := c.next()
	if first.Kind != OpenObject {
		return nil
	}
	problem := c.value(first, reflect.TypeFor[T]())
	if problem == nil && c.required != "" {
		return &Problem{Text: fmt.Sprintf("the field %q is missing", field)}
	}
	return problem
}

func checkFields(data []byte, into reflect.Type) *Problem {
	c := &fieldChecker{scanner: scanner{data: data}}
	return c.value(c.next(), into)
}

// value checks the value that begins with a token. A nil type is one that is not known.
func (c *fieldChecker) value(first Token, t reflect.Type) *Problem {
	if first.Kind == Value {
		return nil
	}
	for t != nil && t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if first.Kind == OpenList {
		return c.list(elementOf(t))
	}
	if fields := fieldsOf(t); fields != nil {
		return c.structure(fields)
	}
	return c.mapping(elementOf(t))
}

func (c *fieldChecker) list(element reflect.Type) *Problem {
	for token := c.next(); token.Kind != Close; token = c.next() {
		if problem := c.value(token, element); problem != nil {
			return problem
		}
	}
	return nil
}

// structure checks an object whose fields are known. Their letter case does not matter.
func (c *fieldChecker) structure(fields []field) *Problem {
	given := make([]bool, len(fields))
	for key := c.next(); key.Kind != Close; key = c.next() {
		name := unquote(c.data[key.Start:key.End])
		first := c.next()
		var inner reflect.Type
		switch i := slices.IndexFunc(fields, func(f field) bool { return strings.EqualFold(f.name, name) }); {
		case i < 0 && !c.lenient:
			return c.problemAt(key, "unknown field %.40q")
		case i < 0:
		case given[i]:
			return c.problemAt(key, givenTwice)
		default:
			given[i] = true
			inner = fields[i].t
			isNull := c.data[first.Start] == 'n'
			if fields[i].name == c.required && !isNull {
				c.required = ""
			}
		}
		if problem := c.value(first, inner); problem != nil {
			return problem
		}
	}
	return nil
}

// mapping checks an object that may have any keys. Letter case tells them apart.
func (c *fieldChecker) mapping(element reflect.Type) *Problem {
	given := map[string]bool{}
	for key := c.next(); key.Kind != Close; key = c.next() {
		name := unquote(c.data[key.Start:key.End])
		if given[name] {
			return c.problemAt(key, givenTwice)
		}
		given[name] = true
		if problem := c.value(c.next(), element); problem != nil {
			return problem
		}
	}
	return nil
}

const givenTwice = "field %.40q is given twice"

// problemAt is a problem with a field, whose name the format takes.
func (c *fieldChecker) problemAt(key Token, format string) *Problem {
	return &Problem{LineAt(c.data, key.Start), fmt.Sprintf(format, unquote(c.data[key.Start:key.End]))}
}

func unquote(literal []byte) string {
	name := string(literal[1 : len(literal)-1])
	if strings.Contains(name, `\`) {
		var unescaped string
		_ = json.Unmarshal(literal, &unescaped) // it is well formed
		return unescaped
	}
	return name
}

func elementOf(t reflect.Type) reflect.Type {
	if t == nil {
		return nil
	}
	switch t.Kind() {
	case reflect.Slice, reflect.Array, reflect.Map:
		return t.Elem()
	default:
		return nil
	}
}

type field struct {
	name string
	t    reflect.Type
}

var fieldsByType sync.Map

// fieldsOf lists the JSON fields of a struct. It is nil for any other type, and
// for a struct that reads itself and has no tags to say what it takes.
func fieldsOf(t reflect.Type) []field {
	if t == nil || t.Kind() != reflect.Struct {
		return nil
	}
	if cached, ok := fieldsByType.Load(t); ok {
		fields, _ := cached.([]field)
		return fields
	}
	var fields []field
	tagged := false
	for _, f := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case !f.IsExported(), name == "-":
		case f.Anonymous && name == "": // its own fields are listed too
		case name == "":
			fields = append(fields, field{f.Name, f.Type})
		default:
			fields = append(fields, field{name, f.Type})
			tagged = true
		}
	}
	if !tagged && reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()) {
		fields = nil
	}
	fieldsByType.Store(t, fields)
	return fields
}
