package render

import (
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/seabattle/seabattle"
)

// pluralTable is a plural rule as data, for a file. It maps a number ("1"), an
// ending ("*1", "*11") or any number ("*") to a form. The most exact entry wins.
type pluralTable map[string]int

var pluralPattern = regexp.MustCompile(`^(\*\d{0,2}|0|[1-9]\d{0,8})$`)

func (t pluralTable) form(n int) int {
	digits := strconv.Itoa(n)
	ending := "0" + digits
	for _, pattern := range []string{digits, "*" + ending[len(ending)-2:], "*" + ending[len(ending)-1:]} {
		if form, ok := t[pattern]; ok {
			return form
		}
	}
	return t["*"]
}

func (t pluralTable) check() error {
	for _, pattern := range slices.Sorted(maps.Keys(t)) {
		if !pluralPattern.MatchString(pattern) || t[pattern] < 0 {
			return refuse(`the plural %.20q: %d must give a form from 0 for a number, or for an ending such as "*1", "*11" or "*"`, pattern, t[pattern])
		}
	}
	return nil
}

// tabulate makes a table that agrees with a rule on every count that a game can
// reach, which is at most the cells of a board. Beyond, it goes by the ending.
func tabulate(rule func(n int) int) pluralTable {
	const hundreds = 200 // past the small numbers that languages treat apart
	form := func(n int) int { return max(0, rule(n)) }
	commonest := func(first, step int) int {
		counts, best := map[int]int{}, form(first)
		for n := first; n < hundreds+100; n += step {
			if counts[form(n)]++; counts[form(n)] > counts[best] {
				best = form(n)
			}
		}
		return best
	}
	t := pluralTable{"*": commonest(hundreds, 1)}
	amend := func(pattern string, n, want int) {
		if t.form(n) != want {
			t[pattern] = want
		}
	}
	for n := hundreds; n < hundreds+10; n++ {
		amend("*"+strconv.Itoa(n)[2:], n, commonest(n, 10))
	}
	for n := hundreds; n < hundreds+100; n++ {
		amend("*"+strconv.Itoa(n)[1:], n, form(n))
	}
	for n := range seabattle.MaxSide*seabattle.MaxSide + 1 {
		amend(strconv.Itoa(n), n, form(n))
	}
	return t
}
