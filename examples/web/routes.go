package main

import (
	"embed"
	"net/http"

	"github.com/seabattle/seabattle/room"
)

//go:embed static
var static embed.FS

func routes(l *lobby) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, static, "static/index.html") })
	mux.Handle("GET /static/{file}", http.FileServerFS(static))
	const get, post = "GET /api/games/{token}", "POST /api/games/{token}"
	for pattern, serve := range map[string]handler{
		"GET /api/menu":   func(r request) error { return r.reply(http.StatusOK, newMenu(r.reader.Language)) },
		"POST /api/games": withBody(l.open),

		get:             show,
		get + "/events": stream,
		get + "/hint":   hint,

		post + "/here":   func(r request) error { return r.done(nil) },
		post + "/join":   withBody(join),
		post + "/reopen": reopen,

		post + "/place":    withBody(place),
		post + "/lift":     withBody(lift),
		post + "/scatter":  action((*room.Room).PlaceRandom),
		post + "/clear":    action(func(r *room.Room, by room.Request) error { return r.SetPieces(by) }),
		post + "/undo":     action((*room.Room).Undo),
		post + "/ready":    action((*room.Room).Ready),
		post + "/move":     withBody(play),
		post + "/draw":     action(func(r *room.Room, by room.Request) error { return r.Offer(by, room.Draw) }),
		post + "/rematch":  action(func(r *room.Room, by room.Request) error { return r.Offer(by, room.Rematch) }),
		post + "/accept":   action((*room.Room).Accept),
		post + "/decline":  action((*room.Room).Decline),
		post + "/withdraw": action((*room.Room).Withdraw),
		post + "/claim":    action((*room.Room).Claim),
		post + "/cancel":   action((*room.Room).Cancel),

		post + "/place/preview": withBody(previewPlace),
		post + "/move/preview":  withBody(previewMove),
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
