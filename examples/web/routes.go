package main

import (
	"bytes"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	"github.com/seabattle/seabattle/render"
)

const maxBodyBytes = 4 << 10

//go:embed static
var static embed.FS

// A request is one call to the API.
type request struct {
	*http.Request
	w        http.ResponseWriter
	language render.Language
	token    string
	table    *table // nil where the route has no token
}

func routes(l *lobby) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, static, "static/index.html") })
	mux.Handle("GET /static/{file}", http.FileServerFS(static))
	for pattern, serve := range map[string]func(request) error{
		"GET /api/menu":                   func(r request) error { return r.reply(http.StatusOK, newMenu(r.language)) },
		"POST /api/games":                 func(r request) error { return create(r, l) },
		"GET /api/games/{token}":          show,
		"GET /api/games/{token}/events":   stream,
		"GET /api/games/{token}/hint":     hint,
		"POST /api/games/{token}/join":    join,
		"POST /api/games/{token}/place":   actionWith((*match).place),
		"POST /api/games/{token}/lift":    actionWith((*match).lift),
		"POST /api/games/{token}/scatter": action((*match).scatter),
		"POST /api/games/{token}/clear":   action((*match).clear),
		"POST /api/games/{token}/ready":   action((*match).ready),
		"POST /api/games/{token}/move":    actionWith((*match).play),
		"POST /api/games/{token}/rematch": action((*match).rematch),

		"POST /api/games/{token}/place/preview": preview((*match).place),
		"POST /api/games/{token}/move/preview":  preview((*match).tryMove),
	} {
		mux.Handle(pattern, l.api(serve))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		mux.ServeHTTP(w, r)
	})
}

// api checks what all calls have in common, and answers for a handler that fails.
func (l *lobby) api(serve func(request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, raw *http.Request) {
		r := request{Request: raw, w: w, token: raw.PathValue("token")}
		r.table = l.find(r.token)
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
	case r.token != "" && r.table == nil:
		return errNoGame
	}
	if tag := r.URL.Query().Get("lang"); tag != "" {
		if err := r.language.UnmarshalText([]byte(tag)); err != nil {
			return badRequest("lang: %v", err)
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
	origin, err := url.Parse(header)
	return header != "" && (err != nil || origin.Host != r.Host)
}

func (r request) refuse(err error) refusal {
	if r.table == nil {
		return refuse(err, render.Wording{Language: r.language})
	}
	m, _ := r.table.snapshot()
	return refuse(err, m.wording(r.token, r.language))
}

func (r request) reply(status int, body any) error {
	r.w.Header().Set("Content-Type", "application/json")
	r.w.WriteHeader(status)
	return json.NewEncoder(r.w).Encode(body)
}

func readBody[T any](r request) (body T, err error) {
	data, err := io.ReadAll(http.MaxBytesReader(r.w, r.Body, maxBodyBytes))
	if tooLarge := new(http.MaxBytesError); errors.As(err, &tooLarge) {
		return body, errTooLarge
	}
	if err == nil {
		err = decode(data, &body)
	}
	if err != nil {
		return body, badRequest("The body cannot be read: %v", err)
	}
	return body, nil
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
