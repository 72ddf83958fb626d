package boardtext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle/internal/textscan"
)

// The numbers that stand before pieces: sizes, or a count of the pieces.

// numberIn finds a number that may be a size in what stands before a piece: one
// in brackets, or one that is no bullet and no part of a name.
func numberIn(before string) string {
	if !strings.ContainsAny(before, digits) {
		return ""
	}
	s := textscan.NewScanner(strings.ToLower(before))
	s.While(isPunctuation)
	s.Prefix("size", "length", "длина")
	s.While(isPunctuation)
	number := s.Digits()
	if textscan.IsShortNumber(number) && (s.Done() || s.One(" :"+textscan.Separators) != "") {
		return number
	}
	for _, part := range strings.Split(before, "(")[1:] {
		if inside, _, closed := strings.Cut(part, ")"); closed && textscan.IsShortNumber(inside) {
			return inside
		}
	}
	return ""
}

// bracketedNumberIn finds the number in "[3]" or in "(3 cells)", or gives "".
func (x *lexicon) bracketedNumberIn(before string) string {
	opening := strings.LastIndexAny(before, "([")
	if opening < 0 {
		return ""
	}
	words := slices.DeleteFunc(strings.FieldsFunc(before[opening:], isPunctuation), x.isFiller)
	if len(words) != 1 || !textscan.IsShortNumber(words[0]) {
		return ""
	}
	return words[0]
}

// lastNumberIn gives the number that is a name's last word, or "".
func lastNumberIn(name string) string {
	words := strings.FieldsFunc(name, isPunctuation)
	if n := len(words); n > 1 && textscan.IsShortNumber(words[n-1]) {
		return words[n-1]
	}
	return ""
}

// numbers lists the numbers that stand before the groups.
func (l *list) numbers() (numbers []int) {
	for _, g := range l.groups {
		if g.number != "" {
			numbers = append(numbers, shortNumber(g.number))
		}
	}
	return numbers
}

// isCounting reports whether numbers go up by one from 0 or from 1.
func isCounting(numbers []int) bool {
	for i, n := range numbers {
		if n != min(numbers[0], 1)+i {
			return false
		}
	}
	return true
}

// isBareStart reports whether a group is only a start and a direction.
func (g *group) isBareStart() bool {
	if g.size != 0 || g.classes != nil || len(g.parts) != 1 {
		return false
	}
	p := g.parts[0]
	return p.headed() && !p.run && p.size == 0
}

// takeSizes gives a start and direction the size that stands before it, unless
// those numbers count the pieces.
func (l *list) takeSizes() error {
	numbers := l.numbers()
	counting := len(numbers) > 1 && isCounting(numbers)
	for i := range l.groups {
		switch g := &l.groups[i]; {
		case g.number == "" || !g.isBareStart():
		case !counting:
			g.size = shortNumber(g.number)
		case count(numbers, l.hasSize) == len(numbers):
			return textscan.Refuse(g.line, "size-or-count")
		default:
			return nil
		}
	}
	return nil
}

// checkSizes refuses a piece that does not have the size before it, as in
// "2:A6:C6". Such numbers may also name ships or players. They are sizes if at
// least half of them are right, or if the only one is a size of the fleet.
// Each draft has its piece.
func (l *list) checkSizes(drafts []draft, pieces []Piece) error {
	piecesIn := map[*group]int{}
	for _, d := range drafts {
		piecesIn[d.group]++
	}
	var numbers, right, wrong []int
	for i, d := range drafts {
		if d.statedNumber() == "" {
			continue
		}
		n := shortNumber(d.statedNumber())
		if i == 0 || d.group != drafts[i-1].group {
			numbers = append(numbers, n)
		}
		isOrdinal := d.classes != nil && n <= d.classes[0].Count // as in "Cruiser 2"
		switch {
		case piecesIn[d.group] > 1:
		case n == len(pieces[i].Cells):
			right = append(right, i)
		case !isOrdinal:
			wrong = append(wrong, i)
		}
	}
	if len(wrong) == 0 || areNoSizes(numbers) {
		return nil
	}
	d := drafts[wrong[0]]
	isLoneSize := len(numbers) == 1 && l.hasSize(numbers[0])
	if len(wrong) > len(right) && !isLoneSize {
		return nil
	}
	return l.errSize(pieces[wrong[0]], shortNumber(d.statedNumber()))
}

func (g *group) statedNumber() string {
	if g.nameHasNumber {
		return ""
	}
	return cmp.Or(g.number, g.otherNumber)
}

// areNoSizes reports whether numbers look like something else: they count the pieces, in any order, or are all 1.
func areNoSizes(numbers []int) bool {
	return isCounting(slices.Sorted(slices.Values(numbers))) || slices.Max(numbers) == 1
}

func (l *list) errSize(p Piece, want int) error {
	return l.refuseAt(p.Line, "size", p.Cells, "n", strconv.Itoa(len(p.Cells)), "want", strconv.Itoa(want))
}
