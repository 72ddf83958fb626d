package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"net"
	"runtime"
	"runtime/debug"
	"testing"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/room"
)

// BenchmarkThousandGames holds 1,000 games of all the presets, each up to 150
// moves in. Its figures are for the whole process, the pages' sockets included:
// what is in use after a collection, and all that is held from the system before it.
func BenchmarkThousandGames(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
	for pages := range 3 {
		b.Run(fmt.Sprintf("pages=%d", pages), func(b *testing.B) {
			for b.Loop() {
				measureGames(b, pages)
			}
		})
	}
}

func measureGames(b *testing.B, pagesPerGame int) {
	s := newSite(b)
	rng := rand.New(rand.NewPCG(1, 2))
	presets := seabattle.Presets()
	var sockets []net.Conn
	for i := range 1000 {
		tokens := s.longGame(presets[i%len(presets)].Name(), rng)
		for _, token := range tokens[:pagesPerGame] {
			sockets = append(sockets, s.openPage(token))
		}
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	b.ReportMetric(float64(stats.Sys-stats.HeapReleased)/(1<<20), "MiB-held")
	runtime.GC()
	runtime.ReadMemStats(&stats)
	b.ReportMetric(float64(stats.HeapInuse+stats.StackInuse)/(1<<20), "MiB-in-use")
	for _, socket := range sockets {
		socket.Close()
	}
}

// longGame returns the players' tokens.
func (s *site) longGame(preset string, rng *rand.Rand) (tokens []string) {
	l := s.friends(preset)
	s.deploy(l.host)
	s.deploy(l.guest)
	tokens = []string{l.host, l.guest}
	playOn := func(m *match) error {
		for m.room.Phase() == room.Playing && m.room.Game().MoveCount() < 150 {
			game := m.room.Game()
			p := game.Turn().Player
			mv := seabattle.Must(game.View(p).RandomMove(rng))
			seabattle.Must(m.room.Play(room.Request{User: tokens[p-seabattle.First]}, mv))
		}
		return nil
	}
	seabattle.Must(0, s.find(l.host).change(playOn))
	return tokens
}

// openPage reads a stream's first event over a bare socket, which costs less than an http.Client.
func (s *site) openPage(token string) net.Conn {
	socket := seabattle.Must(net.Dial("tcp", s.network.Listener.Addr().String()))
	seabattle.Must(fmt.Fprintf(socket, "GET /api/games/%s/events HTTP/1.1\r\nHost: game.test\r\n\r\n", token))
	lines := bufio.NewReader(socket)
	testutil.Same(s, "the status", seabattle.Must(lines.ReadString('\n')), "HTTP/1.1 200 OK\r\n")
	for seabattle.Must(lines.ReadString('\n')) != "\n" {
		continue
	}
	return socket
}
