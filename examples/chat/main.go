// Chat is a chat bot, with standard input and output in place of a messenger.
// It reads lines such as "Ann: /play" and "Ann: fire at B3", and answers with
// words, emoji and PNG files. "Ann#17: …" gives a message its ID, as a messenger
// does, so that it is safe to deliver twice.
//
//	go run -C examples/chat .
//
// It keeps nothing in memory, so any number of processes may share the database.
package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"strings"

	"github.com/seabattle/seabattle/render"
)

func main() {
	database := flag.String("db", "chat.db", "the SQLite `file` that holds the games")
	pictures := flag.String("pictures", "pictures", "the `folder` for PNG files")
	flag.Parse()
	log.SetFlags(0)
	log.Print("Type a name and a message, such as: Ann: /play")
	if err := run(context.Background(), *database, *pictures, os.Stdin, os.Stdout); err != nil {
		log.Fatal("chat: ", err)
	}
}

func run(ctx context.Context, database, pictures string, in io.Reader, out io.Writer) error {
	db, err := openStore(ctx, database)
	if err != nil {
		return fmt.Errorf("%s: %w", database, err)
	}
	defer db.Close()
	if err := os.MkdirAll(pictures, 0o700); err != nil {
		return err
	}
	phrases, err := readPhrases()
	if err != nil {
		return err
	}
	h := handler{db, pictures, phrases}
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, math.MaxInt)
	for lines.Scan() {
		sender, text, found := strings.Cut(lines.Text(), ":")
		name, id, _ := strings.Cut(strings.TrimSpace(sender), "#")
		if !found || name == "" {
			fmt.Fprint(out, "Start with your name, as in: Ann: /play\n\n")
			continue
		}
		replies, err := h.handle(ctx, message{from: name, id: id, text: strings.TrimSpace(text)})
		if err != nil {
			log.Printf("chat: %q: %v", sender, err) // one broken game must not stop the others
			replies = []reply{{to: name, text: "Something went wrong. Say /board to see where things stand.\n"}}
		}
		for _, r := range replies {
			fmt.Fprintf(out, "@%s\n%s", render.Plain(r.to), r.text)
			if r.picture != "" {
				fmt.Fprintf(out, "[%s]\n", r.picture)
			}
		}
		fmt.Fprintln(out)
	}
	return lines.Err()
}
