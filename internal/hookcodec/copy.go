package hookcodec

import (
	"bytes"
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
)

// Copy returns a hook that shares nothing with the given one. It is made from
// the hook's JSON, which proves that nothing else steers it.
func Copy[H any](b Builtins, hook H) (copied H, err error) {
	if needsNoCopy(b, hook) {
		return hook, nil
	}
	fresh, err := throughJSON(hook)
	if err != nil {
		return copied, err
	}
	if byValue, ok := fresh.Elem().Interface().(H); ok {
		return byValue, nil
	}
	copied, _ = fresh.Interface().(H) // its method has a pointer receiver
	return copied, nil
}

func needsNoCopy(b Builtins, hook any) bool {
	if hook == nil || IsAbsent(hook) {
		return true
	}
	_, builtin := b.nameOf(reflect.TypeOf(hook))
	return builtin && reflect.TypeOf(hook).Comparable()
}

// throughJSON returns a pointer to what the hook's JSON decodes into, if that equals the hook.
func throughJSON(hook any) (fresh reflect.Value, err error) {
	defer catch(hook, &err)
	fresh = reflect.New(typeOf(hook))
	params, err := json.Marshal(hook)
	if err == nil {
		err = json.Unmarshal(params, fresh.Interface())
	}
	if err == nil {
		err = compare(reflect.Indirect(reflect.ValueOf(hook)), fresh.Elem(), "")
	}
	if err != nil {
		return fresh, fmt.Errorf("%T cannot be stored whole: %w", hook, err)
	}
	return fresh, nil
}

// compare names the first part of a value that did not survive JSON. Empty
// lists are alike, and a part with a JSON form of its own, such as a time.Time,
// goes by that form.
func compare(was, is reflect.Value, path string) error {
	if reflect.DeepEqual(was.Interface(), is.Interface()) || path != "" && sameOwnJSON(was, is) {
		return nil
	}
	switch was.Kind() {
	case reflect.Struct:
		return compareFields(was, is, path)
	case reflect.Pointer, reflect.Interface:
		return compareTargets(was, is, path)
	case reflect.Slice, reflect.Array:
		return compareLists(was, is, path)
	case reflect.Map:
		return compareMaps(was, is, path)
	default:
		return errChanged(path)
	}
}

// compareTargets compares what two pointers or interfaces hold.
func compareTargets(was, is reflect.Value, path string) error {
	if !was.IsNil() && !is.IsNil() && was.Elem().Type() == is.Elem().Type() {
		return compare(was.Elem(), is.Elem(), path)
	}
	if was.Kind() == reflect.Interface {
		return fmt.Errorf("%s is an interface, and comes back from JSON as another type: give it a concrete one", path)
	}
	return errChanged(path)
}

func compareLists(was, is reflect.Value, path string) error {
	if was.Len() != is.Len() {
		return errChanged(path)
	}
	for i := range was.Len() {
		if err := compare(was.Index(i), is.Index(i), fmt.Sprintf("%s[%d]", path, i)); err != nil {
			return err
		}
	}
	return nil
}

func compareMaps(was, is reflect.Value, path string) error {
	if was.Len() != is.Len() {
		return errChanged(path)
	}
	for key, value := range was.Seq2() {
		place := fmt.Sprintf("%s[%v]", path, key)
		if !is.MapIndex(key).IsValid() {
			return errChanged(place)
		}
		if err := compare(value, is.MapIndex(key), place); err != nil {
			return err
		}
	}
	return nil
}

func errChanged(path string) error {
	if path == "" {
		path = "the value"
	}
	return fmt.Errorf("%s comes back changed from its JSON", path)
}

func compareFields(was, is reflect.Value, path string) error {
	// With the exported fields made the same, any difference is in the others.
	rest := reflect.New(is.Type()).Elem()
	rest.Set(is)
	for _, field := range reflect.VisibleFields(was.Type()) {
		before, err := was.FieldByIndexErr(field.Index)
		after, afterErr := rest.FieldByIndexErr(field.Index)
		if err != nil || afterErr != nil || !after.CanSet() {
			continue
		}
		place := field.Name
		if path != "" {
			place = path + "." + field.Name
		}
		if err := compare(before, after, place); err != nil {
			return err
		}
		if len(field.Index) == 1 || was.Type().Field(field.Index[0]).Type.Kind() != reflect.Pointer {
			after.Set(before)
		}
	}
	if !reflect.DeepEqual(was.Interface(), rest.Interface()) {
		return fmt.Errorf("%w: export all its fields", errChanged(path))
	}
	return nil
}

func sameOwnJSON(was, is reflect.Value) bool {
	t := was.Type()
	if !t.Implements(reflect.TypeFor[json.Marshaler]()) && !t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return false
	}
	before, err := json.Marshal(was.Interface())
	after, afterErr := json.Marshal(is.Interface())
	return err == nil && afterErr == nil && bytes.Equal(before, after)
}
