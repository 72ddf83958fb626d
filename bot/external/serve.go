package external

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
)

// Serve plays one game as the program's side of the protocol. It creates a bot with maker, reads
// requests from in, and writes the bot's replies to out. It returns nil at the end of the game or
// of the input. If the bot is an [io.Closer], Serve closes it.
//
// If the bot fails or a request is invalid, Serve sends the error as its reply and returns it. The
// bot's context is cancelled shortly before the time limit of a request. If ctx is cancelled while
// Serve waits for a request, Serve returns, but the read from in continues in the background.
//
// If the rules have custom hooks, they must equal one of the variants in custom, as for
// [seabattle.LoadVariant].
func Serve(
	ctx context.Context, maker bot.Maker, in io.Reader, out io.Writer, custom ...*seabattle.Variant,
) (err error) {
	if ctx == nil || maker == nil || in == nil || out == nil {
		return refuse(seabattle.ErrArgument, "the context, the maker, the reader or the writer is nil")
	}
	s := server{maker: maker, custom: custom, out: json.NewEncoder(out)}
	defer func() {
		if closer, ok := s.bot.(io.Closer); ok {
			err = errors.Join(err, closer.Close())
		}
	}()
	lines := bufio.NewReader(in)
	for n := 1; s.view.Outcome == nil; n++ {
		line, err := nextRequest(ctx, lines)
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil && len(bytes.TrimSpace(line)) > 0 {
			err = s.answer(ctx, line)
		}
		if err != nil {
			err = fmt.Errorf("request %d: %w", n, err)
			_ = s.out.Encode(errorReply{err.Error()}) // the first error is the one to report
			return err
		}
	}
	return nil
}

func nextRequest(ctx context.Context, lines *bufio.Reader) ([]byte, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	var line []byte
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		line, err = readLine(lines, seabattle.MaxSaveBytes)
	}()
	select {
	case <-done:
		return line, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

type server struct {
	maker  bot.Maker
	custom []*seabattle.Variant
	out    *json.Encoder
	bot    bot.Bot // made at the first request, from its seed
	view   viewParts
}

func (s *server) answer(ctx context.Context, line []byte) error {
	var r request
	if err := json.Unmarshal(bytes.TrimPrefix(line, []byte("\ufeff")), &r); err != nil {
		return refuse(seabattle.ErrSyntax, "%.60q is not a request: %v", line, err)
	}
	if s.bot == nil {
		if err := s.begin(r); err != nil {
			return err
		}
	}
	s.view.add(r)
	if r.TimeMs > 0 {
		allowed := time.Duration(min(r.TimeMs, math.MaxInt32)) * time.Millisecond
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, allowed*4/5) // the rest is for the reply to arrive
		defer cancel()
	}
	switch r.Type {
	case placeRequest:
		return s.place(ctx)
	case moveRequest:
		return s.move(ctx)
	case endRequest:
		return s.end(ctx)
	}
	return refuse(seabattle.ErrSyntax, "there is no request of the type %.40q", r.Type)
}

func (s *server) begin(r request) error {
	switch {
	case r.Version != protocolVersion:
		const format = "the protocol's version is %d, and this program knows %d"
		return refuse(seabattle.ErrVersion, format, r.Version, protocolVersion)
	case r.Seed == nil || r.Rules == nil:
		return refuse(seabattle.ErrSyntax, `the first request must have a "seed" and "rules"`)
	}
	s.bot = s.maker(rand.New(rand.NewPCG(*r.Seed, 0)))
	if s.bot == nil {
		return refuse(seabattle.ErrArgument, "the maker returned no bot")
	}
	return nil
}

func (s *server) place(ctx context.Context) error {
	boards := slices.Clone(s.custom)
	for _, v := range s.custom { // the rules may be those of a second fleet's board alone
		if second, err := seabattle.NewVariant(v.For(seabattle.Second).Rules()); err == nil {
			boards = append(boards, second)
		}
	}
	v, err := seabattle.LoadVariant(bytes.NewReader(s.view.Rules), boards...)
	if err != nil {
		return err
	}
	board, err := s.bot.Place(ctx, v)
	if err != nil {
		return err
	}
	return s.out.Encode(placeReply{Pieces: board.Pieces()})
}

func (s *server) move(ctx context.Context) error {
	view, err := s.view.decode(s.custom)
	if err != nil {
		return err
	}
	move, err := s.bot.Move(ctx, view)
	if err != nil {
		return err
	}
	return s.out.Encode(move)
}

func (s *server) end(ctx context.Context) error {
	if s.view.Outcome == nil {
		return refuse(seabattle.ErrSyntax, `the request "end" has no "outcome"`)
	}
	view, err := s.view.decode(s.custom)
	if listener, ok := s.bot.(bot.GameOverListener); ok && err == nil {
		listener.GameOver(ctx, view)
	}
	return err
}
