package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// ownBoard gets the player's fleet from a file, from chance and from the
// keyboard, in that order.
func ownBoard(c *console, o options, v *seabattle.Variant) (board *seabattle.Board, err error) {
	if board = seabattle.NewBoard(v); o.board != "" {
		if board, err = loadBoard(v, o.board, o.form); err != nil {
			return nil, err
		}
	}
	rng := o.chance(ownFleet, 0)
	if o.random || len(board.Missing()) == 0 {
		filled := board.Clone()
		if err = filled.Fill(rng); err == nil {
			c.tellRandom(board, filled)
		}
		return filled, err
	}
	s := placer{console: c, rng: rng, draft: draft{board, board}}
	return s.placeFleet()
}

// tellRandom names the pieces that chance has added to a board.
func (c *console) tellRandom(kept, filled *seabattle.Board) {
	var added []string
	for _, piece := range filled.Pieces() {
		if _, ok := kept.PieceAt(piece.Cells[0]); !ok {
			added = append(added, c.words.Language.Class(piece.Class)+" "+c.words.FormatCells(piece.Cells...))
		}
	}
	if added != nil {
		c.say(fmt.Sprintf(c.phrases.atRandom, strings.Join(added, ", ")))
	}
}

// A placer is the placing of a fleet by hand.
type placer struct {
	*console
	draft
	rng     *rand.Rand
	earlier []draft
	ready   bool
}

// A draft's boards are replaced, never changed, so that it can be gone back to.
type draft struct {
	board *seabattle.Board
	kept  *seabattle.Board // the part that another random placing leaves alone
}

func (s *placer) placeFleet() (*seabattle.Board, error) {
	for !s.ready {
		s.draw(render.BoardText(s.board, s.drawing()))
		question := s.phrases.fleetReady
		if missing := s.board.Missing(); len(missing) > 0 {
			s.list(missing)
			question = fmt.Sprintf(s.phrases.placeNext, s.example(missing[0]))
		}
		if err := s.ask(question, s.phrases.placingHelp, s.take); err != nil {
			return nil, err
		}
	}
	return s.board, nil
}

func (s *placer) list(missing seabattle.Fleet) {
	items := []string{s.phrases.toPlace}
	for i := range missing {
		items = append(items, s.words.Language.Fleet(missing[i:i+1])+",")
	}
	items[len(missing)] = strings.TrimSuffix(items[len(missing)], ",")
	s.say(wrap(items, s.width)...)
}

// example is a way to type a piece of the class that the board would take.
func (s *placer) example(class seabattle.Class) string {
	var cells []seabattle.Coord
	if positions, _ := s.board.Positions(class.Name); len(positions) > 0 {
		cells = positions[0]
	}
	for col := len(cells); col < class.Size; col++ { // too many shapes to list, or no room
		cells = append(cells, seabattle.Coord{Col: col})
	}
	first, last := cells[0], cells[len(cells)-1]
	if run, _ := seabattle.Line(first, last); len(run) > 1 && len(run) == len(cells) {
		return s.words.FormatCells(first) + "-" + s.words.FormatCells(last)
	}
	return s.words.FormatCells(cells...)
}

func (s *placer) take(r reply) error {
	next := s.board.Clone()
	after := draft{next, next}
	var err error
	switch {
	case r.line == "" && len(s.board.Missing()) == 0:
		s.ready = true
		return nil
	case r.line == "":
		return s.notUnderstood(r.line)
	case r.command == undo && r.argument == "":
		return takeBack(&s.earlier, &s.draft, s.phrases)
	case r.command == atRandom:
		if after = (draft{s.kept.Clone(), s.kept}); len(s.kept.Missing()) == 0 {
			after = draft{seabattle.NewBoard(next.Variant()), seabattle.NewBoard(next.Variant())}
		}
		if err = after.board.Fill(s.rng); err == nil {
			s.tellRandom(after.kept, after.board)
		}
	case r.command == remove:
		err = s.lift(next, r.argument)
	default:
		err = s.put(next, r.line)
	}
	if err == nil {
		s.earlier, s.draft = append(s.earlier, s.draft), after
	}
	return err
}

func takeBack[State any](earlier *[]State, now *State, p *phrases) error {
	last := len(*earlier) - 1
	if last < 0 {
		return errors.New(p.nothingToUndo)
	}
	*now, *earlier = (*earlier)[last], (*earlier)[:last]
	return nil
}

func (s *placer) lift(board *seabattle.Board, text string) error {
	cells, err := s.words.ParseCells(text)
	if err == nil {
		_, err = board.Remove(cells[0])
	}
	return err
}

func (s *placer) put(board *seabattle.Board, text string) error {
	class, text, named := s.cutClass(text)
	cells, err := s.words.ParseCells(text)
	if err != nil {
		return err
	}
	if run, err := seabattle.Line(cells[0], cells[len(cells)-1]); err == nil && len(cells) == 2 {
		cells = run // they were a ship's ends
	}
	if named {
		return board.Place(class.Name, cells...)
	}
	// Place takes a piece with no name for a ship. Once the boats are placed,
	// a single cell is the next mine or the like.
	if missing := board.Missing(); len(cells) == 1 {
		if i := slices.IndexFunc(missing, func(c seabattle.Class) bool { return c.Size == 1 }); i >= 0 {
			return board.Place(missing[i].Name, cells...)
		}
	}
	return board.Place("", cells...)
}

// cutClass takes the name of a class, in the rules' words or the player's, off
// the start of a text. Of "mine" and "mine layer", the longer wins.
func (s *placer) cutClass(text string) (class seabattle.Class, rest string, found bool) {
	text = strings.ToLower(text)
	rest = text
	for _, candidate := range s.words.Variant.Fleet() {
		for _, name := range []string{candidate.Name, s.words.Language.Class(candidate.Name)} {
			after, ok := strings.CutPrefix(text, strings.ToLower(name))
			if cells := strings.TrimLeft(after, ": "); ok && cells != after && len(cells) < len(rest) {
				class, rest, found = candidate, cells, true
			}
		}
	}
	return class, rest, found
}
