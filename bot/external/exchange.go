package external

import (
	"bytes"
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"time"

	"github.com/seabattle/seabattle"
)

// told is what the running program knows.
type told struct {
	rules  []byte
	player seabattle.Player // Nobody until it is sent a view
	board  []seabattle.Piece
	events []seabattle.Event
}

// leadsTo reports whether later is the same game, with the same events or more.
func (t told) leadsTo(later told) bool {
	if t.player != later.player || len(t.events) > len(later.events) {
		return false
	}
	return reflect.DeepEqual(t.board, later.board) && reflect.DeepEqual(t.events, later.events[:len(t.events)])
}

// news returns a request with what the program does not know of a view. If the
// view does not go on from what it knows, as after an undo, it stops the program.
func (b *Bot) news(requestType string, view seabattle.View) request {
	now := told{
		player: view.Player(),
		board:  view.Board(view.Player()).Pieces(),
		events: slices.AppendSeq([]seabattle.Event{}, view.Events()),
	}
	if b.told.player != seabattle.Nobody && !b.told.leadsTo(now) {
		b.stop()
	}
	r := request{Type: requestType, Events: now.events[len(b.told.events):], Turn: view.Turn()}
	if b.told.player == seabattle.Nobody {
		r.Player = now.player
		r.Board = now.board
	}
	if view.Variant().Supply() != (seabattle.Supply{}) {
		r.Supply = amountsBy(view.Supply)
	}
	if view.Variant().KeepsScore() {
		r.Score = amountsBy(view.Score)
	}
	now.rules = b.told.rules
	b.told = now
	return r
}

// encode adds to a request what a new program needs, and the rules if they are new.
func (b *Bot) encode(v *seabattle.Variant, r request) ([]byte, error) {
	rules, err := v.MarshalJSON()
	if err != nil {
		return nil, err
	}
	if b.process == nil {
		seed := b.rng.Uint64N(1 << 53) // exact where every number is a float, as in JavaScript
		r.Version = protocolVersion
		r.Seed = &seed
	}
	if !bytes.Equal(rules, b.told.rules) {
		r.Rules = rules
		b.told.rules = rules
	}
	line, err := json.Marshal(r)
	return append(line, '\n'), err
}

// ask sends a request and reads the reply. After an error the program is ended.
func ask[R reply](ctx context.Context, b *Bot, v *seabattle.Variant, r request) (answer R, err error) {
	defer func() {
		if err != nil {
			b.abort(err)
		}
	}()
	line, err := b.exchange(ctx, v, r)
	if err != nil {
		return answer, err
	}
	answer, err = decodeReply[R](line)
	if err == nil && b.process.wroteMore() {
		err = refuse(seabattle.ErrSequence, "the program wrote more than one line in reply to a request")
	}
	return answer, err
}

// exchange sends a request, starting the program if none runs, and returns its next line.
func (b *Bot) exchange(ctx context.Context, v *seabattle.Variant, r request) ([]byte, error) {
	if end, ok := ctx.Deadline(); ok {
		r.TimeMs = max(1, time.Until(end).Milliseconds())
	}
	line, err := b.encode(v, r)
	if err != nil {
		return nil, err
	}
	if b.process == nil {
		b.process, err = start(b.program)
		if err != nil {
			return nil, err
		}
	}
	return b.process.ask(ctx, line)
}
