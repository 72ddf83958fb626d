package render_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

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

func ExampleWording_History() {
	view := smallGame().View(seabattle.First)
	for _, turn := range render.English.For(view).History(view) {
		fmt.Println(turn.Text)
	}
	// Output:
	// You fire 2 shots: 1 hit (A4), 1 miss (C2). The opponent loses the torpedo boat.
	// The opponent fires at B1: hit.
}

func ExampleWording_Error() {
	board := seabattle.Must(seabattle.ParseBoard(smallGame().Variant(), "A1-C1, F4"))
	seabattle.Must(board.Remove(seabattle.MustParseCoord("F4")))
	err := board.Place("", seabattle.MustParseCoord("D2"))
	for _, language := range render.Languages() {
		fmt.Println(render.Wording{Language: language, Variant: board.Variant()}.Error(err))
	}
	// Output:
	// D2 would touch the cruiser at A1 B1 C1.
	// D2: вплотную ставить нельзя, на A1 B1 C1 стоит крейсер.
	// D2: θα ακουμπούσε άλλο κομμάτι (καταδρομικό, A1 B1 C1).
}

func ExampleWording_ParseAnswer() {
	words := render.Wording{Variant: seabattle.MustPreset("mines")}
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
	shot := seabattle.Must(words.ParseAnswer(seabattle.MustParseCoord("B3"), "wasser"))
	fmt.Println(words.Event(seabattle.Event{Kind: seabattle.Fired, Player: seabattle.First, Shot: shot}))
	fmt.Println(german.Fleet(seabattle.Ships(3, 3, 1)))
	// Output:
	// Du schießt auf B3: Wasser.
	// 2 × Kreuzer (3 Felder), torpedo boat (1 Feld)
}

func ExampleWording_ParseCells() {
	words := render.Wording{Variant: seabattle.Classic()}
	for _, said := range []string{"fire at bravo seven!", "A1, C3 and 8 4", "not B3, B4", "good game"} {
		switch cells, err := words.ParseCells(said); {
		case errors.Is(err, render.ErrSmallTalk):
			fmt.Println("(no reply)")
		case err != nil:
			fmt.Println(words.Error(err))
		default:
			fmt.Println(cells)
		}
	}
	// Output:
	// [B7]
	// [A1 C3 H4]
	// “not B3, B4” may be a correction or a choice: send only the cells that you mean.
	// (no reply)
}

func ExampleWording_WithScheme() {
	view := smallGame().View(seabattle.Second)
	words, err := render.Greek.For(view).WithScheme(seabattle.Greek)
	if err != nil {
		log.Fatal(err)
	}
	cells := seabattle.Must(words.ParseCells("γάμα δύο"))
	fmt.Println(cells, words.FormatCells(cells...))
	// Output: [C2] Γ2
}

func ExampleLanguage_Derive() {
	informal, err := render.Russian.Derive("ru-x-ty", map[string]string{
		"turn.salvo.you": "Твой залп: {n} выстрел.|Твой залп: {n} выстрела.|Твой залп: {n} выстрелов.",
	})
	if err != nil {
		log.Fatal(err)
	}
	words := render.Wording{Language: informal, Reader: seabattle.First}
	fmt.Println(words.Turn(seabattle.Turn{Player: seabattle.First, Action: seabattle.Shoot, Shots: 5}))
	// Output: Твой залп: 5 выстрелов.
}

func ExampleLanguage_Untranslated() {
	file := strings.NewReader(`{"format": "seabattle-language", "version": 1, "tag": "de",
		"phrases": {"event.fired.you": "Du schießt auf {cell}: {answer}."}}`)
	german, err := render.LoadLanguage(file)
	if err != nil {
		log.Fatal(err)
	}
	english := render.English.Phrases()
	for _, key := range german.Untranslated() {
		if strings.HasPrefix(key, "event.fired-back") {
			fmt.Println(key, render.Placeholders(key), english[key])
		}
	}
	// Output:
	// event.fired-back [{player} {class} {cell} {answer}] {player} fires back ({class}) at {cell}: {answer}.
	// event.fired-back.you [{class} {cell} {answer}] Your {class} fires back at {cell}: {answer}.
}

func ExampleWording_ParseMove() {
	words := render.Wording{Variant: seabattle.MustPreset("arsenal")}
	turn := seabattle.Turn{Player: seabattle.First, Action: seabattle.Shoot, Shots: 1}
	for _, said := range []string{"echo five", "drop the bomb on E5", "torpedo A1 down"} {
		move := seabattle.Must(words.ParseMove(turn, said))
		fmt.Printf("%v %q %v\n", move.Action, move.Ability, move.Cells)
	}
	// Output:
	// shoot "" [E5]
	// use "bomb" [E5]
	// use "torpedo" [A1 A2]
}

func ExampleWording_ParseReadings() {
	words := render.Wording{Variant: seabattle.MustPreset("blind-salvo")}
	salvo := seabattle.Must(words.ParseCells("A1, C3, D3"))
	asked := []seabattle.Question{{Cells: salvo, Class: "cruiser"}, {Cells: salvo, Class: "destroyer"}}
	readings, sunk, err := words.ParseReadings(asked, "Two on the destroyer, sunk!")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(readings[0].Count, readings[1].Count, sunk)
	// Output: 0 2 [destroyer]
}
