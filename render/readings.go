package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
	"github.com/seabattle/seabattle/render/internal/textwidth"
)

// How readings are shown: the answers to a sonar, or to a blind salvo. The
// number of a near miss needs none of this, since its cell holds it.

// A finding is all that was said at once about one set of cells.
type finding struct {
	cells    []seabattle.Coord
	readings []seabattle.Reading
	salvo    int // its number from 1, if the cells had all been fired at; otherwise they are an area
}

const (
	mostFindings = 20 // under one grid; a blind salvo on the usual fleet needs up to 17
	mostNamed    = 10 // cells in one note
)

// findingsOf lists what a chart's readings say, but for those that a flight has voided.
func findingsOf(chart *seabattle.Chart) []finding {
	var all []finding
	var previous seabattle.EventKind
	width := chart.Variant().Width()
	fired := make([]bool, width*chart.Variant().Height())
	isUnfired := func(at seabattle.Coord) bool { return !fired[at.Row*width+at.Col] }
	salvos := 0
	for e := range chart.Events() {
		switch r := e.Reading; {
		case e.Kind == seabattle.Fired:
			fired[e.Shot.At.Row*width+e.Shot.At.Col] = true
		case e.Kind == seabattle.Flew:
			all = slices.DeleteFunc(all, func(f finding) bool { return f.salvo == 0 })
		case e.Kind != seabattle.Counted || r.Miss != nil || len(r.Cells) == 0:
			continue
		case previous == seabattle.Counted && slices.Equal(all[len(all)-1].cells, r.Cells):
			all[len(all)-1].readings = append(all[len(all)-1].readings, r)
		case slices.ContainsFunc(r.Cells, isUnfired):
			all = append(all, finding{cells: r.Cells, readings: []seabattle.Reading{r}})
		default:
			salvos++
			all = append(all, finding{cells: r.Cells, readings: []seabattle.Reading{r}, salvo: salvos})
		}
		previous = e.Kind
	}
	return all
}

// addFindings keeps the latest findings that still say something of a cell.
func (p *panel) addFindings(chart *seabattle.Chart) {
	open := func(at seabattle.Coord) bool { return !p.grid.At(at).Mark.Fired() || p.at(at).symbol == withheld }
	for _, f := range findingsOf(chart) {
		if slices.ContainsFunc(f.cells, open) {
			p.findings = append(p.findings, f)
		}
	}
	p.findings = p.findings[max(0, len(p.findings)-mostFindings):]
	for _, f := range p.findings {
		for _, at := range f.cells {
			switch l := p.at(at); {
			case f.salvo > 0 && l.symbol == withheld && l.number == 0:
				l.number = f.salvo
			case f.salvo == 0 && f.isPositive():
				l.inArea = true
			}
		}
	}
}

func (f finding) isPositive() bool {
	return slices.ContainsFunc(f.readings, func(r seabattle.Reading) bool { return r.Count > 0 })
}

// symbol is how an area is outlined.
func (f finding) symbol() symbol {
	if f.isPositive() {
		return foundArea
	}
	return emptyArea
}

// findingNotes puts the findings into words. Where withheld shots are drawn with
// their salvo's number, that number stands for the list of cells.
func (p *panel) findingNotes(l Language, numbered bool) []string {
	var notes []string
	for _, f := range p.findings {
		place := p.nameCells(f.cells)
		if numbered && p.showsNumberOf(f) {
			place = "#" + strconv.Itoa(f.salvo)
		}
		notes = append(notes, place+": "+f.words(l))
	}
	return notes
}

// showsNumberOf reports whether a finding is a salvo's, and all its withheld shots are drawn with its number.
func (p *panel) showsNumberOf(f finding) bool {
	hasOtherNumber := func(at seabattle.Coord) bool { return p.at(at).symbol == withheld && p.at(at).number != f.salvo }
	return f.salvo > 0 && !slices.ContainsFunc(f.cells, hasOtherNumber)
}

// words leaves out the classes that were not found, unless none was.
func (f finding) words(l Language) string {
	var parts []string
	positive := f.isPositive()
	for _, r := range f.readings {
		count := textwidth.NoBreak + strconv.Itoa(r.Count)
		switch {
		case r.Class != "" && r.Count == 0 && positive:
		case r.Class != "" && r.YesNo && r.Count > 0:
			parts = append(parts, l.Class(r.Class))
		case r.Class != "":
			parts = append(parts, l.Class(r.Class)+count)
		case r.YesNo && r.Count > 0:
			parts = append(parts, l.Say("mark.area-found"))
		case f.salvo > 0:
			parts = append(parts, l.Say("mark.wounded")+textwidth.NoBreak+"×"+strconv.Itoa(r.Count))
		case r.Count == 0:
			parts = append(parts, l.Say("mark.area-empty"))
		default:
			parts = append(parts, l.Say("mark.area-count")+count)
		}
	}
	return strings.Join(parts, ", ")
}

// nameCells writes a rectangle as its two corners, and lists any other cells.
func (p *panel) nameCells(cells []seabattle.Coord) string {
	first, last := cells[0], cells[len(cells)-1]
	size := geom.Sub(last, first)
	outside := func(at seabattle.Coord) bool { return at.Col < first.Col || at.Col > last.Col }
	if len(cells) > 2 && len(cells) == (size.Col+1)*(size.Row+1) && !slices.ContainsFunc(cells, outside) {
		return p.scheme.Format(first) + "–" + p.scheme.Format(last)
	}
	if len(cells) > mostNamed {
		return p.scheme.FormatCoords(cells[:mostNamed]...) + "…"
	}
	return p.scheme.FormatCoords(cells...)
}

// abilityNote lists what a player may still use: "cross ×2, bomb ×1".
