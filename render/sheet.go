package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/canvas"
	"github.com/seabattle/seabattle/internal/enum"
	"github.com/seabattle/seabattle/internal/plain"
)

// Paper is a size of paper.
type Paper int

// The sizes of paper, both in portrait orientation.
const (
	A4     Paper = iota // 210 × 297 mm
	Letter              // 8.5 × 11 in
)

var paperNames = enum.Names[Paper]{Kind: "paper", Names: []string{"a4", "letter"}}

// String returns "a4" or "letter".
func (p Paper) String() string { return paperNames.String(p) }

// MarshalText writes the paper's name.
func (p Paper) MarshalText() ([]byte, error) { return paperNames.Marshal(p) }

// UnmarshalText reads the paper's name, so a Paper can be a flag.TextVar.
func (p *Paper) UnmarshalText(text []byte) error { return paperNames.Unmarshal(text, p) }

// A box is a part of a sheet, in CSS pixels: 96 to the inch.
type box struct{ x, y, width, height float64 }

// below is the part of the box that lies under a strip of this height.
func (b box) below(height float64) box { return box{b.x, b.y + height, b.width, b.height - height} }

func (p Paper) page() (name string, size box) {
	const inch = 96
	if p == Letter {
		return "letter", box{width: 8.5 * inch, height: 11 * inch}
	}
	return "A4", box{width: 210 / 25.4 * inch, height: 297 / 25.4 * inch}
}

// Lengths on a sheet.
const (
	sheetMargin  = 52
	sheetHead    = 72 // the title and the line under it
	sheetLine    = 16 // each further line
	sheetCaption = 34 // over each grid
	sheetGap     = 22
	fleetWidth   = 230 // the least, beside a grid
	fleetHeight  = 110 // the least, under one
	largestScale = 1.6 // makes a cell 10 mm
)

// SheetSVG draws one player's blank page for a game on paper. It has both grids, and beside
// each the fleet and the abilities to cross out. A browser prints it at its true size.
//
// It uses only the options Language, Scheme, Names and Only. Only says whose page it is, which
// matters if the two fleets differ. An unknown paper is treated as A4, and a nil variant gives
// a page with no grids.
func SheetSVG(v *seabattle.Variant, paper Paper, o *Options) string {
	o = o.orDefault()
	l := o.Language
	name, page := paper.page()
	title := l.Say("title.game")
	if v.Name() != "" {
		title += ": " + l.Preset(v.Name())
	}
	c := canvas.NewSVG(page.width, page.height, title, svgFonts)
	c.PrintOn(name)
	c.Paper(square, whiteColor, 0)

	room := int(page.width) - 2*sheetMargin
	write(c, sheetMargin, sheetMargin+20, title, canvas.Font{Size: 24, Color: inkColor, Bold: true}, room)
	if v.Width() == 0 {
		return c.String()
	}
	head := sheetHead - sheetLine
	for i, line := range describeRules(v, l, lettersIn(room, captionFont.Size)) {
		write(c, sheetMargin, sheetMargin+44+i*sheetLine, line, captionFont, room)
		head += sheetLine
	}

	legend := newLegend(sheetSymbols(v), l, room/square)
	bottom := int(page.height) - sheetMargin - square*legend.rows
	var m marks
	legend.draw(c, &m, sheetMargin, bottom)
	m.draw(c)

	half := box{
		x:      sheetMargin,
		y:      float64(sheetMargin + head),
		width:  float64(room),
		height: float64(bottom-sheetMargin-head)/2 - sheetGap,
	}
	owner := seabattle.First
	if o.Only == seabattle.Second {
		owner = seabattle.Second
	}
	drawHeading(c, half, l.Say("title.own"), l.Say("sheet.player"), o.Names[owner])
	drawGridAndFleet(c, half.below(sheetCaption), v.For(owner), o)

	half.y += half.height + sheetGap
	drawHeading(c, half, l.Say("title.foreign"), l.Say("sheet.enemy"), o.Names[owner.Opponent()])
	drawGridAndFleet(c, half.below(sheetCaption), v.For(owner.Opponent()), o)
	return c.String()
}

