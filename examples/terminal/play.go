package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/paper"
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
	told    int              // the events that the player has heard
	shown   *seabattle.Board // the fleet on paper, once the player has typed it
	exposed bool             // a player with a sheet may have seen the computer's fleet
	path    string           // where the game is kept, if anywhere
	unsaved error            // why the latest save failed
}

// play plays a game and its rematches.
func play(ctx context.Context, c *console, o options) (err error) {
	if o.save != "" && o.save != o.resume {
		if err := checkNewSave(o.save, c.phrases); err != nil {
			return err
		}
	}
	if o.memory, err = loadMemory(o.memoryPath); err != nil {
		return err
	}
	for {
		b := battle{console: c, options: o, path: cmp.Or(o.save, o.resume)}
		if err := b.start(ctx); err != nil {
			return err
		}
		wasOver := b.over()
		if err = b.fight(ctx); !b.over() && errors.Is(err, errQuit) && b.path != "" && b.unsaved == nil {
			c.say(fmt.Sprintf(c.phrases.resumeWith, b.path))
		}
		if b.over() && !wasOver {
			err = cmp.Or(b.learn(), err)
		}
		if err = cmp.Or(b.unsaved, err); !errors.Is(err, errRematch) {
			return err
		}
		_, o.sheet = b.game.(*paper.Game)
		o.preset, o.rules, o.save, o.resume, o.seed = b.game.Variant(), "", rematchPath(b.path), "", o.seed+1
		if o.save != "" {
			c.say(fmt.Sprintf(c.phrases.rematchKept, o.save))
		}
	}
}

func (b *battle) start(ctx context.Context) (err error) {
	o := b.options
	if o.resume != "" {
		if b.game, b.words.Reader, err = loadGame(o.resume); err != nil {
			return err
		}
		b.introduce(b.game.Variant(), o)
		b.exposed = b.over() // a save does not say
		events := b.events() // the last move is told again
		b.told = max(0, slices.IndexFunc(events, func(e seabattle.Event) bool { return e.Seq == events[len(events)-1].Seq }))
		return nil
	}
	v, err := o.variant()
	if err != nil {
		return err
	}
	// The computer places first, so that nobody places by hand a fleet that has no room.
	b.words.Reader = o.seat()
	boards := map[seabattle.Player]*seabattle.Board{}
	if boards[b.enemy()], err = o.computer(enemyFleet, 0).Place(ctx, v.For(b.enemy())); err != nil {
		return err
	}
	if b.introduce(v, o); o.first == "lot" {
		b.say(b.phrases.lot[b.you()-seabattle.First])
	}
	if o.sheet {
		b.say(fmt.Sprintf(b.phrases.sheetIntro, b.words.Language.Fleet(v.For(b.you()).Fleet())))
		b.game, err = paper.NewGame(boards[b.enemy()], b.enemy())
		return err
	}
	if boards[b.you()], err = ownBoard(b.console, o, v.For(b.you())); err == nil {
		b.game, err = seabattle.NewGame(boards[seabattle.First], boards[seabattle.Second])
	}
	return err
}

func (b *battle) over() bool { return b.game.Turn().Player == seabattle.Nobody }

// errRematch ends a battle, and asks for another.
var errRematch = errors.New("rematch")

