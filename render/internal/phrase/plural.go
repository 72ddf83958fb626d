package phrase

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
)

func oneOrMany(n int) int {
	if n == 1 {
		return 0
	}
	return 1
}

// russianPlural picks among the forms for 1, 2 and 5.
func russianPlural(n int) int {
	switch last := n % 10; {
	case n/10%10 == 1:
		return 2
	case last == 1:
		return 0
	case last >= 2 && last <= 4:
		return 1
	}
	return 2
}

// PluralTable is a plural rule as data, for a file. It maps a number ("1"), an
// ending ("*1", "*11") or any number ("*") to a form. The most exact entry wins.
type PluralTable map[string]int

// Form is the form for a number.
func (t PluralTable) Form(n int) int {
	number := strconv.Itoa(n)
	padded := "0" + number
	lastTwo := padded[len(padded)-2:]
	for _, pattern := range []string{number, "*" + lastTwo, "*" + lastTwo[1:]} {
		if form, ok := t[pattern]; ok {
			return form
		}
	}
	return t["*"]
}

// Check refuses a table with an entry that cannot be read.
func (t PluralTable) Check() error {
	const advice = `must give a form from 0 for a number, or for an ending such as "*1", "*11" or "*"`
	for _, pattern := range slices.Sorted(maps.Keys(t)) {
		if !isPluralPattern(pattern) || t[pattern] < 0 {
			return refuse("the plural %.20q: %d %s", pattern, t[pattern], advice)
		}
	}
	return nil
}

func isPluralPattern(pattern string) bool {
	if ending, ok := strings.CutPrefix(pattern, "*"); ok {
		return isRun(ending, digits, 0, 2)
	}
	return pattern == "0" || isRun(pattern, digits, 1, 9) && pattern[0] != '0'
}

// Endings are sampled on a hundred numbers, past the small ones that languages treat apart.
const (
	firstSample = 200
	endOfSample = 300
)

// Tabulate makes a table that agrees with a rule on every count that a game can
// reach, which is at most the cells of a board. Beyond, it goes by the ending.
func Tabulate(rule func(n int) int) PluralTable {
	form := func(n int) int { return max(0, rule(n)) }
	t := PluralTable{"*": commonestForm(form, firstSample, 1)}
	amend := func(pattern string, n, want int) {
		if t.Form(n) != want {
			t[pattern] = want
		}
	}
	for n := firstSample; n < firstSample+10; n++ {
		amend("*"+strconv.Itoa(n)[2:], n, commonestForm(form, n, 10))
	}
	for n := firstSample; n < endOfSample; n++ {
		amend("*"+strconv.Itoa(n)[1:], n, form(n))
	}
	for n := range seabattle.MaxSide*seabattle.MaxSide + 1 {
		amend(strconv.Itoa(n), n, form(n))
	}
	return t
}

func commonestForm(form func(n int) int, first, step int) int {
	counts := map[int]int{}
	best := form(first)
	for n := first; n < endOfSample; n += step {
		this := form(n)
		counts[this]++
		if counts[this] > counts[best] {
			best = this
		}
	}
	return best
}
