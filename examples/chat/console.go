package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"

	"github.com/seabattle/seabattle/render"
)

// runConsole is a messenger on standard input and output. "Ann#17: …" gives a message
// its ID, as a real one does, so that it is safe to deliver twice.
func runConsole(ctx context.Context, database, pictures string, in io.Reader, out io.Writer) error {
	h, err := newHandler(ctx, database)
	if err != nil {
		return err
	}
	defer h.db.Close()
	if err := os.MkdirAll(pictures, 0o700); err != nil {
		return err
	}
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, math.MaxInt)
	for lines.Scan() {
		sender, text, found := strings.Cut(lines.Text(), ":")
		name, id, _ := strings.Cut(strings.TrimSpace(sender), "#")
		if !found || name == "" {
			fmt.Fprint(out, "Start with your name, as in: Ann: /play\n\n")
			continue
		}
		// Here a name is all that tells users apart, so it is their ID too.
		for _, r := range h.answer(ctx, message{user: name, name: name, id: id, text: strings.TrimSpace(text)}) {
			if err := printReply(out, r, pictures); err != nil {
				return err
			}
		}
		fmt.Fprintln(out)
	}
	return lines.Err()
}

func printReply(out io.Writer, r reply, pictures string) error {
	fmt.Fprintf(out, "@%s\n%s\n", render.Plain(r.to), joinLines(r.news, r.grid, r.status))
	if r.picture == nil {
		return nil
	}
	file, err := os.CreateTemp(pictures, "*.png")
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "[%s]\n", file.Name())
	_, err = file.Write(r.picture)
	return errors.Join(err, file.Close())
}
