package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/render"
)

// errQuit ends the program with no complaint.
var errQuit = errors.New("quit")

// console talks with the player.
type console struct {
	terminal
	in      *bufio.Reader
	out     io.Writer
	words   render.Wording
	phrases *phrases
}

func (c *console) you() seabattle.Player   { return c.words.Reader }
func (c *console) enemy() seabattle.Player { return c.words.Reader.Opponent() }

func newConsole(o options, in io.Reader, out io.Writer) *console {
	words := render.Wording{Language: o.language, Reader: seabattle.First}
	return &console{terminal: o.terminal, in: bufio.NewReader(in), out: out, words: words, phrases: cmp.Or(phrasebooks[o.language], &english)}
}

// introduce names the rules, which give the cells their letters from now on.
func (c *console) introduce(v *seabattle.Variant, o options) {
	c.words.Variant = v
	c.say(fmt.Sprintf("%s, %d×%d", cmp.Or(o.language.Preset(v.Name()), c.phrases.houseRules), v.Width(), v.Height()))
	if o.rules == "" && o.resume == "" { // a file may borrow a preset's name
		c.say(o.language.About(v.Name()))
	}
}

func (c *console) say(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(c.out, strings.Join(wrap(strings.Split(render.Plain(line), " "), c.width), "\n"))
	}
}

func (c *console) drawing() *render.Options {
	return &render.Options{Language: c.words.Language, Color: c.color, Width: c.width, Legend: true}
}

func (c *console) draw(picture string) { fmt.Fprintf(c.out, "\n%s\n", picture) }

// errAskAgain is for a reply that was fine, and leaves the question open.
var errAskAgain = errors.New("ask again")

// ask puts a question until take accepts a reply, and tells the player what was
// wrong with each other one.
func (c *console) ask(question string, help []string, take func(reply) error) error {
	for {
		c.say(question)
		line, err := c.readLine()
		if err != nil {
			return err
		}
		switch r := readReply(line); r.command {
		case quit:
			return errQuit
		case showHelp:
			c.say(help...)
		default:
			switch err := take(r); {
			case err == nil || errors.Is(err, errQuit) || errors.Is(err, errRematch):
				return err
			case errors.Is(err, render.ErrSmallTalk):
				c.say(explain(c.words, err) + " " + c.phrases.typeHelp)
			case !errors.Is(err, errAskAgain):
				c.say(explain(c.words, err))
			}
		}
	}
}

func (c *console) readLine() (string, error) {
	fmt.Fprint(c.out, "> ")
	start, tooLong, err := c.in.ReadLine()
	line := strings.Join(strings.Fields(strings.TrimPrefix(string(start), "\ufeff")), " ")
	if tooLong {
		line = "…" // no start of such a line may pass for a move
	}
	for tooLong {
		_, tooLong, _ = c.in.ReadLine() // an error comes again with the next line
	}
	if c.echo || err != nil {
		fmt.Fprintln(c.out, render.Plain(line))
	}
	if errors.Is(err, io.EOF) {
		return "", errQuit
	}
	return line, err
}
