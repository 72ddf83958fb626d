package render_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// smallGame is three shots into a game on 6×4.
func smallGame() *seabattle.Game {
	v := must(seabattle.NewVariant(seabattle.Rules{Width: 6, Height: 4, Fleet: seabattle.Ships(3, 1)}))
	game := must(seabattle.NewGame(must(seabattle.ParseBoard(v, "A1-C1, F4")), must(seabattle.ParseBoard(v, "F1-F3, A4"))))
	must(game.Fire(seabattle.First, cell("A4")))
	must(game.Fire(seabattle.First, cell("C2")))
	must(game.Fire(seabattle.Second, cell("B1")))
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

func ExampleWording() {
	game := smallGame()
	view := game.View(seabattle.First)
	words := render.English.For(view)
	for event := range view.Events() {
		fmt.Println(words.Event(event))
	}
	fmt.Println(words.Turn(view.Turn()))
	// Output:
	// You fire at A4: sunk (torpedo boat).
	// You fire at C2: miss.
	// The opponent fires at B1: hit.
	// The opponent is to fire.
}

func ExampleWording_Error() {
	board := must(seabattle.ParseBoard(smallGame().Variant(), "A1-C1, F4"))
	must(board.Remove(cell("F4")))
	err := board.Place("", cell("D2"))
	for _, language := range render.Languages() {
		fmt.Println(render.Wording{Language: language, Variant: board.Variant()}.Error(err))
	}
	// Output:
	// D2 would touch the cruiser at A1 B1 C1.
	// D2: вплотную ставить нельзя, на A1 B1 C1 стоит крейсер.
}

func ExampleWording_ParseAnswer() {
	words := render.Wording{Variant: must(seabattle.Preset("mines"))}
	for _, said := range []string{"Мимо!", "ранила", "you sank my cruiser", "мина", "maybe"} {
		shot, err := words.ParseAnswer(seabattle.Coord{Col: 1, Row: 2}, said)
		if err != nil {
			fmt.Println(words.Error(err))
			continue
		}
		fmt.Println(shot)
	}
	// Output:
	// B3 miss
	// B3 hit
	// B3 sunk "cruiser"
	// B3 triggered "mine"
	// “maybe” is not an answer. Say miss, hit or sunk, or name the piece.
}

func ExampleNewLanguage() {
	german, err := render.NewLanguage("de", map[string]string{
		"answer.miss":     "Wasser",
		"event.fired.you": "Du schießt auf {cell}: {answer}.",
		"decks":           "{n} Feld|{n} Felder",
		"class.cruiser":   "Kreuzer",
	}, nil)
	if err != nil {
		log.Fatal(err)
	}
	words := render.Wording{Language: german, Reader: seabattle.First}
	shot := must(words.ParseAnswer(cell("B3"), "wasser"))
	fmt.Println(words.Event(seabattle.Event{Kind: seabattle.Fired, Player: seabattle.First, Shot: shot}))
	fmt.Println(german.Fleet(seabattle.Ships(3, 3, 1)))
	// Output:
	// Du schießt auf B3: Wasser.
	// 2 × Kreuzer (3 Felder), torpedo boat (1 Feld)
}
