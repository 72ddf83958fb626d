package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/room"
)

// With this variable set, the test's program is the chat bot.
const asBot = "CHAT_TEST_AS_BOT"

func TestMain(m *testing.M) {
	if os.Getenv(asBot) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

type process struct {
	*exec.Cmd
	in  io.Writer
	out *bufio.Reader
}

func (c chat) start() process {
	cmd := exec.Command(os.Args[0], "-db", c.database, "-pictures", c.pictures)
	cmd.Env = append(os.Environ(), asBot+"=1")
	p := process{cmd, seabattle.Must(cmd.StdinPipe()), bufio.NewReader(seabattle.Must(cmd.StdoutPipe()))}
	seabattle.Must(0, cmd.Start())
	c.Cleanup(p.kill)
	p.send("Ann: hello")
	p.answer() // it is running
	return p
}

func (p process) kill() {
	_ = p.Process.Kill() // it may be dead already
	_ = p.Wait()
}

func (p process) send(line string) { seabattle.Must(fmt.Fprintln(p.in, line)) }

func (p process) answer() (text string) {
	for !strings.HasSuffix(text, "\n\n") {
		text += seabattle.Must(p.out.ReadString('\n'))
	}
	return text
}

// carriedOut counts the answers that tell of a change just made. The rest must tell of a repeat.
func carriedOut(t *testing.T, answers ...string) (n int) {
	t.Helper()
	for _, answer := range answers {
		if !strings.Contains(answer, ".png]") {
			t.Fatalf("refused:\n%s", answer)
		}
		if !strings.Contains(answer, "done already") {
			n++
		}
	}
	return n
}

func TestTwoProcessesLoseNoMoveAndPlayNoneTwice(t *testing.T) {
	c := newChat(t)
	steady, shaky := c.start(), c.start()
	c.send("Ann: /invite\nBob: /join Ann")

	// Both players change one room at once, and every message reaches both processes.
	// A second /random would count, so the room's revision shows any loss or repeat.
	const rounds = 10
	revision := c.room().Revision()
	var sent []string
	for round := range rounds {
		ann, bob := fmt.Sprintf("Ann#r%d: /random", round), fmt.Sprintf("Bob#r%d: /random", round)
		sent = append(sent, ann, bob)
		steady.send(ann + "\n" + bob)
		shaky.send(bob + "\n" + ann)
		if n := carriedOut(t, steady.answer(), shaky.answer(), steady.answer(), shaky.answer()); n != 2 {
			t.Fatalf("round %d: two messages were carried out %d times", round, n)
		}
	}
	if got := c.room().Revision() - revision; got != 2*rounds {
		t.Fatalf("%d messages made %d changes", 2*rounds, got)
	}
	c.send(fmt.Sprintf("Ann: /place %s\nBob: /place %[1]s\nAnn: /ready\nBob: /ready", fleet))

	// They miss in turn. One process is killed at every stage of a move, from before it
	// reads the message to after it has answered. The message then goes to the other.
	r := c.room()
	names := map[seabattle.Player]string{r.Player(room.Host): "Ann", r.Player(room.Guest): "Bob"}
	var want []seabattle.Coord
	var moveTime time.Duration
	const moves = 20
	for move := range moves {
		at := seabattle.Coord{Col: move / 2 % 10, Row: 9}
		line := fmt.Sprintf("%s#m%d: %v", names[seabattle.First+seabattle.Player(move%2)], move, at)
		want = append(want, at)
		sent = append(sent, line)
		began := time.Now()
		shaky.send(line)
		acknowledged := move%10 == 0
		if acknowledged {
			carriedOut(t, shaky.answer())
			moveTime = time.Since(began)
		} else {
			time.Sleep(moveTime >> (move%10 - 1))
		}
		shaky.kill()
		steady.send(line)
		if carriedOut(t, steady.answer()) == 1 && acknowledged {
			t.Fatalf("%s was acknowledged, and then lost", line)
		}
		shaky = c.start()
	}

	before := c.dump()
	for _, line := range slices.Backward(sent) {
		shaky.send(line)
		if carriedOut(t, shaky.answer()) != 0 {
			t.Fatalf("%s was carried out again", line)
		}
	}
	var got []seabattle.Coord
	for event := range c.room().Game().View(seabattle.Nobody).Events() {
		got = append(got, event.Shot.At)
	}
	if !slices.Equal(got, want) || !reflect.DeepEqual(c.dump(), before) {
		t.Errorf("the game holds the shots\n%v, want\n%v, or a repeat changed the database", got, want)
	}
}
