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
				s := newSite(b)
				var sockets []net.Conn
				rng, presets := rand.New(rand.NewPCG(1, 2)), seabattle.Presets()
				for i := range 1000 {
					for _, token := range s.longGame(presets[i%len(presets)].Name(), rng)[:pages] {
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
		})
	}
}

func (s *site) longGame(preset string, rng *rand.Rand) (tokens []string) {
	l := s.friends(preset)
	s.deploy(l.host)
	s.deploy(l.guest)
	seabattle.Must(0, s.find(l.host).change(func(m *match) error {
		for game := m.room.Game(); game.MoveCount() < 150 && m.room.Phase() == room.Playing; game = m.room.Game() {
			p := game.Turn().Player
			seabattle.Must(m.room.Play(room.Request{User: []string{l.host, l.guest}[p-seabattle.First]}, seabattle.Must(game.View(p).RandomMove(rng))))
		}
		return nil
	}))
	return []string{l.host, l.guest}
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
