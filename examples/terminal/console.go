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

var (
	errQuit     = errors.New("quit")      // ends the program with no complaint
	errRematch  = errors.New("rematch")   // ends a battle, and asks for another
	errAskAgain = errors.New("ask again") // the reply was fine, and leaves the question open
)

// console talks with the player.
type console struct {
	terminal
	in       *bufio.Reader
	out      io.Writer
	words    render.Wording
	commands commandWords // of every language, whichever the program speaks
}

func newConsole(o options, in io.Reader, out io.Writer) (*console, error) {
	languages, err := loadLanguages()
	c := &console{terminal: o.terminal, in: bufio.NewReader(in), out: out, commands: commandWords{}}
	c.words = render.Wording{Language: languages[o.language], Reader: seabattle.First}
	for _, language := range languages {
		c.commands.add(language)
	}
	return c, err
}

func (c *console) you() seabattle.Player   { return c.words.Reader }
func (c *console) enemy() seabattle.Player { return c.words.Reader.Opponent() }

// introduce names the rules, which give the cells their letters from now on.
func (c *console) introduce(v *seabattle.Variant, o options) {
	c.words.Variant = v
	title := cmp.Or(o.language.Preset(v.Name()), c.phrase("house-rules"))
	c.say(fmt.Sprintf("%s, %d×%d", title, v.Width(), v.Height()))
	if o.rules == "" && o.resume == "" { // a file may borrow a preset's name
		c.say(o.language.About(v.Name()))
	}
	c.say(o.language.Rules(v)...)
}

// say leaves out empty texts.
func (c *console) say(texts ...string) {
	for _, text := range texts {
		if text != "" {
			fmt.Fprintln(c.out, wrap(render.Plain(text), c.width))
		}
	}
}

func (c *console) drawing() *render.Options {
	return &render.Options{Language: c.words.Language, Color: c.color, Width: c.width, Legend: true, Remaining: true}
}

func (c *console) draw(picture string) { fmt.Fprintf(c.out, "\n%s\n", picture) }

// ask puts a question until take accepts a reply, and tells the player what was
// wrong with each other one.
func (c *console) ask(question string, help []string, take func(reply) error) error {
	for {
		c.say(question)
		line, err := c.readLine()
		if err != nil {
			return err
		}
		r := c.commands.read(line)
		if r.command == quit {
			return errQuit
		}
		if r.command == showHelp {
			c.say(help...)
			continue
		}
		switch err := take(r); {
		case err == nil || errors.Is(err, errQuit) || errors.Is(err, errRematch):
			return err
		case errors.Is(err, render.ErrSmallTalk):
			c.say(explain(c.words, err) + " " + c.phrase("type-help"))
		case !errors.Is(err, errAskAgain):
			c.say(explain(c.words, err))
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
