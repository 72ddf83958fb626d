package main

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/room"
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
	errNotInvited = refusal{http.StatusForbidden, "not-invited", "This link is no invitation."}
	errNoHints    = refusal{http.StatusForbidden, "no-hints", "Hints are for a player against a bot."}
	errNoGame     = refusal{http.StatusNotFound, "no-game", "There is no such game. It may have expired."}

	errTooLarge = refusal{
		http.StatusRequestEntityTooLarge, "too-large", fmt.Sprintf("The body is larger than %d bytes.", maxBodyBytes),
	}
	errCrowded = refusal{
		http.StatusTooManyRequests, "crowded", fmt.Sprintf("This link is already open in %d pages.", maxPagesPerLink),
	}
	errInternal = refusal{
		http.StatusInternalServerError, "internal", "The server failed, and nothing was changed. Try again.",
	}
	errFull = refusal{
		http.StatusServiceUnavailable, "full", "The server has all the games that it may hold. Try later.",
	}
)

func badRequest(format string, args ...any) error {
	return refusal{http.StatusBadRequest, "bad-request", fmt.Sprintf(format, args...)}
}

// refuse words an error for a player. One that is neither the library's nor a
// refusal is the server's own fault, and its text stays out of the answer.
func (r request) refuse(err error) (answer refusal) {
	var rule *seabattle.Error
	if err == nil || errors.As(err, &answer) {
		return answer
	}
	if !errors.As(err, &rule) || r.table == nil {
		return errInternal
	}
	text := r.snapshot().Explain(err)
	switch {
	case errors.Is(err, room.ErrSpectator):
		return refusal{http.StatusForbidden, rule.Code(), text}
	case errors.Is(err, room.ErrSeatTaken), errors.Is(err, room.ErrFleetFixed), errors.Is(err, room.ErrNotBegun):
		return refusal{http.StatusConflict, rule.Code(), text}
	}
	return refusal{http.StatusConflict, "rules", text}
}