// describeRules gives the lines under a sheet's title: at least one, which may be empty.
func describeRules(v *seabattle.Variant, l Language, letters int) []string {
	const mostLines = 10 // more would leave no room for the grids
	rules := l.Rules(v)
	about := aboutUnchanged(v, l)
	if len(rules) == 0 {
		return []string{about}
	}
	lines := wrapAll(letters, about, strings.Join(rules, " "))
	if len(lines) > mostLines {
		lines = append(lines[:mostLines-1], "…")
	}
	return lines
}

// aboutUnchanged is About, unless the variant only borrows a preset's name.
func aboutUnchanged(v *seabattle.Variant, l Language) string {
	preset, err := seabattle.Preset(v.Name())
	if err != nil {
		return l.About(v.Name())
	}
	relabelled, err := preset.WithScheme(v.Scheme())
	if err != nil || !relabelled.Equal(v) {
		return ""
	}
	return l.About(v.Name())
}

func sheetSymbols(v *seabattle.Variant) symbolSet {
	used := symbolSet{miss: true, hit: true, land: len(v.Land()) > 0}
	switch v.Rules().Answering.(type) {
	case seabattle.NearMiss:
		used[miss] = false
		used[countedMiss] = true
	case seabattle.BlindSalvo:
		used[withheld] = true
	}
	for _, ability := range v.Abilities() {
		if _, scans := ability.Rule.(seabattle.Scan); scans {
			used[foundArea] = true
			used[emptyArea] = true
		}
	}
	for _, class := range slices.Concat(v.Fleet(), v.For(seabattle.Second).Fleet()) {
		used[vitalDeck] = used[vitalDeck] || len(class.Vital) > 0
		if class.Role != seabattle.Ship {
			used[symbolOfClass(class)] = true
		}
	}
	used[spentMine] = used[mine]
	return used
}

func symbolOfClass(c seabattle.Class) symbol {
	return symbolOf(seabattle.Cell{Mark: seabattle.Intact, Role: c.Role})
}

// drawHeading writes a grid's title and its owner's name at the top of a box, over a line.
func drawHeading(c *canvas.SVG, b box, title, role, name string) {
	left, top := int(b.x), int(b.y)
	room := int(b.width / 2)
	write(c, left, top+17, title, titleFont, room)
	write(c, int(b.x+b.width/2), top+17, role+": "+plain.Text(name), captionFont, room)
	line := canvas.Path{{X: left, Y: top + 24, Shape: "h" + strconv.Itoa(int(b.width))}}
	c.Path(line, canvas.Style{Stroke: pencilColor, Width: 0.6})
}

// drawGridAndFleet draws a grid as large as will fit, with the fleet beside or under it.
func drawGridAndFleet(c *canvas.SVG, b box, v *seabattle.Variant, o *Options) {
	width, height := float64((v.Width()+1)*square), float64((v.Height()+1)*square)
	beside := min(largestScale, (b.width-fleetWidth-sheetGap)/width, b.height/height)
	under := min(largestScale, b.width/width, (b.height-fleetHeight-sheetGap)/height)
	scale := max(beside, under)
	c.Scaled(b.x, b.y, scale, func() {
		grid := newPanel(v, seabattle.NewBoard(v).Grid(), o)
		ruling := canvas.Ruling(square, square, grid.width()*square, grid.height()*square, square)
		c.Path(ruling, canvas.Style{Stroke: sheetRulingColor, Width: 1})
		var m marks
		grid.addCells(&m, square, square)
		m.draw(c)
		grid.drawFrame(c, square, square)
	})

	fleet := box{b.x, b.y + scale*height + sheetGap/2, b.width, b.height - scale*height - sheetGap/2}
	if beside >= under {
		left := b.x + scale*width + sheetGap
		fleet = box{left, b.y + scale*square, b.x + b.width - left, b.height - scale*square}
	}
	drawFleet(c, v, o.Language, fleet)
}
