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
	data []byte
	at   int

	// For Require: unknown fields pass, and this one is set to "" when it is met.
	lenient  bool
	required string
}

// Require is a problem if an object that decodes into T repeats a field, or
// lacks the named one. Null passes, and so do unknown fields.
func Require[T any](data []byte, field string) *Problem {
	c := &fieldChecker{data: data, lenient: true, required: field}
	if c.next() != '{' {
		return nil
	}
	problem := c.value(reflect.TypeFor[T]())
	if problem == nil && c.required != "" {
		return &Problem{Text: fmt.Sprintf("the field %q is missing", field)}
	}
	return problem
}

func checkFields(data []byte, into reflect.Type) *Problem {
	return (&fieldChecker{data: data}).value(into)
}

// next skips spaces and separators, and returns the byte after them.
func (c *fieldChecker) next() byte {
	for ; c.at < len(c.data); c.at++ {
		switch b := c.data[c.at]; b {
		case ' ', '\t', '\r', '\n', ',', ':':
		default:
			return b
		}
	}
	return 0
}

// value checks one value. A nil type is one that is not known.
func (c *fieldChecker) value(t reflect.Type) *Problem {
	for t != nil && t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch c.next() {
	case '{':
		return c.object(t)
	case '[':
		for c.at++; c.next() != ']'; {
			if problem := c.value(elementOf(t)); problem != nil {
				return problem
			}
		}
		c.at++
	case '"':
		c.at = stringEnd(c.data, c.at)
	default:
		c.at = literalEnd(c.data, c.at)
	}
	return nil
}

func (c *fieldChecker) object(t reflect.Type) *Problem {
	fields := fieldsOf(t)
	given, keys := make([]bool, len(fields)), map[string]bool{}
	for c.at++; c.next() != '}'; {
		start := c.at
		c.at = stringEnd(c.data, start)
		name, inner := unquote(c.data[start:c.at]), elementOf(t)
		var twice bool
		if fields == nil { // letter case tells the keys of a map apart
			twice, keys[name] = keys[name], true
		} else {
			i := slices.IndexFunc(fields, func(f field) bool { return strings.EqualFold(f.name, name) })
			switch {
			case i >= 0:
				inner, twice, given[i] = fields[i].t, given[i], true
			case !c.lenient:
				return &Problem{lineAt(c.data, start), fmt.Sprintf("unknown field %.40q", name)}
			}
			if i >= 0 && fields[i].name == c.required && c.next() != 'n' {
				c.required = ""
			}
		}
		if twice {
			return &Problem{lineAt(c.data, start), fmt.Sprintf("field %.40q is given twice", name)}
		}
		if problem := c.value(inner); problem != nil {
			return problem
		}
	}
	c.at++
	return nil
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
	if t != nil && (t.Kind() == reflect.Slice || t.Kind() == reflect.Array || t.Kind() == reflect.Map) {
		return t.Elem()
	}
	return nil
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
		case !f.IsExported() || name == "-" || f.Anonymous && name == "":
		case name == "":
			fields = append(fields, field{f.Name, f.Type})
		default:
			fields, tagged = append(fields, field{name, f.Type}), true
		}
	}
	if !tagged && reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()) {
		fields = nil
	}
	fieldsByType.Store(t, fields)
	return fields
}
