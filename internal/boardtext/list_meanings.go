package boardtext

import (
	"slices"
	"strings"

	"github.com/seabattle/seabattle/internal/textscan"
)

// A list keeps to one meaning, so each doubt about it is settled by reading it
// all in each way. Each function here settles one doubt, and calls the next.

// readList tries two rare meanings if the usual one fails: "A1,2" as a cell of
// ship 2, and "Battleship" as a title.
func (r reader) readList(lines []textscan.Line) reading {
	plain := r.settleInitials(lines)
	if plain.err == nil {
		return plain
	}
	if numbered := r.settleInitials(withShipNumbers(lines)); r.isWhole(numbered.Pieces) {
		return numbered
	}
	at := slices.IndexFunc(lines, func(l textscan.Line) bool { return hasCell(l) || isGameName(l.Text) })
	if at < 0 || at+1 == len(lines) || hasCell(lines[at]) {
		return plain
	}
	titled := r.settleInitials(lines[at+1:])
	if !isSetApart(lines[at], lines[at+1]) && !r.isWhole(titled.Pieces) {
		return plain
	}
	titled.Notes = titleNote(lines[at].Number)
	return titled
}

// isGameName reports whether a line is the title that is also the name of a class.
func isGameName(text string) bool {
	s := textscan.NewScanner(strings.ToLower(text))
	s.While(isPunctuation)
	isName := s.Prefix("battleship", "battle ship") != ""
	s.One("s")
	return isName && !hasLetter(s.Rest()) && !strings.Contains(s.Rest(), ":")
}

// isSetApart reports whether a title is decorated or underlined, or has a blank line below it.
func isSetApart(title, below textscan.Line) bool {
	return below.Gap || strings.TrimFunc(below.Text, isPunctuation) == "" || strings.ContainsAny(title.Text, "=*")
}

// withShipNumbers reads the number in each line such as "A1,2" as that of a ship,
// and not as a size. It is nil if no line is such, or another line has a cell.
func withShipNumbers(lines []textscan.Line) (named []textscan.Line) {
	found := false
	for _, l := range lines {
		s := textscan.NewScanner(strings.Trim(strings.TrimSpace(l.Text), `"`))
		cell := s.While(func(r rune) bool { return !isPunctuation(r) })
		s.Any("\" ,;:=\t")
		switch {
		case isPlainCell(cell) && textscan.IsShortNumber(s.Rest()):
			l = textscan.LineOf(l.Number, `"ship `+s.Rest()+`": `+cell)
			found = true
		case hasCell(l):
			return nil
		}
		named = append(named, l)
	}
	if !found {
		return nil
	}
	return named
}

// settleInitials settles whether the likes of "D" are directions or classes' initials.
func (r reader) settleInitials(lines []textscan.Line) reading {
	directed := r.settleDirections(lines, false)
	if directed.initial == "" {
		return directed.reading
	}
	named := r.settleDirections(lines, true)
	switch {
	case named.err == nil && directed.err == nil:
		unsure := textscan.Refuse(0, "class-or-way", "input", directed.initial)
		return r.either(directed.reading, named.reading, unsure)
	case named.err == nil, directed.err != nil && named.needsNoDirection:
		return named.reading
	}
	return directed.reading
}

// settleDirections settles whether the likes of "H 3" are directions or cells.
// The likelier meaning wins, unless only another gives the whole fleet.
func (r reader) settleDirections(lines []textscan.Line, byInitials bool) *list {
	readWith := func(trust doubt) *list {
		l := r.newList(trust, byInitials)
		l.reading = l.read(lines)
		return l
	}
	likeliest := readWith(likelyDirection)
	worthTrying := likeliest.met
	worthTrying[noDirections] = worthTrying[likelyDirection]
	worthTrying[likelyDirection] = false
	if likeliest.proved > likeliest.trust {
		likeliest = readWith(likeliest.proved)
	}
	if r.isWhole(likeliest.Pieces) {
		return likeliest
	}
	for trust := range doubts {
		if !worthTrying[trust] || trust == likeliest.trust {
			continue
		}
		other := readWith(trust)
		if r.isWhole(other.Pieces) {
			return other
		}
		isAsLikely := trust == evenChance && likeliest.trust < trust
		bothLegal := likeliest.err == nil && other.err == nil
		if isAsLikely && bothLegal && !isSameBoard(likeliest.Pieces, other.Pieces) {
			p := firstDifference(likeliest.Pieces, other.Pieces)
			likeliest.err = r.refuseAt(p.Line, "letter-or-way", p.Cells[:1])
		}
	}
	return likeliest
}
