package render_test

import (
	"bytes"
	"fmt"
	"image/png"
	"log"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// smallGame is three shots into a game on 6×4.
func smallGame() *seabattle.Game {
	v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{Width: 6, Height: 4, Fleet: seabattle.Ships(3, 1)}))
	first := seabattle.Must(seabattle.ParseBoard(v, "A1-C1, F4"))
	second := seabattle.Must(seabattle.ParseBoard(v, "F1-F3, A4"))
	game := seabattle.Must(seabattle.NewGame(first, second))
	seabattle.Must(game.Fire(seabattle.First, seabattle.MustParseCoord("A4")))
	seabattle.Must(game.Fire(seabattle.First, seabattle.MustParseCoord("C2")))
	seabattle.Must(game.Fire(seabattle.Second, seabattle.MustParseCoord("B1")))
	return game
}

func ExampleViewText() {
	game := smallGame()
	fmt.Print(render.ViewText(game.View(seabattle.First), nil))
	// Output:
	//   Your fleet          Enemy waters
	//   A B C D E F         A B C D E F
	// 1 ■ x ■ · · ·       1 · · · · · ·
	// 2 · · · · · ·       2 · · • · · ·
	// 3 · · · · · ·       3 ~ ~ · · · ·
	// 4 · · · · · ■       4 X ~ · · · ·
	//   2 ships afloat      1 ship afloat
}

func ExampleChartText_heatMap() {
	chart := smallGame().View(seabattle.First).Chart()
	heat := func(at seabattle.Coord) float64 { return float64(at.Col) / 20 }
	fmt.Print(render.ChartText(chart, &render.Options{Heat: heat}))
	// Output:
	//    A  B  C  D  E  F
	// 1  ·  5 10 15 20 25
	// 2  ·  5  • 15 20 25
	// 3  ~  ~ 10 15 20 25
	// 4  X  ~ 10 15 20 25
	//    1 ship afloat
}

func ExampleViewSVG() {
	view := smallGame().View(seabattle.Nobody)
	picture := render.ViewSVG(view, &render.Options{
		Names:  map[seabattle.Player]string{seabattle.First: "Red", seabattle.Second: "<Blue>"},
		Legend: true,
	})
	fmt.Println(strings.Split(picture, "\n")[1])
	// Output: <title>Sea Battle. Red: 2 ships afloat. &lt;Blue&gt;: 1 ship afloat</title>
}

func ExampleSheetSVG() {
	sheet := render.SheetSVG(seabattle.Classic(), render.A4, &render.Options{Language: render.Russian})
	fmt.Println(strings.Split(sheet, "\n")[1])
	// Output: <title>Морской бой: Классика</title>
}

func ExampleViewImage() {
	view := smallGame().View(seabattle.First)
	var file bytes.Buffer
	picture := render.ViewImage(view, &render.Options{Stacked: true, Scheme: &seabattle.Greek})
	if err := png.Encode(&file, picture); err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.Bounds().Size())
	// Output: (576,816)
}

func ExampleViewText_ascii() {
	view := smallGame().View(seabattle.First)
	fmt.Print(render.ViewText(view, &render.Options{Charset: render.ASCII, Only: seabattle.Second}))
	// Output:
	//   Enemy waters
	//   A B C D E F
	// 1 . . . . . .
	// 2 . . o . . .
	// 3 ~ ~ . . . .
	// 4 X ~ . . . .
	//   1 ship afloat
}

func ExampleViewLabels() {
	view := smallGame().View(seabattle.First)
	for _, row := range render.ViewLabels(view, seabattle.Second, &render.Options{Charset: render.Emoji}) {
		fmt.Println(row)
	}
	// Output:
	// [🟦 🟦 🟦 🟦 🟦 🟦]
	// [🟦 🟦 ⚪️ 🟦 🟦 🟦]
	// [🌊 🌊 🟦 🟦 🟦 🟦]
	// [❌️ 🌊 🟦 🟦 🟦 🟦]
}

func ExampleGeometry_CellAt() {
	view := smallGame().View(seabattle.First)
	x, y := 700.0, 220.0
	shownWidth := 1056.0
	owner, at, ok := render.ViewGeometry(view, nil).CellAt(x, y, shownWidth)
	fmt.Println(owner, at, ok)
	// Output: second B2 true
}
