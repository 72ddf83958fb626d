package boardtext

import (
	"cmp"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/internal/textscan"
)

// What the name beside a piece says of it.

// meaningOf finds the class that a name gives. A direction or filler may stand with it.
func (l *list) meaningOf(name string) (meaning, error) {
	if name == "" {
		return meaning{}, nil
	}
	m, known := l.lookUp(name)
	if exact := l.classNamed(name); exact != nil && (m.rival != nil || !slices.Contains(m.classes, exact)) {
		return meaning{classes: []*Class{exact}}, nil
	}
	if !known && length(name) == 1 && !l.isFiller(name) {
		if l.withInitial(name) != nil {
			l.initial = cmp.Or(l.initial, name)
		}
		if l.byInitials {
			return l.meaningOfInitial(name)
		}
	}
	if !known {
		m, known = l.lookUpAmongWords(name)
	}
	switch {
	case !known:
		return m, l.NoClass(name)
	case m.rival != nil:
		return m, errClassUnsure(name, m.classes[0], m.rival)
	}
	return m, nil
}

// lookUpAmongWords takes out one direction and all filler. What is left must be a name, a number or nothing.
func (x *lexicon) lookUpAmongWords(name string) (meaning, bool) {
	var step geom.Point
	var rest []string
	words := strings.FieldsFunc(fold.Lower(name), isPunctuation)
	for _, word := range words {
		next, isDirection := x.directions[word]
		switch {
		case isDirection && step == geom.Point{}:
			step = next
		case !x.filler[word]:
			rest = append(rest, word)
		}
	}
	bare := strings.Join(rest, " ")
	m, known := x.lookUp(bare)
	m.step = step
	return m, known || len(rest) < len(words) && textscan.Only(bare, digits)
}

// meaningOfInitial leaves it to the piece's size to choose among the classes, if it can.
func (l *list) meaningOfInitial(name string) (meaning, error) {
	classes := l.withInitial(name)
	if classes == nil {
		return meaning{}, l.NoClass(name)
	}
	bySize := map[int]*Class{}
	for _, c := range classes {
		if rival := bySize[c.Size]; rival != nil {
			l.needsNoDirection = true
			return meaning{}, errClassUnsure(name, rival, c)
		}
		bySize[c.Size] = c
	}
	return meaning{classes: classes}, nil
}

func errClassUnsure(name string, one, another *Class) error {
	return textscan.Refuse(0, "class-unsure", "input", name, "one", one.Name, "another", another.Name)
}

func (l *list) isInitial(name string) bool {
	if l.withInitial(name) == nil {
		return false
	}
	_, known := l.names[fold.Key(name)]
	return !known && !l.isFiller(name)
}

// checkName refuses a name that disagrees with the direction after a cell, and
// an initial that leaves the size open. The step is the one on the group's own line.
func (l *list) checkName(g group, step geom.Point) error {
	isInitial := l.isInitial(g.name)
	for _, p := range g.parts {
		if isInitial && (!p.isLone() || len(g.parts) > 1) {
			l.needsNoDirection = true
		}
		hasOtherStep := step != geom.Point{} && step != p.step
		hasNoSize := !p.run && cmp.Or(p.size, g.size) == 0
		switch {
		case !p.headed():
		case isInitial && g.classes == nil, hasOtherStep && !l.allows(g, p.step):
			return l.refuseAt(g.line, "way-twice", p.cells[:1])
		case isInitial && len(g.classes) > 1 && hasNoSize:
			return errClassUnsure(g.name, g.classes[0], g.classes[1])
		}
	}
	return nil
}

// allows reports whether the direction in a name leaves room for another, as
// in "vertical A5 up" and "Submarine (S): A1 H".
func (l *list) allows(g group, step geom.Point) bool {
	isOpposite := geom.Add(g.step, step) == geom.Point{}
	return slices.ContainsFunc(strings.FieldsFunc(fold.Lower(g.name), isPunctuation), func(word string) bool {
		if l.directions[word] != g.step {
			return false
		}
		isOwnInitial := g.classes != nil && slices.Contains(l.withInitial(word), g.classes[0])
		return isOwnInitial || isOpposite && isAxis(word)
	})
}
