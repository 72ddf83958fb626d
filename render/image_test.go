package render_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render"
)

// inked reports whether anything is drawn in the middle of a cell, at scale 1.
func inked(img *image.RGBA, middle point) bool {
	for y := middle.y - 4; y < middle.y+4; y++ {
		for x := middle.x - 4; x < middle.x+4; x++ {
			if img.RGBAAt(x, y) != img.RGBAAt(0, 0) {
				return true
			}
		}
	}
	return false
}

func TestViewImage_AgreesWithTheSVGAndTheGeometry(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		view, o := drawView(t)
		o.Scale = 1
		img := render.ViewImage(view, o)
		doc := parseSVG(render.ViewSVG(view, o))
		geometry := render.ViewGeometry(view, o)
		testutil.Same(t, "size", img.Rect, image.Rect(0, 0, int(doc.Width), int(doc.Height)))
		testutil.Same(t, "size", img.Rect, image.Rect(0, 0, geometry.Width, geometry.Height))
		testutil.Same(t, "opaque", img.Opaque(), true)
		testutil.Same(t, "grids", len(geometry.Grids), len(doc.all("rect"))-1)
		shapes := doc.marks()
		for i, grid := range geometry.Grids {
			outlined := inAreas(view.ChartOf(grid.Owner))
			for n := range grid.Columns * grid.Rows {
				at := sb.Coord{Col: n % grid.Columns, Row: n / grid.Columns}
				middle := doc.centre(i, at)
				if ink := inked(img, middle); ink != (len(shapes[middle]) > 0) && (ink || !outlined[at]) {
					t.Fatalf("grid %d, %v: the image and the SVG, which has %q, differ", i, at, shapes[middle])
				}
				owner, got, _ := geometry.CellAt(float64(3*middle.x), float64(3*middle.y), 3*doc.Width)
				if owner != grid.Owner || got != at {
					t.Fatalf("a click on %v of %v is on %v of %v", at, grid.Owner, got, owner)
				}
			}
		}
	})
}

func TestGeometry_CellAtTheEdges(t *testing.T) {
	geometry := render.BoardGeometry(sb.NewBoard(sb.Classic()), nil)
	left, top := float64(geometry.Grids[0].X), float64(geometry.Grids[0].Y)
	width := float64(geometry.Width)
	for _, c := range []struct {
		x, y, width float64
		want        string
	}{
		{left, top, width, "A1"}, {left + 239.9, top + 239.9, width, "J10"}, {left + 24, top + 23.9, width, "B1"},
		{left - 0.1, top, width, ""}, {left, top - 0.1, width, ""},
		{left + 240, top, width, ""}, {left, top + 240, width, ""},
		{math.NaN(), top, width, ""}, {left, math.Inf(1), width, ""}, {left, top, 0, ""}, {-left, -top, -width, ""},
	} {
		if _, at, ok := geometry.CellAt(c.x, c.y, c.width); ok != (c.want != "") || ok && at != cell(c.want) {
			t.Errorf("%+v: got %v, %v", c, at, ok)
		}
	}
	if _, _, ok := (render.Geometry{Grids: geometry.Grids}).CellAt(1, 1, 1); ok {
		t.Error("a geometry of no size has a cell")
	}
}

func TestChartImage_Scale(t *testing.T) {
	chart := sb.NewChart(sb.Must(sb.NewVariant(sb.Rules{Width: 64, Height: 1, Fleet: sb.Ships(1)})))
	width := render.ChartGeometry(chart, nil).Width
	for scale, want := range map[int]int{-1: 2, 0: 2, 1: 1, math.MaxInt: 4096 / width} {
		testutil.Same(t, "width", render.ChartImage(chart, &render.Options{Scale: scale}).Rect.Dx(), want*width)
	}
}

func TestViewImage_DrawTextGetsOnlyWhatIsNotBuiltIn(t *testing.T) {
	view, scheme := motleyGame().View(sb.First), sb.Must(sb.NewScheme("甲ΒΓДЕFG"))
	o := &render.Options{
		Scheme:   &scheme,
		Legend:   true,
		Language: render.Russian,
		Names:    map[sb.Player]string{sb.First: "海", sb.Second: "Zoë"},
	}
	builtIn := render.ViewImage(view, o)
	var got []string
	o.DrawText = func(dst draw.Image, text render.ImageText) {
		got = append(got, text.Text)
		if !text.At.In(dst.Bounds()) || text.Size < 20 || text.Centered != (text.Text == "甲") {
			t.Errorf("%+v in %v", text, dst.Bounds())
		}
		draw.Draw(dst, builtIn.Rect, image.NewUniform(color.Black), image.Point{}, draw.Src)
	}
	img := render.ViewImage(view, o)
	testutil.Same(t, "texts", strings.Join(got, ""), "甲海甲")
	if bytes.Equal(img.Pix, builtIn.Pix) || img.At(0, 0) != builtIn.At(0, 0) {
		t.Error("the caller drew nothing, or outside the text's room")
	}
}

func TestViewImage_DrawsNoBoxForWhatTheFontLacks(t *testing.T) {
	view := motleyGame().View(sb.First)
	named := func(name string) []byte {
		return render.ViewImage(view, &render.Options{Scale: 1, Names: map[sb.Player]string{sb.First: name}}).Pix
	}
	for name, drawnAs := range map[string]string{
		"Ann 😀": "Ann", "🚢 Ann": "Ann", "Ann👩🏽‍🚀🇬🇷": "Ann", "A\x1bnn": "Ann", "Li海": "Li?", "😀": "", "海": "",
	} {
		if !bytes.Equal(named(name), named(drawnAs)) {
			t.Errorf("%q is not drawn as %q", name, drawnAs)
		}
	}
	if bytes.Equal(named("Ann"), named("")) {
		t.Error("a name is not drawn at all")
	}
}

func TestImages_OfNothingAreEmptyPages(t *testing.T) {
	o := &render.Options{Legend: true, Highlight: cells("A1")}
	for i, img := range []*image.RGBA{
		render.ViewImage(sb.View{}, o), render.BoardImage(nil, nil), render.ChartImage(new(sb.Chart), o),
	} {
		if img.Rect.Empty() || !img.Opaque() {
			t.Errorf("%d: no page", i)
		}
	}
}
