package main

import (
	"context"
	_ "embed"
	"html/template"
	"slices"
	"strings"

	"github.com/seabattle/seabattle/puzzle"
)

//go:embed booklet.html
var bookletHTML string

type book struct {
	Title string
	Level puzzle.Level
	Seed  uint64
	Pages []page
}

type page struct {
	Solutions bool
	Columns   int
	Rows      int
	Figures   []figure
}

type figure struct {
	Number  int
	Picture template.HTML
}

// booklet writes pages of puzzles, and then pages of their solutions.
func booklet(ctx context.Context, o options) (string, error) {
	var puzzles, solutions []figure
	for number := 1; number <= o.print; number++ {
		p, solution, err := generate(ctx, o, number)
		if err != nil {
			return "", err
		}
		bare, err := p.SVG(nil)
		if err != nil {
			return "", err
		}
		solved, err := p.SVG(puzzle.Reveal(solution))
		if err != nil {
			return "", err
		}
		// The package escapes all text in its pictures.
		puzzles = append(puzzles, figure{number, template.HTML(bare)})
		solutions = append(solutions, figure{number, template.HTML(solved)})
	}

	columns, rows := gridFor(max(o.rules.Width, o.rules.Height))
	var pages []page
	for figures := range slices.Chunk(puzzles, columns*rows) {
		pages = append(pages, page{Columns: columns, Rows: rows, Figures: figures})
	}
	for figures := range slices.Chunk(solutions, columns*rows) {
		pages = append(pages, page{Solutions: true, Columns: columns, Rows: rows, Figures: figures})
	}
	layout := template.Must(template.New("booklet").Parse(bookletHTML))
	var html strings.Builder
	err := layout.Execute(&html, book{Title: o.title, Level: o.config.Level, Seed: o.seed, Pages: pages})
	return html.String(), err
}

// gridFor fits as many boards on a page as leaves their cells large enough for a pencil.
func gridFor(side int) (columns, rows int) {
	switch {
	case side <= 10:
		return 2, 3
	case side <= 15:
		return 2, 2
	}
	return 1, 1
}
