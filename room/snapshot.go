package room

import (
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// Reader says who a snapshot is for.
type Reader struct {
	// User is as in a [Request]. Anyone with no seat is a spectator.
	User     string
	Language render.Language
	// Scheme names the cells for this reader. If it is nil, or has too few letters
	// for the board, the variant's own is used.
	Scheme *seabattle.Scheme
	// Phrases replace the room's own wording, by the keys of [Phrases].
	Phrases map[string]string
	// Now and OpponentGone are as in a [Request], and decide [Permissions.Claim].
	Now          time.Time
	OpponentGone bool
}

// Snapshot is all that one reader may know of a room at one moment. It holds no
// user, and no fleet but the reader's own until the game is over. No later change
// to the room changes it. It goes to JSON and back, but for its Variant and Wording.
type Snapshot struct {
	Variant *seabattle.Variant `json:"-"`
	Phase   Phase              `json:"phase"`
	Round   int                `json:"round"` // the number of the game, from 1
	Seat    Seat               `json:"seat"`  // the reader's
	// Sides has a player's own side first. For a spectator, it is the side that
	// fires first.
	Sides [2]SeatInfo `json:"sides"`

	// Board is what a player has placed, until the game begins.
	Board *seabattle.Board `json:"board,omitzero"`
	// View is the game, once it has begun. After an agreed draw it has ended
	// by rule with no winner, and after Cancel it is void.
	View     seabattle.View `json:"view,omitzero"`
	Proposal Proposal       `json:"proposal,omitzero"`
	Result   Result         `json:"result,omitzero"`
	Can      Permissions    `json:"can"`

	// Status says in words where things stand: "Your shot."
	Status string `json:"status"`
	// Notice tells of any offer, and then of any ground to claim the game.
	Notice string `json:"notice,omitzero"`
	// Wording words events and cells for the reader. Its Variant has the reader's
	// scheme, and the fleet of their own board: read what they type with it.
	// For errors use [Snapshot.Explain], since Wording does not know the room's.
	Wording render.Wording `json:"-"`

	phrases map[string]string // the reader's own
	book    map[string]string // the built-in ones for their language
}

// SeatInfo is one seat, as a reader sees it.
type SeatInfo struct {
	Seat   Seat             `json:"seat"`
	Player seabattle.Player `json:"player"`
	// Name is safe to print. One that could be taken for the other player's, or
	// for a word such as "You", is followed by the number of the seat.
	Name   string `json:"name,omitzero"`
	Bot    string `json:"bot,omitzero"`
	Vacant bool   `json:"vacant,omitzero"`
	Ready  bool   `json:"ready,omitzero"`
	Wins   int    `json:"wins"`
	// Deadline is when this side's time runs out, or zero if no clock runs for it.
	Deadline time.Time `json:"deadline,omitzero"`
	// TimeLeft is its share of Clocks.Game, as it stood when the turn began.
	TimeLeft time.Duration `json:"timeLeft,omitzero"`
	// Grid is its board as far as the reader may see it, in every phase.
	Grid seabattle.Grid `json:"grid"`
}

// Permissions says what the reader may ask for, so that a front end shows only the
// buttons that work.
type Permissions struct {
	Join         bool `json:"join,omitzero"`
	Reopen       bool `json:"reopen,omitzero"`
	Arrange      bool `json:"arrange,omitzero"` // Place, Remove, PlaceRandom and SetPieces
	Undo         bool `json:"undo,omitzero"`
	Ready        bool `json:"ready,omitzero"`
	Play         bool `json:"play,omitzero"` // it is the reader's turn
	Resign       bool `json:"resign,omitzero"`
	OfferDraw    bool `json:"offerDraw,omitzero"`
	OfferRematch bool `json:"offerRematch,omitzero"`
	Accept       bool `json:"accept,omitzero"` // or Decline
	Withdraw     bool `json:"withdraw,omitzero"`
	Cancel       bool `json:"cancel,omitzero"`
	Claim        bool `json:"claim,omitzero"`
}

// Snapshot is the room as a reader may know it. That of a nil room holds nothing,
// but still words a refusal in the reader's language.
func (r *Room) Snapshot(reader Reader) Snapshot {
	if r.usable() != nil {
		return Snapshot{Wording: render.Wording{Language: reader.Language}, phrases: reader.Phrases, book: phrasebookFor(reader.Language)}
	}
	me := r.SeatOf(reader.User)
	s := Snapshot{
		Variant: r.variant, Phase: r.Phase(), Round: r.round, Seat: me, Proposal: r.offer, Result: r.result,
		Wording: r.wording(reader), phrases: reader.Phrases, book: phrasebookFor(reader.Language),
	}
	left, ground := me, Ending(0)
	if me == NoSeat {
		left, s.Can.Join = r.first, s.Phase == Placing && r.seat(Guest).vacant()
	} else {
		if r.game == nil {
			s.Board = r.board(me)
		}
		ground = r.groundToClaim(me, r.timeAt(reader.Now), reader.OpponentGone)
		s.Can = r.permissions(me, s.Board, ground)
	}
	if r.game != nil {
		s.View = r.view(r.Player(me))
	}
	for i, seat := range []Seat{left, left.Other()} {
		o, p := r.seat(seat), r.Player(seat)
		s.Sides[i] = SeatInfo{
			Seat: seat, Player: p, Name: s.Wording.Names[p], Bot: o.Bot, Vacant: o.vacant(), Ready: o.Ready, Wins: o.Wins,
			Deadline: r.deadline(seat), TimeLeft: r.timeLeft(seat), Grid: r.grid(seat, &s),
		}
	}
	s.nameTheClaim()
	s.Status, s.Notice = s.status(), s.notice(ground)
	return s
}

// view is the game as p may know it: with both fleets, once it is over.
func (r *Room) view(p seabattle.Player) seabattle.View {
	view, err := r.game.Reveal(p)
	if reason, stopped := map[Ending]seabattle.Reason{AgreedDraw: seabattle.ByRule, Canceled: seabattle.Void}[r.result.Ending]; stopped {
		view, err = r.game.RevealStopped(p, reason)
	}
	if err != nil {
		return r.game.View(p)
	}
	return view
}

func (r *Room) grid(of Seat, s *Snapshot) seabattle.Grid {
	owner := r.Player(of)
	switch {
	case r.game != nil:
		return s.View.Grid(owner)
	case of == s.Seat:
		return s.Board.Grid()
	}
	return r.emptyBoard(of).Grid()
}

func (r *Room) permissions(me Seat, board *seabattle.Board, ground Ending) Permissions {
	phase, arrange := r.Phase(), r.mayArrange(me) == nil
	answer, withdraw := r.offer.openFrom(me.Other()), r.offer.openFrom(me)
	return Permissions{
		Reopen:       me == Host && (phase == Over || phase == Placing && !r.seat(Guest).vacant()),
		Arrange:      arrange,
		Undo:         arrange && len(r.seat(me).Undo) > 0,
		Ready:        arrange && len(board.Missing()) == 0,
		Play:         phase == Playing && r.awaits(me),
		Resign:       phase == Playing,
		OfferDraw:    !answer && !withdraw && r.mayOffer(Draw) == nil,
		OfferRematch: !answer && !withdraw && r.mayOffer(Rematch) == nil,
		Accept:       answer,
		Withdraw:     withdraw,
		Cancel:       r.mayCancel(ground) == nil,
		Claim:        ground != 0,
	}
}