// fight is the one loop that plays every variant.
func (b *battle) fight(ctx context.Context) error {
	for first := true; ; first = false {
		for b.game.Turn().Player == b.enemy() {
			if err := b.letComputerMove(ctx); err != nil {
				return err
			}
		}
		b.show()
		b.keep()
		question, help := b.words.Turn(b.game.Turn()), b.phrases.playingHelp
		sheet, onPaper := b.game.(*paper.Game)
		switch {
		case onPaper:
			question, help = b.sheetQuestion(ctx, sheet), b.phrases.sheetHelp
		case b.over() && b.echo: // a script gets one game
			return nil
		case b.over():
			question = b.phrases.again
		case b.game.Turn().Action == seabattle.Relocate:
			question += " " + b.phrases.howToFly
		case first:
			b.say(fmt.Sprintf(b.phrases.howToPlay, b.words.FormatCells(b.game.View(b.you()).Allowed()[0])))
		}
		if err := b.ask(question, slices.Concat(help, b.abilityHelp()), func(r reply) error { return b.take(ctx, r) }); err != nil {
			return err
		}
	}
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

// events are a view's where they can be, as those say where the player's ship flew.
func (b *battle) events() []seabattle.Event {
	if _, onPaper := b.game.(*paper.Game); onPaper {
		return slices.Collect(b.game.Events())
	}
	return slices.Collect(b.game.View(b.you()).Events())
}

// show puts the news under the grids, where a short screen still has it.
func (b *battle) show() {
	b.drawView(nil)
	events := b.events()
	if b.over() {
		b.told = min(b.told, len(events)-1) // resigning drops a move that waits for answers
	}
	b.say(b.words.Events(slices.Values(events[b.told:]))...)
	b.told = len(events)
}

func (b *battle) drawView(highlight []seabattle.Coord) {
	drawing := b.drawing()
	if _, onPaper := b.game.(*paper.Game); onPaper { // the view is a spectator's
		drawing.Names = map[seabattle.Player]string{b.you(): b.words.Player(b.you()), b.enemy(): b.words.Player(b.enemy())}
	}
	drawing.Highlight = highlight
	b.draw(render.ViewText(b.view(b.you()), drawing))
}

// keep lets the game go on after a failure, so that it can be saved elsewhere.
func (b *battle) keep() {
	if b.path == "" {
		return
	}
	if b.unsaved = saveGame(b.game, b.you(), b.path); b.unsaved != nil {
		b.say(fmt.Sprintf(b.phrases.notSaved, explain(b.words, b.unsaved)))
	}
}

// learn lets the computer remember where the player hid and where they looked.
func (b *battle) learn() error {
	memory := b.options.memory
	err := memory.Learn(b.view(b.enemy()))
	if err == nil && b.shown != nil {
		err = memory.LearnBoard(b.shown)
	}
	return cmp.Or(err, saveMemory(memory, b.options.memoryPath))
}

func (b *battle) take(ctx context.Context, r reply) error {
	turn := b.game.Turn()
	sheet, onPaper := b.game.(*paper.Game)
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
		return b.showOdds(ctx, b.game.View(b.you()).ChartOf(b.enemy()), max(turn.Shots, 1), b.options.chance(hinting, turn.Seq))
	case r.command == preview:
		return b.preview(r.argument)
	case onPaper:
		return b.takeOnSheet(sheet, r)
	case r.command == auto:
		return b.letComputerMove(ctx)
	}
	move, err := b.words.ParseMove(turn, r.line)
	if err != nil {
		return err
	}
	return b.play(move)
}

// preview shows the cells that an ability would fire at or ask about.
func (b *battle) preview(text string) error {
	move, err := b.words.ParseMove(b.game.Turn(), text)
	if err != nil {
		return err
	}
	plan := seabattle.Plan{Fire: move.Cells}
	if move.Action == seabattle.Use {
		if plan, err = b.game.View(b.you()).Preview(move); err != nil {
			return err
		}
	}
	for _, question := range plan.Ask {
		plan.Fire = append(plan.Fire, question.Cells...)
	}
	b.drawView(plan.Fire)
	return errAskAgain
}

func (b *battle) abilityHelp() (lines []string) {
	for _, ability := range b.game.View(b.you()).Abilities(b.you()) {
		lines = append(lines, fmt.Sprintf("  %s: %s", b.words.Language.Abilities([]seabattle.Ability{ability}), b.words.Language.AboutAbility(ability.Name)))
	}
	if lines != nil {
		lines = append(lines, b.phrases.previewHelp)
	}
	return lines
}

func (b *battle) saveAs(path string) error {
	if path = cmp.Or(path, b.path); path == "" {
		return errors.New(b.phrases.nameFile)
	}
	if path != b.path {
		if err := checkNewSave(path, b.phrases); err != nil {
			return err
		}
	}
	if err := saveGame(b.game, b.you(), path); err != nil {
		return err
	}
	b.path, b.unsaved = path, nil
	b.say(fmt.Sprintf(b.phrases.saved, path))
	return errAskAgain
}
