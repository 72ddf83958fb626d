package main

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// An adviser helps the player against someone else, on paper. It knows only the foreign grid.
type adviser struct {
	*console
	history[notes]
	options options
	answers render.Wording // its Reader is the opponent, since their answers are about their fleet
}

func advise(ctx context.Context, c *console, o options) error {
	v, err := o.variant()
	if err != nil {
		return err
	}
	if v.Rules().Answering != nil {
		return c.refusal("needs-sheet")
	}
	salvo, err := firstSalvo(v, c.enemy(), o)
	if err != nil {
		return err
	}
	a := adviser{console: c, options: o}
	a.now = notes{chart: seabattle.NewChart(v.For(c.enemy())), salvo: salvo}
	a.answers = render.Wording{Language: c.words.Language, Variant: v, Reader: c.enemy()}
	c.introduce(v, o)
	c.tell("paper-intro")
	switch v.Rules().Turns.(type) {
	case seabattle.SalvoPerShip, seabattle.SalvoByClass:
		c.tell("paper-salvo")
	}
	take := func(r reply) error { return a.take(ctx, r) }
	for {
		if err := a.aim(ctx); err != nil {
			return err
		}
		c.draw(render.ChartText(a.now.chart, c.drawing()))
		if err := c.ask(a.question(), c.help("paper"), take); err != nil {
			return err
		}
	}
}

// firstSalvo asks a game that is never played how many shots its first turn has.
func firstSalvo(v *seabattle.Variant, enemy seabattle.Player, o options) (int, error) {
	board, err := seabattle.RandomBoard(v.For(enemy), o.chance(enemyFleet, 0))
	if err != nil {
		return 0, err
	}
	opening, err := seabattle.NewSide(board, enemy)
	if err != nil {
		return 0, err
	}
	return max(opening.Turn().Shots, 1), nil
}

// aim advises nothing once the fleet is sunk, or has nowhere left to be.
func (a *adviser) aim(ctx context.Context) (err error) {
	n := &a.now
	switch {
	case n.chart.ShipsLeft() == 0 || len(n.shipCells(seabattle.Unknown, seabattle.Intact)) == 0:
		n.advised = nil
	case len(n.advised) == 0:
		v := n.chart.Variant()
		unfired := v.Width()*v.Height() - len(v.Land()) - n.fired
		n.advised, err = a.options.computer(aiming, n.fired).Aim(ctx, n.chart, min(n.salvo, unfired))
	}
	return err
}

func (a *adviser) question() string {
	switch {
	case a.now.chart.ShipsLeft() == 0:
		return a.phrase("fleet-sunk", "n", strconv.Itoa(a.now.fired))
	case len(a.now.advised) == 0:
		return a.phrase("nothing-fits")
	}
	first := a.words.FormatCells(a.now.advised[0])
	if len(a.now.advised) > 1 {
		return a.phrase("fire-salvo", "cells", a.words.FormatCells(a.now.advised...), "cell", first)
	}
	return a.phrase("fire-at", "cell", first)
}

func (a *adviser) take(ctx context.Context, r reply) (err error) {
	next := a.now.clone()
	switch {
	case r.isUndoOfLastStep():
		return a.takeBack(a.console)
	case r.command == showBoard:
		return nil
	case r.line == "" && next.chart.ShipsLeft() == 0:
		return errQuit
	case r.line == "" || len(next.advised) == 0:
		return a.notUnderstood(r.line)
	case r.command == hint:
		return a.showOdds(ctx, next.chart, len(next.advised), a.options.chance(hinting, next.fired))
	case r.command == shots:
		err = a.resize(&next, r.argument)
	case r.command == disclosed:
		err = a.noteDisclosure(&next, r.argument)
	default:
		err = a.noteAnswer(&next, r.line)
	}
	if err == nil {
		a.advance(next)
	}
	return err
}

func (a *adviser) resize(n *notes, text string) error {
	salvo, err := strconv.Atoi(text)
	if err != nil || salvo < 1 {
		return a.refusal("name-shots")
	}
	n.salvo = salvo
	return n.endTurn()
}

// noteDisclosure reads "B3" for a cell of a ship, and "mine B3".
func (a *adviser) noteDisclosure(n *notes, text string) error {
	v := n.chart.Variant()
	secret := seabattle.ShipCell
	lastWord := strings.LastIndex(text, " ") + 1
	named, _ := a.answers.ParseAnswer(seabattle.Coord{}, text[:lastWord])
	if class, _ := v.Class(named.Class); class.Role == seabattle.Mine {
		secret = seabattle.MineCell
		text = text[lastWord:]
	}
	at, err := v.ParseCoord(text)
	if err != nil {
		return err
	}
	if err := n.chart.NoteDisclosure(seabattle.Disclosure{Of: secret, At: at}); err != nil {
		return err
	}
	return n.endTurn()
}

// noteAnswer reads "miss" for the shot advised, and "C5 miss" for any other.
func (a *adviser) noteAnswer(n *notes, text string) error {
	shot, err := a.answers.ParseAnswer(n.advised[0], text)
	if err != nil {
		shot, err = a.parseOtherShot(text, err)
	}
	if err != nil {
		return err
	}
	return n.noteShot(shot)
}

// parseOtherShot reads a text that was refused as the answer to the shot advised.
func (a *adviser) parseOtherShot(text string, refusal error) (shot seabattle.Shot, err error) {
	named := text
	var fault *seabattle.Error
	if errors.As(refusal, &fault) && fault.Reason == "other-cell" {
		named = fault.Args["part"]
	}
	cells, err := a.answers.ParseCells(named)
	switch {
	case errors.Is(err, seabattle.ErrOffBoard):
		return shot, err
	case len(cells) != 1:
		return shot, refusal
	}
	shot, err = a.answers.ParseAnswer(cells[0], text)
	if errors.Is(err, render.ErrSmallTalk) {
		return shot, a.refusal("add-answer", "cell", a.words.FormatCells(cells[0]))
	}
	return shot, err
}
