package main

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// A refusal is an error as a browser gets it.
type refusal struct {
	status int
	Code   string `json:"code,omitzero"` // for programs, and for the page to translate by
	Text   string `json:"error,omitzero"`
}

func (r refusal) Error() string { return r.Text }

var (
	errOrigin     = refusal{http.StatusForbidden, "origin", "Requests from another origin are refused."}
	errSpectator  = refusal{http.StatusForbidden, "spectator", "A spectator's link cannot play."}
	errNotInvited = refusal{http.StatusForbidden, "not-invited", "This link is no invitation."}
	errNoHints    = refusal{http.StatusForbidden, "no-hints", "Hints are for a player against a bot."}
	errNoGame     = refusal{http.StatusNotFound, "no-game", "There is no such game. It may have expired."}
	errSeatTaken  = refusal{http.StatusConflict, "seat-taken", "Someone has already taken that seat."}
	errFleetFixed = refusal{http.StatusConflict, "fleet-fixed", "The fleet can no longer be changed."}
	errNotBegun   = refusal{http.StatusConflict, "not-begun", "The game has not begun."}
	errTooLarge   = refusal{http.StatusRequestEntityTooLarge, "too-large", fmt.Sprintf("The body is larger than %d bytes.", maxBodyBytes)}
	errCrowded    = refusal{http.StatusTooManyRequests, "crowded", fmt.Sprintf("This link is already open in %d pages.", maxPagesPerLink)}
	errInternal   = refusal{http.StatusInternalServerError, "internal", "The server failed, and nothing was changed. Try again."}
	errFull       = refusal{http.StatusServiceUnavailable, "full", "The server has all the games that it may hold. Try later."}
)

func badRequest(format string, args ...any) error {
	return refusal{http.StatusBadRequest, "bad-request", fmt.Sprintf(format, args...)}
}

// refuse words an error for a player. One that is neither the library's nor a
// refusal is the server's own fault, and its text stays out of the answer.
func refuse(err error, wording render.Wording) refusal {
	var own refusal
	var rule *seabattle.Error
	switch {
	case errors.As(err, &own):
		return own
	case errors.As(err, &rule):
		return refusal{http.StatusConflict, "rules", wording.Error(err)}
	}
	return errInternal
}
