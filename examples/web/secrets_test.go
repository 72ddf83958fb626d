package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/internal/testutil"
)

// A world is a game, with all that its host and its spectators have been sent.
type world struct {
	*site
	links
	streams map[string]func() string
	last    map[string]string
	sent    []string
}

// twins are two games that differ in the guest's secrets alone.
type twins [2]*world

func newTwins(s *site, preset string) (tw twins) {
	for i := range tw {
		l := s.friends(preset)
		tw[i] = &world{site: s, links: l, last: map[string]string{}}
		tw[i].streams = map[string]func() string{l.host: s.listen(l.host), l.watch: s.listen(l.watch)}
		tw[i].overhear()
	}
	return tw
}

// overhear also checks that a stream carries each new screen, and nothing else.
func (w *world) overhear() {
	for _, token := range []string{w.host, w.watch, w.invite} {
		now := w.get("games/" + token).Body
		if next := w.streams[token]; next != nil && now != w.last[token] {
			testutil.Same(w, "the stream's next event", next(), now)
		}
		w.last[token] = now
		w.sent = append(w.sent, strings.ReplaceAll(now, w.watch, "the token"))
	}
}

// step posts to a route as the host or the guest.
func (w *world) step(p seabattle.Player, route, body string) {
	w.Helper()
	if p == seabattle.First {
		w.sent = append(w.sent, w.do(w.host, route, body))
	} else {
		w.do(w.guest, route, body)
	}
	w.overhear()
}

func (w *world) place(p seabattle.Player, pieces []seabattle.Piece) {
	for _, piece := range pieces {
		w.do([]string{w.host, w.guest}[p-seabattle.First], "place", toJSON(piece))
		if p == seabattle.First {
			w.overhear()
		}
	}
	w.overhear()
	w.step(p, "ready", "")
}

// probe has the host try a cell in every way that costs no shot.
func (w *world) probe(at seabattle.Coord, seq int) {
	cell := []seabattle.Coord{at}
	alongRow := []seabattle.Coord{{Row: at.Row}, {Col: 1, Row: at.Row}}
	for _, try := range []struct{ route, body string }{
		{"move/preview", shot(seq, at.String())},
		{"move/preview", toJSON(move{Action: seabattle.Disclose, Cells: cell, Seq: seq})},
		{"move/preview", toJSON(move{Action: seabattle.Use, Ability: "sonar", Cells: cell, Seq: seq})},
		{"move/preview", toJSON(move{Action: seabattle.Use, Ability: "torpedo", Cells: alongRow, Seq: seq})},
		{"move", shot(seq+1, at.String())},
		{"place/preview", toJSON(seabattle.Piece{Cells: cell})},
		{"lift", toJSON(spot{&at})},
		{"hand", toJSON(handStep{Point: &at})},
	} {
		w.sent = append(w.sent, toJSON(w.post("games/"+w.host+"/"+try.route, try.body)))
	}
	w.probeChoices(at)
}

// probeChoices has the host pick a cell for the turn's own move, and for each ability.
func (w *world) probeChoices(at seabattle.Coord) {
	start := w.screen(w.host).Choice
	if start == nil {
		return
	}
	for _, ability := range append(start.Usable, "") {
		chosen := w.do(w.host, "pick", toJSON(choiceStep{State: start.State, Use: &ability}))
		click := choiceStep{State: fromJSON[choice](chosen).State, Click: &at}
		w.sent = append(w.sent, chosen, toJSON(w.post("games/"+w.host+"/pick", toJSON(click))))
	}
}

func (tw twins) compare(t *testing.T) {
	t.Helper()
	testutil.Same(t, "what the host and the spectators were sent", tw[1].sent, tw[0].sent)
	for _, w := range tw {
		w.step(seabattle.First, "move", resignation)
	}
	if slices.Equal(tw[0].sent, tw[1].sent) {
		t.Error("the fleets are alike even when revealed, so this proves nothing")
	}
}

// moveOnePiece returns another layout, and the cells where the two may differ.
func moveOnePiece(board *seabattle.Board, rng *rand.Rand) (other *seabattle.Board, secret []seabattle.Coord) {
	for other = board; other.Equal(board); {
		other = board.Clone()
		pieces := board.Pieces()
		secret = seabattle.Must(other.Remove(pieces[rng.IntN(len(pieces))].Cells[0])).Cells
		seabattle.Must(0, other.Fill(rng))
	}
	for _, piece := range other.Pieces() {
		if was, _ := board.PieceAt(piece.Cells[0]); !slices.Equal(was.Cells, piece.Cells) {
			secret = append(secret, piece.Cells...)
		}
	}
	return other, secret
}

