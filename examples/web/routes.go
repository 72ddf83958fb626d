package main

import (
	"embed"
	"net/http"

	"github.com/seabattle/seabattle/room"
)

//go:embed static
var static embed.FS

func routes(l *lobby) http.Handler {
	const get = "GET /api/games/{token}"
	const post = "POST /api/games/{token}"
	api := map[string]handler{
		"GET /api/menu":   l.showMenu,
		"POST /api/games": withBody(l.open),

		get:             show,
		get + "/events": stream,
		get + "/hint":   hint,

		get + "/review":       showReview,
		get + "/review/{seq}": showPosition,

		post + "/here":   here,
		post + "/join":   withBody(join),
		post + "/reopen": reopen,

		post + "/hand":    withBody(useHand),
		post + "/place":   withBody(place),
		post + "/lift":    withBody(lift),
		post + "/scatter": action((*room.Room).PlaceRandom),
		post + "/clear":   action(clearBoard),
		post + "/undo":    action((*room.Room).Undo),
		post + "/ready":   action((*room.Room).Ready),

		post + "/pick": withBody(choose),
		post + "/move": withBody(play),

		post + "/draw":     offer(room.Draw),
		post + "/rematch":  offer(room.Rematch),
		post + "/accept":   action((*room.Room).Accept),
		post + "/decline":  action((*room.Room).Decline),
		post + "/withdraw": action((*room.Room).Withdraw),
		post + "/claim":    action((*room.Room).Claim),
		post + "/cancel":   action((*room.Room).Cancel),

		post + "/place/preview": withBody(previewPlace),
		post + "/move/preview":  withBody(previewMove),
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", servePage)
	mux.Handle("GET /static/{file}", http.FileServerFS(static))
	for pattern, serve := range api {
		mux.Handle(pattern, l.api(serve))
	}
	return withSafeHeaders(mux)
}

func servePage(w http.ResponseWriter, r *http.Request) {
	http.ServeFileFS(w, r, static, "static/index.html")
}

func withSafeHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}
