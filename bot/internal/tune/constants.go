package main

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/bot/internal/tactics"
)

// constant is one field of a tactics.Tuning, such as AmongHalos.Free.
type constant struct {
	name  string
	index []int
}

func (c constant) in(t *tactics.Tuning) *float64 {
	return reflect.ValueOf(t).Elem().FieldByIndex(c.index).Addr().Interface().(*float64)
}

// allConstants goes by reflection, so that a new field can be tuned at once.
func allConstants() (all []constant) {
	for _, group := range reflect.VisibleFields(reflect.TypeFor[tactics.Tuning]()) {
		for _, field := range reflect.VisibleFields(group.Type) {
			all = append(all, constant{group.Name + "." + field.Name, slices.Concat(group.Index, field.Index)})
		}
	}
	return all
}

// constantsNamed lists those whose names have one of some starts. No start means all of them.
func constantsNamed(starts []string) ([]constant, error) {
	all := allConstants()
	for _, start := range starts {
		if !slices.ContainsFunc(all, func(c constant) bool { return strings.HasPrefix(c.name, start) }) {
			return nil, fmt.Errorf("no constant of tactics.Tuning has a name that starts with %q", start)
		}
	}
	if len(starts) == 0 {
		return all, nil
	}
	return slices.DeleteFunc(all, func(c constant) bool {
		return !slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(c.name, start) })
	}), nil
}
