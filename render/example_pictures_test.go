package render_test

import (
	"bytes"
	"fmt"
	"image/png"
	"log"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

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

func ExampleLayout_CellAt() {
	view := smallGame().View(seabattle.First)
	x, y, shownWidth := 700.0, 220.0, 1056.0
	owner, at, ok := render.ViewLayout(view, nil).CellAt(x, y, shownWidth)
	fmt.Println(owner, at, ok)
	// Output: second B2 true
}
