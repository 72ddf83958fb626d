package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// An adviser helps the player against someone else, on paper. It knows only the foreign grid.
type adviser struct {
	*console
	notes
	options options
	earlier []notes
	done    bool
}

// notes are replaced, never changed, so that an answer can be taken back.
type notes struct {
	chart   *seabattle.Chart
	fired   int
	salvo   int               // the shots of a turn
	advised []seabattle.Coord // the shots of this turn that await answers
	fleeing []string          // the ships that may move once the turn is over
}

func advise(ctx context.Context, c *console, o options) error {
	v, err := o.variant()
	if err != nil {
		return err
	}
	if v.Rules().Answering != nil {
		return errors.New(c.phrases.needsSheet)
	}
	// A game that is never played tells how many shots the first turn has.
	board, err := seabattle.RandomBoard(v.For(c.enemy()), o.chance(enemyFleet, 0))
	if err != nil {
		return err
	}
	opening, err := seabattle.NewSide(board, c.enemy())
	if err != nil {
		return err
	}
	a := adviser{console: c, options: o, notes: notes{chart: seabattle.NewChart(board.Variant()), salvo: opening.Turn().Shots}}
	c.introduce(v, o)
	c.say(c.phrases.paperIntro)
	if _, shrinks := v.Rules().Turns.(seabattle.SalvoPerShip); shrinks {
		c.say(c.phrases.paperSalvo)
	}
	for !a.done {
		if err := a.aim(ctx); err != nil {
			return err
		}
		c.draw(render.ChartText(a.chart, c.drawing()))
		if err := c.ask(a.question(), c.phrases.paperHelp, func(r reply) error { return a.take(ctx, r) }); err != nil {
			return err
		}
	}
	return nil
}

// aim advises nothing once the fleet is sunk, or has nowhere left to be.
func (a *adviser) aim(ctx context.Context) (err error) {
	hiding := 0
	for at := range a.chart.Cells(seabattle.Unknown, seabattle.Intact) {
		if a.chart.At(at).Role.IsShip() {
			hiding++
		}
	}
	switch {
	case a.chart.ShipsLeft() == 0 || hiding == 0:
		a.advised = nil
	case len(a.advised) == 0:
		unfired := a.chart.Variant().Width()*a.chart.Variant().Height() - len(a.chart.Variant().Land()) - a.fired
		a.advised, err = a.options.computer(aiming, a.fired).Aim(ctx, a.chart, min(a.salvo, unfired))
	}
	return err
}

func (a *adviser) question() string {
	switch {
	case a.chart.ShipsLeft() == 0:
		return fmt.Sprintf(a.phrases.fleetSunk, a.fired)
	case len(a.advised) == 0:
		return a.phrases.nothingFits
	case len(a.advised) > 1:
		return fmt.Sprintf(a.phrases.fireSalvo, a.words.FormatCells(a.advised...), a.words.FormatCells(a.advised[0]))
	}
	return fmt.Sprintf(a.phrases.fireAt, a.words.FormatCells(a.advised[0]))
}

func (a *adviser) take(ctx context.Context, r reply) error {
	next := a.notes
	next.chart, next.advised, next.fleeing = a.chart.Clone(), slices.Clone(a.advised), slices.Clone(a.fleeing)
	var err error
	switch {
	case r.command == undo && r.argument == "":
		return takeBack(&a.earlier, &a.notes, a.phrases)
	case r.command == showBoard:
		return nil
	case r.line == "" && a.chart.ShipsLeft() == 0:
		a.done = true
		return nil
	case r.line == "" || len(a.advised) == 0:
		return a.notUnderstood(r.line)
	case r.command == hint:
		return a.showOdds(ctx, a.chart, len(a.advised), a.options.chance(hinting, a.fired))
	case r.command == shots:
		err = a.resize(&next, r.argument)
	case r.command == disclosed:
		err = a.noteDisclosure(&next, r.argument)
	default:
		err = a.noteAnswer(&next, r.line)
	}
	if err == nil {
		a.earlier, a.notes = append(a.earlier, a.notes), next
	}
	return err
}

func (a *adviser) resize(n *notes, text string) (err error) {
	if n.salvo, err = strconv.Atoi(text); err != nil || n.salvo < 1 {
		return errors.New(a.phrases.nameShots)
	}
	return n.endTurn()
}

// noteDisclosure reads "B3" for a cell of a ship, and "mine B3".
func (a *adviser) noteDisclosure(n *notes, text string) error {
	d := seabattle.Disclosure{Of: seabattle.ShipCell}
	last := strings.LastIndex(text, " ") + 1
	named, err := a.words.ParseAnswer(d.At, text[:last])
	if class, _ := a.words.Variant.Class(named.Class); err == nil && class.Role == seabattle.Mine {
		d.Of, text = seabattle.MineCell, text[last:]
	}
	if d.At, err = a.words.Variant.ParseCoord(text); err != nil {
		return err
	}
	if err := n.chart.NoteDisclosure(d); err != nil {
		return err
	}
	return n.endTurn()
}

// noteAnswer reads "miss" for the shot advised, and "C5 miss" for any other.
func (a *adviser) noteAnswer(n *notes, text string) error {
	at, named := n.advised[0], text
	shot, err := a.words.ParseAnswer(at, text)
	if other := new(seabattle.Error); errors.As(err, &other) && other.Reason == "other-cell" {
		named = other.Args["part"]
	}
	if cells, cellErr := a.words.ParseCells(named); err != nil && len(cells) == 1 {
		at = cells[0]
		if shot, err = a.words.ParseAnswer(at, text); errors.Is(err, render.ErrSmallTalk) {
			return fmt.Errorf(a.phrases.addAnswer, a.words.FormatCells(at))
		}
	} else if err != nil && errors.Is(cellErr, seabattle.ErrOffBoard) {
		return cellErr
	}
	if err != nil {
		return err
	}
	if err := n.chart.Note(shot); err != nil {
		return err
	}
	n.fired++
	if cell := n.chart.At(at); cell.Mark == seabattle.Vacated && !slices.Contains(n.fleeing, cell.Class) {
		n.fleeing = append(n.fleeing, cell.Class)
	}
	answered := max(slices.Index(n.advised, at), 0)
	if n.advised = slices.Delete(n.advised, answered, answered+1); len(n.advised) > 0 {
		return nil
	}
	return n.endTurn()
}

// endTurn drops the advice, and notes the flights that nobody is told of.
func (n *notes) endTurn() error {
	for _, class := range n.fleeing {
		if n.chart.PiecesLeft(class) == 0 {
			continue
		}
		// Any disclosed cell may have been this ship's.
		flight := seabattle.Flight{Class: class}
		for at := range n.chart.Cells(seabattle.Intact) {
			if n.chart.At(at).Role.IsShip() {
				flight.Voided = append(flight.Voided, at)
			}
		}
		if err := n.chart.NoteFlight(flight); err != nil {
			return err
		}
	}
	n.advised, n.fleeing = nil, nil
	return nil
}
