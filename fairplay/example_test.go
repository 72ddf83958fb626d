package fairplay_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/fairplay"
)

// play is all that one of the two programs does.
func play(board *seabattle.Board, in <-chan fairplay.Message, out chan<- fairplay.Message) (fairplay.Ruling, error) {
	peer, send, err := fairplay.NewPeer(board)
	for err == nil {
		for _, m := range send {
			out <- m
		}
		switch peer.Stage() {
		case fairplay.Finished:
			return peer.Audit()
		case fairplay.OwnMove:
			move, _ := peer.View().RandomMove(nil)
			send, _, err = peer.Play(move)
		default:
			send, _, err = peer.Receive(<-in)
		}
	}
	return fairplay.Ruling{}, err
}

// Two programs play a whole game. Channels stand in for the network.
func Example() {
	there, back := make(chan fairplay.Message, 4), make(chan fairplay.Message, 4)
	rulings := make(chan fairplay.Ruling)
	go func() {
		rulings <- seabattle.Must(play(seabattle.Must(seabattle.RandomBoard(seabattle.Classic(), nil)), there, back))
	}()

	ruling := seabattle.Must(play(seabattle.Must(seabattle.RandomBoard(seabattle.Classic(), nil)), back, there))
	fmt.Println("verdict:", ruling.Verdict)
	fmt.Println("both agree:", ruling.Outcome == (<-rulings).Outcome)
	// Output:
	// verdict: stands
	// both agree: true
}

// A game on paper, whose winner denied a hit.
func ExampleAudit() {
	v := seabattle.Must(seabattle.NewVariant(seabattle.Rules{Width: 3, Height: 3, Fleet: seabattle.Ships(1)}))
	a1, c3 := seabattle.Coord{Col: 0, Row: 0}, seabattle.Coord{Col: 2, Row: 2}

	ruling, err := fairplay.Audit(v, fairplay.Transcript{
		Events: []seabattle.Event{
			{Kind: seabattle.Fired, Player: seabattle.First, Shot: seabattle.Shot{At: c3, Result: seabattle.Miss}},
			{Kind: seabattle.Fired, Player: seabattle.Second, Shot: seabattle.Shot{At: a1, Result: seabattle.Sunk}},
		},
		First:  &fairplay.Reveal{Pieces: []seabattle.Piece{{Cells: []seabattle.Coord{a1}}}},
		Second: &fairplay.Reveal{Pieces: []seabattle.Piece{{Cells: []seabattle.Coord{c3}}}},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ruling)
	// Output:
	// the result is reversed: first wins: forfeited "false answer"
	// second: false answer at move 1: the answer at C3 was miss, and the truth is sunk
}

// The other side commits, learns how the lot would fall, and goes silent.
func ExamplePeer_StopWaiting() {
	peer, _, err := fairplay.NewPeer(seabattle.Must(seabattle.RandomBoard(seabattle.Classic(), nil)))
	if err != nil {
		log.Fatal(err)
	}
	_, hello, err := fairplay.NewPeer(seabattle.Must(seabattle.RandomBoard(seabattle.Classic(), nil)))
	if err != nil {
		log.Fatal(err)
	}
	if _, _, err := peer.Receive(hello[0]); err != nil {
		log.Fatal(err)
	}

	seabattle.Must(peer.StopWaiting())
	fmt.Println(seabattle.Must(peer.Audit()))
	// Output:
	// the result stands: first wins: forfeited "skipped turn"
	// second: no reveal: the board was not shown
	// second: forfeit at move 1: the reason given is "skipped turn"
}

func ExampleLoadPeer() {
	peer, send, err := fairplay.NewPeer(seabattle.Must(seabattle.RandomBoard(seabattle.Classic(), nil)))
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := peer.Save(&file); err != nil {
		log.Fatal(err)
	}

	resumed := seabattle.Must(fairplay.LoadPeer(&file))
	fmt.Println("stage:", resumed.Stage())
	fmt.Println("sends the same again:", resumed.Sent()[0] == send[0])
	// Output:
	// stage: handshake
	// sends the same again: true
}
