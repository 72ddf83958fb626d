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

// console talks with the player, who always has the first seat.
type console struct {
	terminal
	in      *bufio.Reader
	out     io.Writer
	words   render.Wording
	phrases *phrases
}

const you, enemy = seabattle.First, seabattle.Second

func newConsole(o options, in io.Reader, out io.Writer) *console {
	c := &console{terminal: o.terminal, in: bufio.NewReader(in), out: out, phrases: &english}
	c.words = render.Wording{Language: o.language, Reader: you}
	if o.language == render.Russian {
		c.phrases = &russian
	}
	return c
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
			if err := take(r); err == nil {
				return nil
			} else if !errors.Is(err, errAskAgain) {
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

// cells names cells in the scheme of the game.
func (c *console) cells(cells ...seabattle.Coord) string {
	return c.words.Variant.Scheme().FormatCoords(cells...)
}
