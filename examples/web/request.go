package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/room"
)

const maxBodyBytes = 4 << 10

// A request is one call to the API.
type request struct {
	*http.Request
	w      http.ResponseWriter
	token  string
	reader room.Reader
	table  *table // nil where the route has no token
}

type handler func(request) error

// api checks what all calls have in common, and answers for a handler that fails.
func (l *lobby) api(serve handler) http.HandlerFunc {
	return func(w http.ResponseWriter, raw *http.Request) {
		token := raw.PathValue("token")
		r := request{Request: raw, w: w, token: token, reader: room.Reader{User: token}, table: l.find(token)}
		err := r.check()
		if err == nil {
			err = serve(r)
		}
		if err == nil || r.Context().Err() != nil {
			return
		}
		answer := r.refuse(err)
		if answer == errInternal {
			l.log.Printf("%s: %q", r.Pattern, err)
		}
		_ = r.reply(answer.status, answer) // there is no one else to tell
	}
}

func (r *request) check() error {
	switch {
	case crossOrigin(r.Request):
		return errOrigin
	case r.ContentLength > maxBodyBytes:
		return errTooLarge
	case r.table != nil:
		r.table.hear(r.token)
	case r.token != "":
		return errNoGame
	}
	return r.readQuery()
}

// readQuery sets the reader's language and letters.
func (r *request) readQuery() error {
	if tag := r.URL.Query().Get("lang"); tag != "" {
		if err := r.reader.Language.UnmarshalText([]byte(tag)); err != nil {
			return badRequest("lang: %v", err)
		}
	}
	r.reader.Language = withExampleNames(r.reader.Language)
	if name := r.URL.Query().Get("scheme"); name != "" {
		r.reader.Scheme = new(seabattle.Scheme)
		if err := r.reader.Scheme.UnmarshalText([]byte(name)); err != nil {
			return badRequest("scheme: %v", err)
		}
	}
	return nil
}

// crossOrigin goes by headers that a page cannot forge. A request with neither
// is not another site's doing.
func crossOrigin(r *http.Request) bool {
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" {
		return site != "same-origin" && site != "none"
	}
	header := r.Header.Get("Origin")
	if header == "" {
		return false
	}
	origin, err := url.Parse(header)
	return err != nil || origin.Host != r.Host
}

// snapshot is the room as the request's reader may know it.
func (r request) snapshot() room.Snapshot { return r.table.match.Load().room.Snapshot(r.reader) }

func (r request) reply(status int, body any) error {
	r.w.Header().Set("Content-Type", "application/json")
	r.w.WriteHeader(status)
	return json.NewEncoder(r.w).Encode(body)
}

// done answers with no content, unless there is an error.
func (r request) done(err error) error {
	if err == nil {
		r.w.WriteHeader(http.StatusNoContent)
	}
	return err
}

func withBody[T any](serve func(request, T) error) handler {
	return func(r request) error {
		var body T
		data, err := io.ReadAll(http.MaxBytesReader(r.w, r.Body, maxBodyBytes))
		if tooLarge := new(http.MaxBytesError); errors.As(err, &tooLarge) {
			return errTooLarge
		}
		if err == nil {
			err = decode(data, &body)
		}
		if err != nil {
			return badRequest("The body cannot be read: %v", err)
		}
		return serve(r, body)
	}
}

// decode is json.Unmarshal that also refuses null and unknown fields.
func decode[T any](data []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	var syntax *json.SyntaxError
	switch err := decoder.Decode(&into); {
	case errors.Is(err, io.EOF):
		return errors.New("it is empty")
	case errors.As(err, &syntax):
		return fmt.Errorf("byte %d: %w", syntax.Offset, err)
	case err != nil:
		return err
	case into == nil || !json.Valid(data):
		return errors.New("it must be one JSON value, and not null")
	}
	return nil
}
