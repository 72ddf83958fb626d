package external

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/strictjson"
)

const protocolVersion = 1

// The types of request.
const (
	placeRequest = "place"
	moveRequest  = "move"
	endRequest   = "end"
)

// request is a line from the referee. It holds the root package's own types, so
// that whatever they gain is carried too.
type request struct {
	Type string `json:"type"`

	// Each of these is sent once, or when it changes.
	Version int               `json:"version,omitzero"`
	Seed    *uint64           `json:"seed,omitzero"`
	Rules   json.RawMessage   `json:"rules,omitzero"`
	Player  seabattle.Player  `json:"player,omitzero"`
	Board   []seabattle.Piece `json:"board,omitzero"`

	Events  []seabattle.Event  `json:"events,omitzero"`
	Turn    seabattle.Turn     `json:"turn,omitzero"`
	Allowed []seabattle.Coord  `json:"allowed,omitzero"`
	Outcome *seabattle.Outcome `json:"outcome,omitzero"`
	TimeMs  int64              `json:"timeMs,omitzero"`

	// These follow from the events. They are sent only where the rules go by them.
	Supply *amounts `json:"supply,omitzero"`
	Score  *amounts `json:"score,omitzero"`
}

// amounts is a number for each player.
type amounts struct {
	First  int `json:"first"`
	Second int `json:"second"`
}

func amountsBy(amount func(seabattle.Player) int) *amounts {
	return &amounts{First: amount(seabattle.First), Second: amount(seabattle.Second)}
}

// placeReply answers a place request. A move request is answered by a seabattle.Move.
type placeReply struct {
	Pieces []seabattle.Piece `json:"pieces,omitzero"`
	Random bool              `json:"random,omitzero"`
}

// errorReply answers any request, and gives the game up.
type errorReply struct {
	Error string `json:"error"`
}

// reply is a proper answer to a request.
type reply interface{ placeReply | seabattle.Move }

func decodeReply[R reply](line []byte) (reply R, _ error) {
	line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
	if !bytes.HasPrefix(line, []byte("{")) || !json.Valid(line) {
		const format = "the reply %.60q is not a JSON object on one line (write logs to standard error)"
		return reply, refuse(seabattle.ErrSyntax, format, line)
	}
	var failure errorReply
	if json.Unmarshal(line, &failure) == nil && failure.Error != "" {
		return reply, fmt.Errorf("the program gave up: %s", failure.Error)
	}
	if problem := strictjson.Decode(line, &reply); problem != nil {
		return reply, refuse(seabattle.ErrSyntax, "the reply %.60q: %s", line, problem.Text)
	}
	return reply, nil
}

// readLine reads no further than a buffer's length past the limit. The last line
// needs no line break.
func readLine(r *bufio.Reader, limit int) ([]byte, error) {
	var line []byte
	for {
		part, err := r.ReadSlice('\n')
		line = append(line, part...)
		switch {
		case len(line) > limit:
			return nil, refuse(seabattle.ErrLimit, "a line is past the limit of %d MiB", limit>>20)
		case errors.Is(err, io.EOF) && len(line) > 0:
			return line, nil
		case !errors.Is(err, bufio.ErrBufferFull):
			return line, err
		}
	}
}

func refuse(sentinel error, format string, args ...any) error {
	return &seabattle.Error{Err: sentinel, Detail: fmt.Sprintf(format, args...)}
}
