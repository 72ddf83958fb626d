package main

import (
	"context"
	"io"
	"iter"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/paper"
	"github.com/seabattle/seabattle/pick"
	"github.com/seabattle/seabattle/render"
)

// A game is a *seabattle.Game, or a *paper.Game if the player's fleet is on paper.
type game interface {
	Variant() *seabattle.Variant
	Turn() seabattle.Turn
	View(seabattle.Player) seabattle.View
	Events() iter.Seq[seabattle.Event]
	Save(io.Writer) error
}

// A battle is one game against the computer.
type battle struct {
	*console
	options options
	game    game
	told    int    // the events that the player has heard
	path    string // where the game is kept, if anywhere
	unsaved error  // why the latest save failed

	sheet   *paper.Game      // the same game, if the player's fleet is on paper
	shown   *seabattle.Board // that fleet, once the player has typed it
	exposed bool             // the player may have seen the computer's fleet
}

func (b *battle) over() bool { return b.game.Turn().Player == seabattle.Nobody }

// fight is the one loop that plays every variant.
func (b *battle) fight(ctx context.Context) error {
	take := func(r reply) error { return b.take(ctx, r) }
	for first := true; ; first = false {
		for b.game.Turn().Player == b.enemy() {
			if err := b.letComputerMove(ctx); err != nil {
				return err
			}
		}
		b.show()
		b.keep()
		if b.over() && b.echo && b.sheet == nil { // a script gets one game
			return nil
		}
		if err := b.ask(b.question(ctx, first), b.battleHelp(), take); err != nil {
			return err
		}
	}
}

func (b *battle) question(ctx context.Context, first bool) string {
	turn := b.game.Turn()
	switch {
	case b.sheet != nil:
		return b.sheetQuestion(ctx)
	case b.over():
		return b.phrase("again")
	case turn.MovesAnyShip():
		return b.words.Turn(turn) + " " + b.phrase("how-to-move-ship")
	case turn.Action == seabattle.Relocate:
		return b.words.Turn(turn) + " " + b.phrase("how-to-fly")
	}
	if cells := pick.NewChoice(b.view(b.you())).Next(); first && len(cells) > 0 {
		b.tell("how-to-play", "cell", b.words.FormatCells(cells[0]))
	}
	return b.words.Turn(turn)
}

func (b *battle) battleHelp() []string {
	lines := b.help("playing")
	if b.sheet != nil {
		lines = b.help("sheet")
	}
	language := b.words.Language
	abilities := b.game.View(b.you()).Abilities(b.you())
	for i, ability := range abilities {
		line := "  " + language.Abilities(abilities[i:i+1])
		if about := language.AboutAbility(ability.Name); about != "" {
			line += ": " + about
		}
		lines = append(lines, line)
	}
	if len(abilities) > 0 {
		lines = append(lines, "  "+b.phrase("preview-help"))
	}
	return lines
}

func (b *battle) take(ctx context.Context, r reply) error {
	turn := b.game.Turn()
	switch {
	case r.command == showBoard:
		b.exposed = b.over()
		return nil
	case r.command == save:
		return b.saveAs(r.argument)
	case r.command == again && b.over():
		return errRematch
	case r.line == "" && b.over():
		return errQuit
	case r.line == "":
		return b.notUnderstood(r.line)
	case r.command == hint:
		chart := b.game.View(b.you()).ChartOf(b.enemy())
		return b.showOdds(ctx, chart, max(turn.Shots, 1), b.options.chance(hinting, turn.Seq))
	case r.command == preview:
		return b.preview(r.argument)
	case b.sheet != nil:
		return b.takeOnSheet(r)
	case r.command == auto:
		return b.letComputerMove(ctx)
	}
	move, err := b.words.ParseMove(turn, r.line)
	if err != nil {
		return err
	}
	return b.play(move)
}

func (b *battle) letComputerMove(ctx context.Context) error {
	turn := b.game.Turn()
	move, err := b.options.computer(aiming, turn.Seq).Move(ctx, b.game.View(turn.Player))
	if err != nil {
		return err
	}
	return b.play(move)
}

func (b *battle) play(m seabattle.Move) (err error) {
	switch g := b.game.(type) {
	case *seabattle.Game:
		_, err = g.Play(m)
	case *paper.Game:
		_, err = g.Play(m)
	}
	return err
}

// view is a player's view, with both fleets once a refereed game is over.
func (b *battle) view(p seabattle.Player) seabattle.View {
	if g, refereed := b.game.(*seabattle.Game); refereed && b.over() {
		return seabattle.Must(g.Reveal(p))
	}
	return b.game.View(p)
}

// events are a view's where they can be, as those say where the player's ship moved.
func (b *battle) events() []seabattle.Event {
	if b.sheet != nil {
		return slices.Collect(b.sheet.Events())
	}
	return slices.Collect(b.game.View(b.you()).Events())
}

// show puts the news under the grids, where a short screen still has it.
func (b *battle) show() {
	b.drawView(nil)
	view := b.view(b.you())
	events := b.events()
	b.say(b.words.Summary(view, slices.Values(b.untold(events))))
	if !b.over() { // the summary has the final scores
		b.say(b.words.ScoreLine(view))
	}
	b.told = len(events)
}

// untold goes back to the start of a move, since on paper a move is answered in parts.
func (b *battle) untold(events []seabattle.Event) []seabattle.Event {
	first := b.told
	if b.over() {
		first = min(first, len(events)-1) // resigning drops a move that waits for answers
	}
	if first >= len(events) {
		return nil
	}
	isOfThatMove := func(e seabattle.Event) bool { return e.Seq == events[first].Seq }
	return events[slices.IndexFunc(events, isOfThatMove):]
}

func (b *battle) drawView(highlight []seabattle.Coord) {
	drawing := b.drawing()
	drawing.Highlight = highlight
	drawing.HighlightOwner = pick.NewChoice(b.view(b.you())).Owner()
	if b.sheet != nil { // the view is a spectator's
		drawing.Names = map[seabattle.Player]string{
			b.you():   b.words.Player(b.you()),
			b.enemy(): b.words.Player(b.enemy()),
		}
	}
	b.draw(render.ViewText(b.view(b.you()), drawing))
}

// preview shows the cells that a move would touch.
func (b *battle) preview(text string) error {
	move, err := b.words.ParseMove(b.game.Turn(), text)
	if err != nil {
		return err
	}
	cells, err := pick.Touches(b.game.View(b.you()), move)
	if err != nil {
		return err
	}
	b.drawView(cells)
	return errAskAgain
}
