package render

import (
	"slices"
	"strconv"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/canvas"
	"github.com/seabattle/seabattle/internal/enum"
	"github.com/seabattle/seabattle/internal/plain"
)

// Paper is a size of paper.
type Paper int

// The sizes of paper, both upright.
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
	sheetCaption = 34 // over each grid
	sheetGap     = 22
	fleetWidth   = 230 // the least, beside a grid
	fleetHeight  = 110 // the least, under one
	largestScale = 1.6 // makes a cell 10 mm
)

// SheetSVG is one player's blank page for a game on paper: both grids, and
// beside each the fleet and the abilities to tick off. A browser prints it at its true size.
// Of the options it uses Language, Scheme, Names, and Only, which says whose page it
// is where the two fleets differ.
// An unknown paper is A4, and a nil variant gives a page with no grids.
func SheetSVG(v *seabattle.Variant, paper Paper, o *Options) string {
	o = o.orDefault()
	l := o.Language
	name, page := paper.page()
	title := l.say("title.game")
	if v.Name() != "" {
		title += ": " + l.Preset(v.Name())
	}
	c := canvas.NewSVG(page.width, page.height, title)
	c.PrintOn(name)
	c.Paper(square, whiteColor, 0)

	room := int(page.width) - 2*sheetMargin
	write(c, sheetMargin, sheetMargin+20, title, canvas.Font{Size: 24, Color: inkColor, Bold: true}, room)
	if v.Width() == 0 {
		return c.String()
	}
	write(c, sheetMargin, sheetMargin+44, aboutUnchanged(v, l), captionFont, room)

	legend := newLegend(sheetSymbols(v), l, room/square)
	bottom := int(page.height) - sheetMargin - square*legend.rows
	var m marks
	legend.draw(c, &m, sheetMargin, bottom)
	m.draw(c)

	half := box{sheetMargin, sheetMargin + sheetHead, float64(room), float64(bottom-sheetMargin-sheetHead)/2 - sheetGap}
	owner := seabattle.First
	if o.Only == seabattle.Second {
		owner = seabattle.Second
	}
	drawHalf(c, v.For(owner), o, half, l.say("title.own"), l.say("sheet.player")+": "+plain.Text(o.Names[owner]))
	half.y += half.height + sheetGap
	drawHalf(c, v.For(owner.Opponent()), o, half, l.say("title.foreign"), l.say("sheet.enemy")+": "+plain.Text(o.Names[owner.Opponent()]))
	return c.String()
}

// aboutUnchanged is About, unless the variant only borrows a preset's name.
func aboutUnchanged(v *seabattle.Variant, l Language) string {
	if preset, err := seabattle.Preset(v.Name()); err == nil {
		if same, err := preset.WithScheme(v.Scheme()); err != nil || !same.Equal(v) {
			return ""
		}
	}
	return l.About(v.Name())
}

func sheetSymbols(v *seabattle.Variant) symbolSet {
	used := symbolSet{miss: true, hit: true, land: len(v.Land()) > 0}
	switch v.Rules().Answering.(type) {
	case seabattle.NearMiss:
		used[miss], used[countedMiss] = false, true
	case seabattle.BlindSalvo:
		used[withheld] = true
	}
	for _, ability := range v.Abilities() {
		if _, scans := ability.Rule.(seabattle.Scan); scans {
			used[foundArea], used[emptyArea] = true, true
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

// drawHalf draws a grid as large as will fit, with the fleet beside or under it.
func drawHalf(c canvas.SVG, v *seabattle.Variant, o *Options, b box, title, signature string) {
	middle, right := b.x+b.width/2, b.x+b.width
	write(c, int(b.x), int(b.y)+17, title, titleFont, int(b.width/2))
	write(c, int(middle), int(b.y)+17, signature, captionFont, int(b.width/2))
	c.Path(canvas.Path{{X: int(b.x), Y: int(b.y) + 24, Shape: "h" + strconv.Itoa(int(b.width))}}, canvas.Style{Stroke: pencilColor, Width: 0.6})
	b.y, b.height = b.y+sheetCaption, b.height-sheetCaption

	width, height := float64((v.Width()+1)*square), float64((v.Height()+1)*square)
	beside := min(largestScale, (b.width-fleetWidth-sheetGap)/width, b.height/height)
	under := min(largestScale, b.width/width, (b.height-fleetHeight-sheetGap)/height)
	scale := max(beside, under)
	c.Scaled(b.x, b.y, scale, func() {
		grid := newPanel(v, seabattle.NewBoard(v).Grid(), o)
		c.Path(canvas.Ruling(square, square, grid.width()*square, grid.height()*square, square), canvas.Style{Stroke: sheetRulingColor, Width: 1})
		var m marks
		grid.addCells(&m, square, square)
		m.draw(c)
		grid.drawFrame(c, square, square)
	})

	fleet := box{b.x, b.y + scale*height + sheetGap/2, b.width, b.height - scale*height - sheetGap/2}
	if beside >= under {
		left := b.x + scale*width + sheetGap
		fleet = box{left, b.y + scale*square, right - left, b.height - scale*square}
	}
	drawFleet(c, v, o.Language, fleet)
}
