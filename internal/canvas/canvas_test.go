package canvas

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/cmplx"
	"slices"
	"strings"
	"testing"

	"github.com/seabattle/seabattle/internal/testutil"
)

func TestParseOutline_Bounds(t *testing.T) {
	for data, want := range map[string][2]point{
		"m-1-2h3v4z":             {-1 - 2i, 2 + 2i},
		"M1 1H3V4L0 2":           {1i, 3 + 4i},
		"l2 2m1 1l.5-.5":         {0, 3.5 + 3i},
		"q2-4 4 0t4 0":           {-2i, 8 + 2i},
		"c0 4 4 4 4 0":           {0, 4 + 3i},
		"a2 3 0 0 1 4 0":         {-3i, 4},
		"a2 3 0 0 0 4 0":         {0, 4 + 3i},
		"M2 0A2 2 0 0 1 0 2":     {0, 2 + 2i},
		"M2 0A2 2 0 1 0 0 2":     {-2 - 2i, 2 + 2i},
		"M2 0A2 2 0 1 1 0 2L1 1": {0, 4 + 4i},
	} {
		low, high := parseOutline(data).bounds()
		if cmplx.Abs(low-want[0])+cmplx.Abs(high-want[1]) > 0.05 {
			t.Errorf("%s is from %v to %v, want %v", data, low, high, want)
		}
	}
}

func area(mask *image.Alpha) (pixels float64) {
	for _, alpha := range mask.Pix {
		pixels += float64(alpha) / 0xff
	}
	return pixels
}

func TestMasks_CoverTheTrueArea(t *testing.T) {
	circle := parseOutline("m-20 0a20 20 0 1 0 40 0a20 20 0 1 0-40 0")
	for name, c := range map[string][2]float64{
		"slanting line": {area(strokeMask(parseOutline("l30 40"), 4)), 50*4 + math.Pi*2*2},
		"ring":          {area(strokeMask(circle, 3)), 2 * math.Pi * 20 * 3},
		"disc":          {area(fillMask(circle)), math.Pi * 20 * 20},
		"corner":        {area(fillMask(parseOutline("h36v12h-24v24h-12z"))), 36*12 + 24*12},
		"open line":     {area(fillMask(parseOutline("l24 24"))), 0},
	} {
		if math.Abs(c[0]-c[1]) > c[1]/50 {
			t.Errorf("%s: covers %.1f pixels, want %.1f", name, c[0], c[1])
		}
	}
}

func whitePage(width, height int) *Raster {
	c := NewRaster(width, height, 1)
	c.Paper(1, 0xffffff, 0)
	return c
}

func TestRaster_PathIsBlendedAndCutAtTheEdges(t *testing.T) {
	c := whitePage(4, 1)
	c.Path(Path{{-5, -5, "h7v9h-7z"}, {2, 0, "h1v1h-1z"}, {50, 0, "h2v1h-2z"}}, Style{Fill: 0x0080ff, Fade: 0.5})
	blue, white := []byte{127, 191, 255, 255}, []byte{255, 255, 255, 255}
	testutil.Same(t, "pixels", c.Image.Pix, slices.Concat(blue, blue, blue, white))
}

func TestRaster_PaintIsDrawMask(t *testing.T) {
	mask := image.NewAlpha(image.Rect(0, 0, 256, 1))
	for x := range mask.Pix {
		mask.Pix[x] = uint8(x)
	}
	const ink Color = 0x1f80e0
	for _, opacity := range []uint8{0x20, 0x80, 0xff} {
		quick, slow := whitePage(256, 1), whitePage(256, 1).Image
		quick.paint(mask, image.Point{}, ink, float64(opacity)/0xff)
		faded := image.NewUniform(color.NRGBA{R: 0x1f, G: 0x80, B: 0xe0, A: opacity})
		draw.DrawMask(slow, slow.Rect, faded, image.Point{}, mask, image.Point{}, draw.Over)
		for i, want := range slow.Pix {
			if got := quick.Image.Pix[i]; max(got, want)-min(got, want) > 2 {
				t.Fatalf("opacity %d, cover %d: got %d, want %d", opacity, i/4, got, want)
			}
		}
	}
}

func TestRaster_PaperIsItsRulingDrawnAsAPath(t *testing.T) {
	quick, slow := NewRaster(30, 20, 2), NewRaster(30, 20, 2)
	quick.Paper(5, 0xfffef8, 0x123456)
	slow.Paper(5, 0xfffef8, 0)
	slow.Path(Ruling(0, 0, 30, 20, 5), Style{Stroke: 0x123456, Width: 1})
	testutil.Same(t, "pixels", string(quick.Image.Pix), string(slow.Image.Pix))
}

func TestRaster_TextKeepsToItsRoom(t *testing.T) {
	c := whitePage(100, 30)
	c.Text(Font{Size: 20, Color: 0x010101, Centered: true, Room: 40}, Line{50, 20, "WWЩЩ海"})
	var ink image.Rectangle
	for i := range 100 * 30 {
		if x, y := i%100, i/100; c.Image.RGBAAt(x, y).R < 0xff {
			ink = ink.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if ink.Min.X < 29 || ink.Max.X > 71 || ink.Dx() < 38 {
		t.Errorf("the ink covers %v, want about 30 to 70", ink)
	}
}

func written(text string) string {
	c := whitePage(40, 40)
	c.Text(Font{Size: 24, Color: 0x010101, Room: 40}, Line{8, 28, text})
	return string(c.Image.Pix)
}

func TestFont_LettersOfAnAlphabetAllDiffer(t *testing.T) {
	for _, alphabet := range []string{
		"abcdefghijklmnopqrstuvwxyzäçéñøšž",
		"абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїў",
		"αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋ",
	} {
		seen := map[string]rune{written(""): ' ', written("海"): '海'}
		for _, letter := range alphabet + strings.ToUpper(alphabet) + "0123456789" {
			picture := written(string(letter))
			if other, taken := seen[picture]; taken || !CanWrite(string(letter)) {
				t.Errorf("%c is missing, or looks like %c", letter, other)
			}
			seen[picture] = letter
		}
	}
}

func TestFont_HasAllOfASCIIAndAccentsInEitherForm(t *testing.T) {
	for r := ' '; r <= '~'; r++ {
		if !CanWrite(string(r)) {
			t.Errorf("%c is missing", r)
		}
	}
	for composed, parts := range map[string]string{
		"é": "e\u0301", "Й": "И\u0306", "ΐ": "ι\u0308\u0301", "": "\u0301\u200d",
	} {
		if written(composed) != written(parts) {
			t.Errorf("%q and %+q differ", composed, parts)
		}
	}
	if CanWrite("海") || CanWrite("Ann 🚢") {
		t.Error("the font claims what it lacks")
	}
}
