package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// A placer is the placing of the player's fleet.
type placer struct {
	*console
	history[draft]
	rng   *rand.Rand
	ready bool
}

type draft struct {
	board *seabattle.Board
	kept  *seabattle.Board // the part that another random placing leaves alone
}

// ownBoard gets the player's fleet from a file, from chance and from the
// keyboard, in that order.
func ownBoard(c *console, o options, v *seabattle.Variant) (board *seabattle.Board, err error) {
	board = seabattle.NewBoard(v)
	if o.board != "" {
		board, err = loadBoard(v, o.board, o.form)
	}
	if err != nil || isComplete(board) {
		return board, err
	}
	p := placer{console: c, rng: o.chance(ownFleet, 0), ready: o.random}
	p.now = draft{board, board}
	if o.random {
		err = p.fill()
	}
	for err == nil && !p.ready {
		p.draw(render.BoardText(p.now.board, p.drawing()))
		err = p.ask(p.question(), p.help("placing"), p.take)
	}
	return p.now.board, err
}

func isComplete(board *seabattle.Board) bool { return len(board.Missing()) == 0 }

func (p *placer) question() string {
	missing := p.now.board.Missing()
	if len(missing) == 0 {
		return p.phrase("fleet-ready")
	}
	p.tell("to-place", "fleet", p.words.Language.Fleet(missing))
	return p.phrase("place-next", "cells", p.example(missing[0]))
}

// example is a way to type a piece of the class that the board would take.
func (p *placer) example(class seabattle.Class) string {
	var cells []seabattle.Coord
	if positions, _ := p.now.board.Positions(class.Name); len(positions) > 0 {
		cells = positions[0]
	}
	for col := len(cells); col < class.Size; col++ { // too many shapes to list, or no room
		cells = append(cells, seabattle.Coord{Col: col})
	}
	first, last := cells[0], cells[len(cells)-1]
	if run, _ := seabattle.Line(first, last); len(run) > 1 && len(run) == len(cells) {
		return p.words.FormatCells(first) + "-" + p.words.FormatCells(last)
	}
	return p.words.FormatCells(cells...)
}

func (p *placer) take(r reply) error {
	wantsToStart := r.line == "" || r.command == ready
	switch {
	case wantsToStart && isComplete(p.now.board):
		p.ready = true
		return nil
	case r.command == ready:
		return seabattle.ErrIncomplete
	case r.line == "":
		return p.notUnderstood(r.line)
	case r.isUndoOfLastStep():
		return p.takeBack(p.console)
	case r.command == atRandom:
		return p.fill()
	case r.command == remove:
		return p.change(p.lift, r.argument)
	}
	return p.change(p.put, r.line)
}

// fill places the rest at random or, if all was placed by hand, the whole fleet.
func (p *placer) fill() error {
	kept := p.now.kept
	if isComplete(kept) {
		kept = seabattle.NewBoard(kept.Variant())
	}
	filled := kept.Clone()
	if err := filled.Fill(p.rng); err != nil {
		return err
	}
	var added []string
	for _, piece := range filled.Pieces() {
		if _, wasThere := kept.PieceAt(piece.Cells[0]); !wasThere {
			added = append(added, p.words.Language.Class(piece.Class)+" "+p.words.FormatCells(piece.Cells...))
		}
	}
	p.tell("at-random", "pieces", strings.Join(added, ", "))
	p.advance(draft{filled, kept})
	return nil
}

// change makes an edit on a copy of the board.
func (p *placer) change(edit func(*seabattle.Board, string) error, text string) error {
	board := p.now.board.Clone()
	err := edit(board, text)
	if err == nil {
		p.advance(draft{board, board})
	}
	return err
}

func (p *placer) lift(board *seabattle.Board, text string) error {
	cells, err := p.words.ParseCells(text)
	if err == nil {
		_, err = board.Remove(cells[0])
	}
	return err
}

func (p *placer) put(board *seabattle.Board, text string) error {
	class, text := p.cutClass(text)
	cells, err := p.words.ParseCells(text)
	if err != nil {
		return err
	}
	// Two cells in a line are a ship's ends.
	if run, err := seabattle.Line(cells[0], cells[len(cells)-1]); err == nil && len(cells) == 2 {
		cells = run
	}
	// Place takes a piece with no name for a ship. Once the boats are placed,
	// a single cell is the next mine or the like.
	missing := board.Missing()
	small := slices.IndexFunc(missing, func(c seabattle.Class) bool { return c.Size == 1 })
	if class == "" && len(cells) == 1 && small >= 0 {
		class = missing[small].Name
	}
	return board.Place(class, cells...)
}

// cutClass takes the name of a class, in the rules' words or the player's, off
// the start of a text. Of "mine" and "mine layer", the longer wins.
func (p *placer) cutClass(text string) (class, rest string) {
	text = strings.ToLower(text)
	rest = text
	for _, candidate := range p.now.board.Variant().Fleet() {
		for _, name := range []string{candidate.Name, p.words.Language.Class(candidate.Name)} {
			after, hasName := strings.CutPrefix(text, strings.ToLower(name))
			cells := strings.TrimLeft(after, ": ")
			isWholeName := hasName && cells != after
			if isWholeName && len(cells) < len(rest) {
				class = candidate.Name
				rest = cells
			}
		}
	}
	return class, rest
}
