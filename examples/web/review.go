package main

import (
	"math/rand/v2"
	"net/http"
	"strconv"
	"sync"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/review"
	"github.com/seabattle/seabattle/room"
)

const keyMoveCount = 3

// reviews keeps each seat's latest review, since one costs about a second.
type reviews [room.Guest + 1]struct {
	mu     sync.Mutex
	round  int
	review review.Review
}

// A reviewedGame is a finished game, as one of its players may look back on it.
type reviewedGame struct {
	review.Review
	room *room.Room
	game *seabattle.Game
	seen room.Snapshot
}

func (r request) reviewGame() (reviewedGame, error) {
	in := r.table.match.Load().room
	seen := in.Snapshot(r.reader)
	if seen.Seat == room.NoSeat {
		return reviewedGame{}, &seabattle.Error{Err: room.ErrSpectator}
	}
	game, err := in.FinishedGame()
	if err != nil {
		return reviewedGame{}, err
	}
	kept := &r.table.reviews[seen.Seat]
	kept.mu.Lock()
	defer kept.mu.Unlock()
	if kept.round != seen.Round {
		rng := rand.New(rand.NewPCG(0, 0)) // so that a game always has the same review
		made, err := review.Game(r.Context(), game, in.Player(seen.Seat), rng)
		if err != nil {
			return reviewedGame{}, err
		}
		kept.round = seen.Round
		kept.review = made
	}
	return reviewedGame{kept.review, in, game, seen}, nil
}

// A reviewPage is a review in the reader's words.
type reviewPage struct {
	Labels   map[string]string `json:"labels"`
	Summary  string            `json:"summary"`
	Moves    []reviewedMove    `json:"moves,omitempty"`
	KeyMoves []int             `json:"keyMoves,omitempty"` // by their seq
	Notation string            `json:"notation"`
}

type reviewedMove struct {
	Seq         int     `json:"seq"`
	Text        string  `json:"text"`
	Grade       string  `json:"grade"`
	Explanation string  `json:"explanation"`
	Luck        float64 `json:"luck"`
}

func showReview(r request) error {
	g, err := r.reviewGame()
	if err != nil {
		return err
	}
	w := g.seen.Wording
	page := reviewPage{Labels: map[string]string{}, Summary: g.Summary(w), Notation: g.game.Notation()}
	for _, key := range []string{"title", "luck-plot", "key-moves", "notation", "copy"} {
		page.Labels[key] = w.Language.Say("review." + key)
	}
	for _, v := range g.Moves {
		page.Moves = append(page.Moves, reviewedMove{
			Seq:         v.Move.Seq,
			Text:        v.Describe(w),
			Grade:       v.Grade.Name(w.Language),
			Explanation: v.Explain(w),
			Luck:        v.Luck,
		})
	}
	for _, v := range g.KeyMoves(keyMoveCount) {
		page.KeyMoves = append(page.KeyMoves, v.Move.Seq)
	}
	return r.reply(http.StatusOK, page)
}

// A position is both boards before a move, with the fleets shown.
type position struct {
	Sides   [2]room.ScreenSeat          `json:"sides"`
	Chances map[seabattle.Coord]float64 `json:"chances"`
	Aim     []seabattle.Coord           `json:"aim,omitempty"` // on the enemy's board
}

func showPosition(r request) error {
	g, err := r.reviewGame()
	if err != nil {
		return err
	}
	for _, v := range g.Moves {
		if strconv.Itoa(v.Move.Seq) != r.PathValue("seq") {
			continue
		}
		before, err := g.positionBefore(v)
		if err != nil {
			return err
		}
		return r.reply(http.StatusOK, before)
	}
	return badRequest("You made no move %.20q.", r.PathValue("seq"))
}

func (g reviewedGame) positionBefore(v review.MoveReview) (position, error) {
	view, err := g.room.RevealAt(g.seen.Seat, v.Move.Seq-1)
	if err != nil {
		return position{}, err
	}
	then := g.seen
	then.View = view
	for i, side := range then.Sides {
		then.Sides[i].Grid = view.Grid(side.Player)
	}
	p := position{Sides: then.Screen().Sides, Chances: map[seabattle.Coord]float64{}}
	for _, row := range p.Sides[1].Cells {
		for _, c := range row {
			if !c.Mark.Fired() && c.Mark != seabattle.WreckedUnhit {
				p.Chances[c.At] = v.Heat.At(c.At)
			}
		}
	}
	if v.Turn.Action == seabattle.Shoot {
		p.Aim = v.Move.Cells
	}
	return p, nil
}
