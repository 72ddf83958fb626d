package render_test

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

var update = flag.Bool("update", false, "redraw the pictures in docs")

func TestDocs_SVGsAreCurrent(t *testing.T) {
	for file, picture := range map[string]string{
		"../docs/view.svg":  render.ViewSVG(motleyGame().View(sb.First), &render.Options{Legend: true}),
		"../docs/sheet.svg": render.SheetSVG(sb.MustPreset("mines"), render.A4, nil),
	} {
		if *update {
			sb.Must(0, os.WriteFile(file, []byte(picture), 0o666))
		}
		if string(sb.Must(os.ReadFile(file))) != picture {
			t.Errorf("%s has changed: run go test ./render -update, and look at it", file)
		}
	}
}

func TestDocs_ImagesAreCurrent(t *testing.T) {
	game := gameOf(sb.Rules{}, "A1-A4, C1-E1, G3-G5, J1-J2, C6-D6, F8-G8, A9, D10, J6, I10")
	for _, at := range cells("C6", "D6", "E4", "G4", "H4", "B8", "E5", "J6", "H9", "A2", "A3", "B3") {
		sb.Must(game.Play(game.Turn().Move(at)))
	}
	heat := func(at sb.Coord) float64 { return 0.4 / (1 + math.Hypot(float64(at.Col-6), float64(at.Row-3))/2) }
	sonar := sonarGame().View(sb.First)
	bomb := sb.Must(sonar.Preview(sonar.Turn().Use("bomb", cell("H4"))))
	for file, picture := range map[string]*image.RGBA{
		"../docs/view.png": render.ViewImage(game.View(sb.First), &render.Options{
			Heat: heat, Legend: true, Language: render.Greek, Scheme: &sb.Greek,
		}),
		"../docs/remaining.png": render.ViewImage(bombedGame().View(sb.First), &render.Options{Remaining: true}),
		"../docs/house-rules.png": stacked(
			render.ViewImage(sonar, &render.Options{Legend: true, Highlight: bomb.Fire}),
			render.ViewImage(blindGame("A2-C2, H4-I4").View(sb.First), &render.Options{Legend: true}),
			render.ViewImage(planesGame().View(sb.First), &render.Options{Legend: true})),
	} {
		if *update {
			var data bytes.Buffer
			sb.Must(0, png.Encode(&data, picture))
			sb.Must(0, os.WriteFile(file, data.Bytes(), 0o666))
		}
		stored := sb.Must(png.Decode(bytes.NewReader(sb.Must(os.ReadFile(file))))).(*image.RGBA)
		if !alike(stored, picture) {
			t.Errorf("%s has changed: run go test ./render -update, and look at it", file)
		}
	}
}

func stacked(images ...*image.RGBA) *image.RGBA {
	height := 0
	for _, img := range images {
		height += img.Rect.Dy()
	}
	all, top := image.NewRGBA(image.Rect(0, 0, images[0].Rect.Dx(), height)), 0
	for _, img := range images {
		draw.Draw(all, img.Rect.Add(image.Pt(0, top)), img, image.Point{}, draw.Src)
		top += img.Rect.Dy()
	}
	return all
}

// alike allows for processors that round floating point in other ways.
func alike(a, b *image.RGBA) bool {
	if a.Rect != b.Rect {
		return false
	}
	different := 0
	for i, value := range a.Pix {
		if max(value, b.Pix[i])-min(value, b.Pix[i]) > 4 {
			different++
		}
	}
	return different < 100
}
