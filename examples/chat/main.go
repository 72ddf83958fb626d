// Chat is a chat bot. By default, standard input and output take the place of a
// messenger: it reads lines such as "Ann: /play" and "Ann: fire at B3", and answers
// with words, emoji and PNG files.
//
//	go run -C examples/chat .
//
// With -telegram it serves Telegram instead, with pictures and buttons.
//
//	TELEGRAM_BOT_TOKEN=… go run -C examples/chat . -telegram
//
// It keeps nothing in memory, so any number of processes may share the database.
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"os"
	"os/signal"
)

const tokenVariable = "TELEGRAM_BOT_TOKEN"

func main() {
	database := flag.String("db", "chat.db", "the SQLite `file` that holds the games")
	pictures := flag.String("pictures", "pictures", "the `folder` for PNG files, without -telegram")
	onTelegram := flag.Bool("telegram", false, "serve Telegram, with the token in $"+tokenVariable)
	flag.Parse()
	log.SetFlags(0)

	var err error
	if *onTelegram {
		err = runTelegram(*database, os.Getenv(tokenVariable))
	} else {
		log.Print("Type a name and a message, such as: Ann: /play")
		err = runConsole(context.Background(), *database, *pictures, os.Stdin, os.Stdout)
	}
	if err != nil {
		log.Fatal("chat: ", err)
	}
}

func runTelegram(database, token string) error {
	if token == "" {
		return errors.New("-telegram needs the bot's token in the environment variable " + tokenVariable)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	return serveTelegram(ctx, database, token)
}