func TestNothingSentDependsOnTheHiddenFleet(t *testing.T) {
	var files config
	withRulesFiles(&files)
	for _, v := range slices.Concat(seabattle.Presets(), seabattle.HousePresets(), files.custom) {
		if !skipped(v.Name()) {
			t.Run(v.Name(), func(t *testing.T) { playTwins(t, v).compare(t) })
		}
	}
}

// playTwins makes the same few moves in two games, where the guest has one piece elsewhere.
func playTwins(t *testing.T, v *seabattle.Variant) twins {
	rng := rand.New(rand.NewPCG(1, 2))
	own := seabattle.Must(seabattle.RandomBoard(v, rng))
	hidden := seabattle.Must(seabattle.RandomBoard(v.For(seabattle.Second), rng))
	other, secret := moveOnePiece(hidden, rng)
	tw := newTwins(newSite(t, withRulesFiles), v.Name())
	for i, board := range []*seabattle.Board{hidden, other} {
		tw[i].place(seabattle.Second, board.Pieces())
		tw[i].place(seabattle.First, own.Pieces())
	}
	game := seabattle.Must(seabattle.NewGame(own, hidden))
	twin := seabattle.Must(seabattle.NewGame(own, other))
	for game.MoveCount() < 8 {
		turn := game.Turn()
		mv := seabattle.Must(game.View(turn.Player).RandomMove(rng))
		report, err := twin.Clone().Play(mv)
		if err != nil || !report.Equal(seabattle.Must(game.Clone().Play(mv))) {
			continue // the rules themselves would tell the fleets apart
		}
		seabattle.Must(game.Play(mv))
		seabattle.Must(twin.Play(mv))
		body := toJSON(move{Action: mv.Action, Cells: mv.Cells, Seq: turn.Seq, Ability: mv.Ability})
		for _, w := range tw {
			w.probe(secret[turn.Seq%len(secret)], turn.Seq)
			w.step(turn.Player, "move", body)
		}
	}
	return tw
}

func TestNothingSentTellsAFlightFromAStay(t *testing.T) {
	tw := newTwins(newSite(t), "flying-dutchman")
	ship := []seabattle.Piece{{Cells: coords("A1", "B1", "C1", "D1", "E1")}}
	for i, flight := range [][]seabattle.Coord{nil, coords("K5", "K6", "K7", "L8")} {
		w := tw[i]
		w.place(seabattle.First, ship)
		w.place(seabattle.Second, ship)
		w.step(seabattle.First, "move", shot(1, "A1"))
		w.step(seabattle.Second, "move", toJSON(move{Action: seabattle.Relocate, Cells: flight, Seq: 2}))
		w.probe(coords("K5")[0], 3)
		w.step(seabattle.First, "move", shot(3, "T20"))
	}
	tw.compare(t)
}

// A setBot hides the fleet that it is given.
type setBot struct {
	bot.Bot
	board *seabattle.Board
}

func (b setBot) Place(context.Context, *seabattle.Variant) (*seabattle.Board, error) {
	return b.board, nil
}

func TestAHintDependsOnTheChartAlone(t *testing.T) {
	var hints [2]map[string]float64
	for i := range hints {
		board := seabattle.NewBoard(seabattle.Classic())
		seabattle.Must(0, board.Place("", coords("E5", "E6", "E7", "E8")...))
		seabattle.Must(0, board.Fill(rand.New(rand.NewPCG(uint64(i), 0))))
		newBot := func(c bot.Config) bot.Bot { return setBot{builtInBot(c), board} }
		s := newSite(t, func(c *config) { c.newBot = newBot })
		host := s.order(order{variantName: classic, Bot: bot.Random})
		s.deploy(host)
		await(s.listen(host), myTurn)
		s.do(host, "move", shot(1, "E5"))
		hints[i] = s.hint(host)
	}
	testutil.Same(t, "the hints", hints[1], hints[0])
	if around := hints[0]["E4"] + hints[0]["E6"] + hints[0]["D5"] + hints[0]["F5"]; around < 0.99 {
		t.Errorf("the chances beside a wounded ship add up to %v", around)
	}
}

func TestNoLinkRevealsAnotherSeatsToken(t *testing.T) {
	s := newSite(t)
	host := s.order(order{variantName: classic})
	first := s.screen(host)
	guest := s.find(host).match.Load().Guest
	secretsFrom := map[string][]string{
		host:         {guest},
		first.Invite: {host, guest},
		first.Watch:  {host, guest, first.Invite},
	}
	for token, secrets := range secretsFrom {
		body := s.get("games/" + token).Body
		for _, secret := range secrets {
			if len(secret) < minTokenLength || strings.Contains(body, secret) {
				t.Errorf("the token %q is short, or is in %s", secret, body)
			}
		}
	}
}
