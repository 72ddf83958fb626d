package room

import "github.com/seabattle/seabattle/internal/enum"

// Seat is a player's place in a room. A user keeps the same seat in all rematches, although
// their [seabattle.Player] changes.
type Seat int

// The seats.
const (
	NoSeat Seat = iota // for a spectator, and as the winner of a game that nobody won
	Host
	Guest
)

// Other returns the opposite seat. For NoSeat it returns NoSeat.
func (s Seat) Other() Seat {
	if s != Host && s != Guest {
		return NoSeat
	}
	return Host + Guest - s
}

// Phase is the stage of the current game.
type Phase int

// The phases.
const (
	Placing Phase = iota + 1 // the guest's seat may still be vacant
	Playing
	Over
)

// Offer is something that both players must agree to.
type Offer int

// The offers.
const (
	Draw    Offer = iota + 1 // while playing
	Rematch                  // after the game is over
)

// Ending is how a game ended.
type Ending int

// The endings.
const (
	Played     Ending = iota + 1 // by the rules or by resigning: see [seabattle.View.Outcome]
	AgreedDraw                   // by an accepted offer
	Canceled                     // with no result
	TimedOut                     // claimed, because the loser's clock ran out
	Abandoned                    // claimed, because the loser had left
)

var (
	seatNames   = enum.Names[Seat]{Kind: "seat", Names: []string{"none", "host", "guest"}}
	phaseNames  = enum.Names[Phase]{Kind: "phase", Names: []string{"", "placing", "playing", "over"}}
	offerNames  = enum.Names[Offer]{Kind: "offer", Names: []string{"", "draw", "rematch"}}
	endingNames = enum.Names[Ending]{Kind: "ending", Names: []string{
		"", "played", "agreed-draw", "canceled", "timed-out", "abandoned",
	}}
)

// String returns the value's name, such as "host".
func (s Seat) String() string { return seatNames.String(s) }

// MarshalText writes the value's name.
func (s Seat) MarshalText() ([]byte, error) { return seatNames.Marshal(s) }

// UnmarshalText reads the value's name.
func (s *Seat) UnmarshalText(text []byte) error { return seatNames.Unmarshal(text, s) }

// String returns the value's name, such as "placing".
func (p Phase) String() string { return phaseNames.String(p) }

// MarshalText writes the value's name.
func (p Phase) MarshalText() ([]byte, error) { return phaseNames.Marshal(p) }

// UnmarshalText reads the value's name.
func (p *Phase) UnmarshalText(text []byte) error { return phaseNames.Unmarshal(text, p) }

// String returns the value's name, such as "rematch".
func (o Offer) String() string { return offerNames.String(o) }

// MarshalText writes the value's name.
func (o Offer) MarshalText() ([]byte, error) { return offerNames.Marshal(o) }

// UnmarshalText reads the value's name.
func (o *Offer) UnmarshalText(text []byte) error { return offerNames.Unmarshal(text, o) }

// String returns the value's name, such as "canceled".
func (e Ending) String() string { return endingNames.String(e) }

// MarshalText writes the value's name.
func (e Ending) MarshalText() ([]byte, error) { return endingNames.Marshal(e) }

// UnmarshalText reads the value's name.
func (e *Ending) UnmarshalText(text []byte) error { return endingNames.Unmarshal(text, e) }
