package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/puzzle"
)

func solve(ctx context.Context, o options, in io.Reader) (string, error) {
	all, err := load(o.solve, in)
	if err != nil {
		return "", err
	}
	if len(all) == 1 {
		return solveOne(ctx, o, all[0])
	}
	var texts []string
	for i, p := range all {
		text, err := solveOne(ctx, o, p)
		if errors.Is(err, puzzle.ErrNoSolution) {
			text = "It has no solution.\n"
		} else if err != nil {
			return "", fmt.Errorf("puzzle %d: %w", i+1, err)
		}
		texts = append(texts, fmt.Sprintf("Puzzle %d of %d\n%s", i+1, len(all), text))
	}
	return strings.Join(texts, "\n"), nil
}

func solveOne(ctx context.Context, o options, p puzzle.Puzzle) (string, error) {
	solution, err := puzzle.Solve(ctx, p)
	if err != nil {
		return "", err
	}
	level, err := puzzle.Grade(ctx, p)
	verdict := fmt.Sprintf("This is the only solution. The puzzle is %v.\n", level)
	if errors.Is(err, puzzle.ErrManySolutions) {
		verdict = "This is one of several solutions.\n"
	} else if err != nil {
		return "", err
	}
	steps := ""
	if o.explain {
		steps, err = explain(ctx, p)
		if err != nil {
			return "", err
		}
	}
	picture, err := p.Text(puzzle.Reveal(solution))
	return steps + picture + verdict, err
}

func load(path string, in io.Reader) ([]puzzle.Puzzle, error) {
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		in = file
	}
	data, err := io.ReadAll(io.LimitReader(in, seabattle.MaxTextBytes+1))
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(strings.TrimLeft(string(data), "\ufeff \t\r\n"), "{") {
		all := make([]puzzle.Puzzle, 1)
		return all, all[0].UnmarshalJSON(data)
	}
	return puzzle.ParseAll(nil, string(data))
}

func explain(ctx context.Context, p puzzle.Puzzle) (string, error) {
	var text strings.Builder
	marks := puzzle.Marks{}
	for n := 1; ; n++ {
		step, err := puzzle.Next(ctx, p, marks)
		if errors.Is(err, puzzle.ErrFinished) || errors.Is(err, puzzle.ErrManySolutions) {
			return text.String() + "\n", nil
		} else if err != nil {
			return "", err
		}
		fmt.Fprintf(&text, "%3d. %s\n", n, step.Text)
		for _, link := range step.Chain {
			fmt.Fprintf(&text, "       (%s)\n", link.Text)
		}
		for _, c := range step.Cells {
			marks[c] = step.Mark
		}
	}
}
