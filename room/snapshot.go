package room

import (
	"cmp"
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
	// Phrases replace the room's own phrases. The keys are those of [Phrases].
	Phrases map[string]string
	// Now and OpponentGone are as in a [Request], and decide [Permissions.Claim].
	Now          time.Time
	OpponentGone bool
}

// Snapshot is all that one reader may know of a room at one moment. It contains no
// [Request.User] and, until the game is over, no fleet except the reader's own. Later changes
// to the room do not affect it. JSON keeps all its fields except Variant and Wording.
type Snapshot struct {
	Variant *seabattle.Variant `json:"-"`
	Phase   Phase              `json:"phase"`
	Round   int                `json:"round"` // the number of the game, from 1
	Seat    Seat               `json:"seat"`  // the reader's seat
	// Sides has the reader's own side first. For a spectator, the side that fires first is first.
	Sides [2]SeatInfo `json:"sides"`

	// Board is what a player has placed, until the game begins.
	Board *seabattle.Board `json:"board,omitzero"`
	// View is the game, once it has begun. After an agreed draw, its outcome is [seabattle.ByRule]
	// with no winner. After Cancel, it is [seabattle.Void].
	View     seabattle.View `json:"view,omitzero"`
	Proposal Proposal       `json:"proposal,omitzero"`
	Result   Result         `json:"result,omitzero"`
	Can      Permissions    `json:"can"`

	// Status is the state of the game in words: "Your shot."
	Status string `json:"status"`
	// Notice describes any offer, and then any reason why the reader may claim the game.
	Notice string `json:"notice,omitzero"`
	// Wording describes events and cells for the reader, and parses what they type. Its Variant
	// has the reader's scheme and the fleet of the reader's own board. For errors use
	// [Snapshot.Explain], because Wording does not know the room's errors.
	Wording render.Wording `json:"-"`

	phrases map[string]string // the reader's own
}

// SeatInfo is one seat, as a reader sees it.
type SeatInfo struct {
	Seat   Seat             `json:"seat"`
	Player seabattle.Player `json:"player"`
	// Name is safe to print. If it equals the other player's name, or is a word such as "You", the
	// number of the seat is added: "Ann (1)".
	Name   string `json:"name,omitzero"`
	Bot    string `json:"bot,omitzero"`
	Vacant bool   `json:"vacant,omitzero"`
	Ready  bool   `json:"ready,omitzero"`
	Wins   int    `json:"wins"`
	// Deadline is when this side's time runs out, or zero if no clock runs for it.
	Deadline time.Time `json:"deadline,omitzero"`
	// TimeLeft is what this side had left of Clocks.Game after the latest move.
	TimeLeft time.Duration `json:"timeLeft,omitzero"`
	// Grid is what the reader may see of this side's board. It is set in every phase.
	Grid seabattle.Grid `json:"grid"`
}

// Snapshot returns all that a reader may know of the room. The snapshot of a nil room is
// empty, but its [Snapshot.Explain] still works, in the reader's language.
func (r *Room) Snapshot(reader Reader) Snapshot {
	s := Snapshot{phrases: reader.Phrases}
	if r.usable() != nil {
		s.Wording.Language = reader.Language
		return s
	}
	me := r.SeatOf(reader.User)
	s.Variant = r.variant
	s.Phase = r.Phase()
	s.Round = r.round
	s.Seat = me
	s.Proposal = r.offer
	s.Result = r.result
	s.Wording = r.wording(reader)
	if r.game != nil {
		s.View = r.view(r.Player(me))
	} else if me != NoSeat {
		s.Board = r.board(me)
	}

	var ground Ending
	if me == NoSeat {
		s.Can.Join = s.Phase == Placing && r.seat(Guest).vacant()
	} else {
		ground = r.groundToClaim(me, r.timeAt(reader.Now), reader.OpponentGone)
		s.Can = r.permissions(me, s.Board, ground)
	}
	shownFirst := cmp.Or(me, r.first)
	s.Sides = [2]SeatInfo{r.seatInfo(shownFirst, &s), r.seatInfo(shownFirst.Other(), &s)}
	s.nameTheClaim()
	s.Status = s.status()
	s.Notice = s.notice(ground)
	return s
}

func (r *Room) seatInfo(seat Seat, s *Snapshot) SeatInfo {
	o := r.seat(seat)
	return SeatInfo{
		Seat:     seat,
		Player:   r.Player(seat),
		Name:     s.Wording.Names[r.Player(seat)],
		Bot:      o.Bot,
		Vacant:   o.vacant(),
		Ready:    o.Ready,
		Wins:     o.Wins,
		Deadline: r.deadline(seat),
		TimeLeft: r.timeLeft(seat),
		Grid:     r.grid(seat, s),
	}
}

// view is the game as p may know it: with both fleets, once it is over.
func (r *Room) view(p seabattle.Player) seabattle.View {
	var view seabattle.View
	var err error
	switch r.result.Ending {
	case AgreedDraw:
		view, err = r.game.RevealStopped(p, seabattle.ByRule)
	case Canceled:
		view, err = r.game.RevealStopped(p, seabattle.Void)
	default:
		view, err = r.game.Reveal(p)
	}
	if err != nil { // it is not over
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
