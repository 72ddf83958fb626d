package external_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/bot/external"
)

func ExampleProgram() {
	python := external.Program{Command: []string{"python3", "bot.py"}, Stderr: os.Stderr}
	match := bot.Match{
		Bots:     [2]bot.Maker{python.Bot, bot.Config{Level: bot.Hunter}.Bot},
		Games:    100,
		MoveTime: time.Second,
	}
	score, err := match.Play(context.Background(), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(score)
}

func ExampleServe() {
	expert := bot.Config{Level: bot.Expert}
	if err := external.Serve(context.Background(), expert.Bot, os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}
