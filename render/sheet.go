package render

import (
	"fmt"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/enum"
	"github.com/seabattle/seabattle/internal/plain"
	"github.com/seabattle/seabattle/internal/svg"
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
// beside each the fleet to tick off. A browser prints it at its true size.
// Of the options it uses Language, and Names: First is the sheet's owner.
// An unknown paper is A4, and a nil variant gives a page with no grids.
func SheetSVG(v *seabattle.Variant, paper Paper, o *Options) string {
	o = o.orDefault()
	l := o.Language
	name, page := paper.page()
	title := l.say("title.game")
	if v.Name() != "" {
		title += ": " + l.Preset(v.Name())
	}
	pic := svg.New(page.width, page.height, title, pageStyle...)
	pic.Content("style", "@page{size:"+name+";margin:0}")
	pic.Rect(0, 0, page.width, page.height, svg.Str("fill", "#fff"))

	room := int(page.width) - 2*sheetMargin
	write(pic, sheetMargin, sheetMargin+20, title, 24, room, svg.Str("font-weight", "bold"))
	if v.Width() == 0 {
		return pic.String()
	}
	write(pic, sheetMargin, sheetMargin+44, aboutUnchanged(v, l), captionSize, room, svg.Str("fill", pencilColor))

	legend := sheetLegend(v, l)
	bottom := int(page.height) - sheetMargin - square*flowLegend(legend, room/square)
	var marks ink
	drawLegend(pic, &marks, legend, sheetMargin, bottom)
	marks.flush(pic)

	half := box{sheetMargin, sheetMargin + sheetHead, float64(room), float64(bottom-sheetMargin-sheetHead)/2 - sheetGap}
	drawHalf(pic, v, l, half, l.say("title.own"), l.say("sheet.player")+": "+plain.Text(o.Names[seabattle.First]))
	half.y += half.height + sheetGap
	drawHalf(pic, v, l, half, l.say("title.foreign"), l.say("sheet.enemy")+": "+plain.Text(o.Names[seabattle.Second]))
	return pic.String()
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

func sheetLegend(v *seabattle.Variant, l Language) []legendEntry {
	used := [symbolCount]bool{miss: true, hit: true}
	for _, class := range v.Fleet() {
		if class.Role != seabattle.Ship {
			used[symbolOfClass(class)] = true
		}
	}
	used[spentMine] = used[mine]
	return explain(used, l)
}

func symbolOfClass(c seabattle.Class) symbol {
	return symbolOf(seabattle.Cell{Mark: seabattle.Intact, Role: c.Role})
}

// drawHalf draws a grid as large as will fit, with the fleet beside or under it.
func drawHalf(pic *svg.Picture, v *seabattle.Variant, l Language, b box, title, signature string) {
	middle, right := b.x+b.width/2, b.x+b.width
	write(pic, int(b.x), int(b.y)+17, title, titleSize, int(b.width/2), svg.Str("font-weight", "bold"))
	write(pic, int(middle), int(b.y)+17, signature, labelSize, int(b.width/2), svg.Str("fill", pencilColor))
	pic.Line(b.x, b.y+24, right, b.y+24, stroke(pencilColor, 0.6, "none")...)
	b.y, b.height = b.y+sheetCaption, b.height-sheetCaption

	width, height := float64((v.Width()+1)*square), float64((v.Height()+1)*square)
	beside := min(largestScale, (b.width-fleetWidth-sheetGap)/width, b.height/height)
	under := min(largestScale, b.width/width, (b.height-fleetHeight-sheetGap)/height)
	scale := max(beside, under)
	drawScaled(pic, b, scale, func() {
		grid := newPanel(v, nil)
		drawRuling(pic, square, square, grid.width, grid.height, "#9db8d6")
		grid.drawFrame(pic, square, square)
	})

	fleet := box{b.x, b.y + scale*height + sheetGap/2, b.width, b.height - scale*height - sheetGap/2}
	if beside >= under {
		left := b.x + scale*width + sheetGap
		fleet = box{left, b.y + scale*square, right - left, b.height - scale*square}
	}
	drawFleet(pic, v, l, fleet)
}

func drawScaled(pic *svg.Picture, b box, scale float64, draw func()) {
	pic.Group(draw, svg.Str("transform", fmt.Sprintf("translate(%.2f %.2f) scale(%.4g)", b.x, b.y, scale)))
}
