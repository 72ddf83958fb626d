package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/fairplay"
	"github.com/seabattle/seabattle/render"
)

// duel plays one game over conn, closes it, and prints the ruling.
func duel(conn net.Conn, o options, out io.Writer) error {
	defer conn.Close()
	var rng *rand.Rand
	if o.seed != 0 {
		rng = rand.New(rand.NewPCG(o.seed, 0))
	}
	player := bot.New(bot.Config{Level: o.level}, rng)
	seat := seabattle.First // it counts only where the fleets differ: otherwise the lot decides
	if o.connect != "" {
		seat = seabattle.Second
	}
	board, err := player.Place(context.Background(), o.variant.For(seat))
	if err != nil {
		return err
	}
	line := newWire(conn, o.timeout)
	if o.cheat {
		line.tamper = mirror(o.variant)
	}

	peer, send, err := fairplay.NewPeer(board)
	for err == nil {
		line.write(send)
		switch peer.Stage() {
		case fairplay.Finished:
			return report(peer, o, out)
		case fairplay.OwnMove:
			send, err = move(peer, player)
		default:
			send, err = listen(peer, line)
			if err != nil {
				fmt.Fprintln(out, "giving up on the opponent:", err)
				send, err = peer.StopWaiting()
			}
		}
	}
	return err
}

func move(peer *fairplay.Peer, player bot.Bot) ([]fairplay.Message, error) {
	m, err := player.Move(context.Background(), peer.View())
	if err != nil {
		return nil, err
	}
	send, _, err := peer.Play(m)
	return send, err
}

// listen takes one message. TCP neither repeats nor reorders, so any refusal is
// the opponent's fault.
func listen(peer *fairplay.Peer, line *wire) ([]fairplay.Message, error) {
	m, err := line.read()
	if err != nil {
		return nil, err
	}
	send, _, err := peer.Receive(m)
	return send, err
}

func report(peer *fairplay.Peer, o options, out io.Writer) error {
	if view := peer.View(); o.story {
		for _, sentence := range render.English.For(view).Events(view.Events()) {
			fmt.Fprintln(out, sentence)
		}
		fmt.Fprintln(out, render.ViewText(view, &render.Options{Legend: true}))
	}
	if outcome, over := peer.View().Outcome(); over {
		fmt.Fprintf(out, "seat: %v\nplay: %v\n", peer.Player(), outcome)
	}
	if o.cheat {
		fmt.Fprintln(out, "audit: this side cheated, so see the opponent's")
		return nil
	}
	ruling, err := peer.Audit()
	if err == nil {
		fmt.Fprintln(out, "audit:", ruling)
	}
	return err
}
