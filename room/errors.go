package room

import (
	"errors"
	"fmt"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/coded"
)

// The room's own errors. A room also returns the game's errors, such as
// [seabattle.ErrNotYourTurn]. Test for both kinds with errors.Is.
var (
	ErrRepeated   = coded.New("repeated", "this request was carried out before")
	ErrSpectator  = coded.New("spectator", "only a player may do that")
	ErrNotHost    = coded.New("not-host", "only the host may do that")
	ErrSeatTaken  = coded.New("seat-taken", "the seat is taken")
	ErrOwnRoom    = coded.New("own-room", "the host cannot also be the guest")
	ErrNoOpponent = coded.New("no-opponent", "the other seat is vacant")
	ErrFleetFixed = coded.New("fleet-fixed", "the fleet can no longer be changed")
	ErrNotBegun   = coded.New("not-begun", "the game has not begun")
	ErrBegun      = coded.New("begun", "the game has begun")
	ErrNoOffer    = coded.New("no-offer", "there is no such offer")
	ErrNoClaim    = coded.New("no-claim", "there is no ground to claim the game")
)

func refuse(sentinel error) error { return &seabattle.Error{Err: sentinel} }

// refuseField is the error for a fault in a field of an argument or of a save.
func refuseField(sentinel error, field, format string, args ...any) error {
	return &seabattle.Error{Err: sentinel, Field: field, Detail: fmt.Sprintf(format, args...)}
}

func damaged(field, format string, args ...any) error {
	return refuseField(seabattle.ErrSyntax, field, format, args...)
}

// within says in which field of the save err arose.
func within(field string, err error) error {
	var inner *seabattle.Error
	if !errors.As(err, &inner) {
		return err
	}
	placed := *inner
	placed.Line = 0 // it was counted from the field's start
	placed.Field = field
	if inner.Field != "" {
		placed.Field += ": " + inner.Field
	}
	return &placed
}
