package render_test

import (
	"encoding/xml"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// element is what the tests need of an SVG element.
type element struct {
	XMLName   xml.Name
	Width     float64   `xml:"width,attr"`
	Height    float64   `xml:"height,attr"`
	X         float64   `xml:"x,attr"`
	Y         float64   `xml:"y,attr"`
	D         string    `xml:"d,attr"`
	Transform string    `xml:"transform,attr"`
	Text      string    `xml:",chardata"`
	Children  []element `xml:",any"`
}

func parseSVG(picture string) (doc element) {
	sb.Must(0, xml.Unmarshal([]byte(picture), &doc))
	return doc
}

// all lists the elements of one name, at any depth.
func (e element) all(name string) []element {
	var found []element
	for _, child := range e.Children {
		if child.XMLName.Local == name {
			found = append(found, child)
		}
		found = append(found, child.all(name)...)
	}
	return found
}

func (e element) texts() []string {
	var texts []string
	for _, text := range e.all("text") {
		texts = append(texts, text.Text)
	}
	return texts
}

type point struct{ x, y int }

// shapes lists what the paths draw, by the point that it is drawn from.
func (e element) shapes() map[point][]string {
	shapes := map[point][]string{}
	for _, path := range e.all("path") {
		for _, shape := range strings.Split(path.D, "M")[1:] {
			end := strings.IndexAny(shape, "mlhv")
			x, y, _ := strings.Cut(shape[:end], " ")
			from := point{sb.Must(strconv.Atoi(x)), sb.Must(strconv.Atoi(y))}
			shapes[from] = append(shapes[from], shape[end:])
		}
	}
	return shapes
}

// marks is shapes with the numbers of near misses, which are text.
func (e element) marks() map[point][]string {
	marks := e.shapes()
	for _, text := range e.all("text") {
		at := point{int(text.X), int(text.Y) - 5}
		marks[at] = append(marks[at], text.Text)
	}
	return marks
}

// centre finds a cell by the frame of its grid. The first rectangle is the paper.
func (e element) centre(grid int, at sb.Coord) point {
	frame := e.all("rect")[1+grid]
	return point{int(frame.X) + 24*at.Col + 12, int(frame.Y) + 24*at.Row + 12}
}

func TestSVGMarksExactlyTheKnownCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := drawGame(t)
		view := game.View(sb.Second)
		doc := parseSVG(render.ViewSVG(view, &render.Options{Legend: rapid.Bool().Draw(t, "legend")}))
		shapes := doc.marks()
		for grid, owner := range []sb.Player{sb.Second, sb.First} {
			outlined := inAreas(view.ChartOf(owner))
			for row, line := range view.Grid(owner) {
				for col, c := range line {
					at := sb.Coord{Col: col, Row: row}
					drawn := shapes[doc.centre(grid, at)]
					blank := c.Mark == sb.Unknown || c.Mark == sb.Clear && grid == 0
					if blank != (len(drawn) == 0) && (!blank || !outlined[at]) {
						t.Fatalf("grid %d, column %d, row %d: %+v is drawn as %q", grid, col, row, c, drawn)
					}
				}
			}
		}
		for _, text := range doc.all("text") {
			if text.X < 0 || text.X > doc.Width || text.Y < 0 || text.Y > doc.Height {
				t.Fatalf("%q is off the page", text.Text)
			}
		}
	})
}

func TestTouchingShipsCanBeToldApart(t *testing.T) {
	rules := sb.Rules{Width: 2, Height: 2, Spacing: sb.MayTouch, Fleet: sb.Fleet{{Size: 2, Count: 2, Shape: sb.Joined}}}
	boards := []*sb.Board{
		boardOf(rules, ship("A1", "B1"), ship("A2", "B2")),
		boardOf(rules, ship("A1", "A2"), ship("B1", "B2")),
		boardOf(rules, ship("A1", "B2"), ship("B1", "A2")),
	}
	for i, b := range boards {
		other := boards[(i+1)%len(boards)]
		sameText := render.BoardText(b, nil) == render.BoardText(other, nil)
		if sameText || render.BoardSVG(b, nil) == render.BoardSVG(other, nil) {
			t.Errorf("these look alike:\n%v\n%v", b, other)
		}
	}
}

func TestTheLegendExplainsTheMarkerOnceThereIsOne(t *testing.T) {
	for moves, want := range []bool{false, true} {
		picture := render.ViewSVG(randomGame(sb.Classic(), 1, moves).View(sb.First), &render.Options{Legend: true})
		if got := slices.Contains(parseSVG(picture).texts(), "latest shot"); got != want {
			t.Errorf("after %d moves it is explained: %v", moves, got)
		}
	}
}

