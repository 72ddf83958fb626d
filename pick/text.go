package pick

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/seabattle/seabattle"
)

// States as short texts: a letter for the kind, numbers in base 36 with a dot after each, and
// then two characters for each cell. The first number is a checksum of what the state is for.

const (
	cellDigits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"
	numberBits = 30 // fits an int everywhere, and six digits
)

// A codec writes and reads the states for one turn or one board.
type codec struct {
	letter   string
	checksum int
}

// checksumOf detects an old text. It is no protection against a forged one, so whoever
// decodes a state must still check all of it.
func checksumOf(data []byte) int { return int(crc32.ChecksumIEEE(data) % (1 << numberBits)) }

// choiceCodec covers all that gives a key its meaning. The number of the move is not enough:
// after Game.Undo, the same number may belong to another kind of move.
func choiceCodec(view seabattle.View) codec {
	meaning := struct {
		Rules  *seabattle.Variant
		Turn   seabattle.Turn
		Player seabattle.Player
		Pieces []seabattle.Piece
	}{view.Variant(), view.Turn(), view.Player(), view.Pieces(view.Player())}
	data, _ := json.Marshal(meaning) // only a zero view fails, and it has no keys
	return codec{"m", checksumOf(data)}
}

// handCodec covers the rules and the place of every piece.
func handCodec(board *seabattle.Board) codec {
	data, _ := json.Marshal(board) // only a zero board fails, and it has no keys
	return codec{"h", checksumOf(data)}
}

func (c codec) encode(cells []seabattle.Coord, numbers ...int) string {
	text := []byte(c.letter)
	for _, n := range append([]int{c.checksum}, numbers...) {
		text = append(strconv.AppendInt(text, int64(n), 36), '.')
	}
	for _, at := range cells {
		text = append(text, cellDigits[at.Col], cellDigits[at.Row])
	}
	return string(text)
}

func (c codec) decode(text string, numbers ...*int) (cells []seabattle.Coord, err error) {
	var checksum int
	numbers = append([]*int{&checksum}, numbers...)
	rest, ok := strings.CutPrefix(text, c.letter)
	fields := strings.SplitN(rest, ".", len(numbers)+1)
	if !ok || len(fields) <= len(numbers) {
		return nil, errMalformed(text)
	}
	for i, number := range numbers {
		n, err := strconv.ParseUint(fields[i], 36, numberBits)
		if err != nil {
			return nil, errMalformed(text)
		}
		*number = int(n)
	}
	for pair := range slices.Chunk([]byte(fields[len(numbers)]), 2) {
		col := strings.IndexByte(cellDigits, pair[0])
		row := strings.IndexByte(cellDigits, pair[len(pair)-1])
		if len(pair) < 2 || col < 0 || row < 0 {
			return nil, errMalformed(text)
		}
		cells = append(cells, seabattle.Coord{Col: col, Row: row})
	}
	if checksum != c.checksum {
		return nil, errOld(text)
	}
	return cells, nil
}

func errMalformed(text string) error {
	detail := fmt.Sprintf("%.70q is not the text of a button of this game", text)
	return &seabattle.Error{Err: seabattle.ErrSyntax, Reason: "bad-button", Detail: detail, Input: text}
}

func errOld(text string) error {
	const detail = "that button is from an earlier point of the game, or is for another player"
	return &seabattle.Error{Err: seabattle.ErrSequence, Reason: "old-button", Detail: detail, Input: text}
}