func TestHeatIsWrittenOnTheForeignGrid(t *testing.T) {
	view := randomGame(sb.Classic(), 1, 0).View(sb.Second)
	heat := func(at sb.Coord) float64 { return map[sb.Coord]float64{cell("C7"): 0.42, cell("A1"): math.NaN()}[at] }
	doc := parseSVG(render.ViewSVG(view, &render.Options{Heat: heat}))
	var got []point
	for _, text := range doc.all("text") {
		if text.Text == "42" {
			got = append(got, point{int(text.X), int(text.Y) - 4})
		}
	}
	if want := []point{doc.centre(1, cell("C7"))}; !slices.Equal(got, want) {
		t.Errorf("42 is written at %v, want %v", got, want)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const name = "<script>\x1b[2J\"&\u202e\n\xff"
	valid := strings.ToValidUTF8(name, "")
	v := sb.Must(sb.NewVariant(sb.Rules{Name: valid, Fleet: sb.Fleet{{Name: valid, Size: 1, Count: 1}}}))
	l := sb.Must(render.NewLanguage("xx", map[string]string{
		"mark.ship": name, "title.afloat": name, "title.game": name,
	}, nil))
	o := &render.Options{Language: l, Legend: true, Names: map[sb.Player]string{sb.First: name, sb.Second: name}}
	view := randomGame(v, 1, 1000).View(sb.First)
	for _, picture := range []string{
		render.ViewSVG(view, o), render.ChartSVG(view.Chart(), o), render.SheetSVG(v, render.A4, o),
	} {
		doc := parseSVG(picture)
		if len(doc.all("script")) > 0 || !strings.Contains(strings.Join(doc.texts(), ""), "<script>") {
			t.Errorf("the name is not text in\n%s", picture)
		}
		checkHarmless(t, picture)
	}
	w := l.For(view)
	w.Names = o.Names
	checkHarmless(t, render.ViewText(view, o)+l.Fleet(v.Fleet())+l.Preset(name))
	checkHarmless(t, w.Player(sb.Second)+w.Cell(sb.Cell{Mark: sb.Intact, Class: name}))
	checkHarmless(t, w.Outcome(sb.Outcome{Reason: sb.Void, Why: name}))
	checkHarmless(t, w.Answer(sb.Shot{Result: sb.Triggered, Class: name}))
}

func TestSheetsHoldBothGridsAndEveryDeck(t *testing.T) {
	variants := slices.Concat(sb.Presets(), sb.HousePresets())
	for _, rules := range []sb.Rules{
		{Width: 1, Height: 1, Fleet: sb.Ships(1)},
		{Width: 64, Height: 2, Fleet: sb.Ships(64)},
		{Width: 64, Height: 64, Fleet: sb.Fleet{{Size: 1, Count: sb.MaxPieces}}},
		{Fleet: sb.Fleet{{Name: "tee", Count: 3, Outlines: [][]sb.Coord{cells("A1", "B1", "C1", "B2")}}}},
	} {
		variants = append(variants, sb.Must(sb.NewVariant(rules)))
	}
	for _, v := range variants {
		for paper, size := range map[render.Paper]string{render.A4: "210.0×297.0", render.Letter: "215.9×279.4"} {
			doc := parseSVG(render.SheetSVG(v, paper, nil))
			if got := fmt.Sprintf("%.1f×%.1f", doc.Width*25.4/96, doc.Height*25.4/96); got != size {
				t.Errorf("%v is %s mm, want %s", paper, got, size)
			}
			if err := checkSheet(doc, v); err != nil {
				t.Errorf("%v on %v: %v", v, paper, err)
			}
		}
	}
}

func checkSheet(doc element, v *sb.Variant) error {
	parts := slices.DeleteFunc(doc.all("g"), func(g element) bool { return g.Transform == "" })
	if len(parts) != 4 {
		return fmt.Errorf("%d parts, want two grids and two fleets", len(parts))
	}
	var taken [][4]float64
	for i, part := range parts {
		var width, height float64
		if i%2 == 0 {
			frame := part.all("rect")[0]
			width, height = frame.X+frame.Width, frame.Y+frame.Height
			if got := len(part.texts()); got != v.Width()+v.Height() {
				return fmt.Errorf("a grid has %d labels", got)
			}
		} else {
			board := v.For(sb.First + sb.Player(i/2))
			decks := 0
			for _, class := range board.Fleet() {
				decks += class.Size * class.Count
			}
			for _, ability := range v.Abilities() {
				decks += ability.Stock
			}
			for at := range part.shapes() {
				width, height = max(width, float64(at.x+12)), max(height, float64(at.y+12))
			}
			if got := len(part.shapes()); got != decks || len(part.texts()) != len(board.Fleet())+len(v.Abilities()) {
				return fmt.Errorf("a fleet has %d decks of %d, named %q", got, decks, part.texts())
			}
		}
		var x, y, scale float64
		sb.Must(fmt.Sscanf(part.Transform, "translate(%g %g) scale(%g)", &x, &y, &scale))
		const margin = 48 // half an inch, which any printer can do
		right, bottom := x+scale*width, y+scale*height
		if x < margin || y < margin || right > doc.Width-margin || bottom > doc.Height-margin {
			return fmt.Errorf("part %d is in the margin", i)
		}
		overlaps := func(b [4]float64) bool { return x < b[2] && b[0] < right && y < b[3] && b[1] < bottom }
		if slices.ContainsFunc(taken, overlaps) {
			return fmt.Errorf("part %d covers another", i)
		}
		taken = append(taken, [4]float64{x, y, right, bottom})
	}
	return nil
}

func TestSheetDescribesOnlyAPresetThatIsUnchanged(t *testing.T) {
	about := render.English.About("classic")
	rules := sb.Classic().Rules()
	rules.Scheme = sb.Cyrillic
	if !strings.Contains(render.SheetSVG(sb.Must(sb.NewVariant(rules)), render.A4, nil), about) {
		t.Error("another scheme lost the line")
	}
	rules.Spacing = sb.MayTouch
	if strings.Contains(render.SheetSVG(sb.Must(sb.NewVariant(rules)), render.A4, nil), about) {
		t.Error("the line is there, and false")
	}
}
