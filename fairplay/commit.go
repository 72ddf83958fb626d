package fairplay

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/seabattle/seabattle"
)

// The canonical encoding and the hashes over it. They are part of the protocol,
// and docs/fair-play.md spells them out.

const protocolVersion = 1

// encoding is what goes into a hash. Whatever varies in length begins with its
// length, so no two values share an encoding.
type encoding []byte

// newEncoding starts with the purpose, so that no hash can stand in for another kind.
func newEncoding(purpose string) encoding { return encoding(nil).text("seabattle/1/" + purpose) }

func (e encoding) number(n int) encoding  { return binary.BigEndian.AppendUint64(e, uint64(n)) }
func (e encoding) text(s string) encoding { return append(e.number(len(s)), s...) }
func (e encoding) token(t Token) encoding { return append(e, t[:]...) }
func (e encoding) hash() Token            { return sha256.Sum256(e) }

func (e encoding) cells(cells []seabattle.Coord) encoding {
	e = e.number(len(cells))
	for _, c := range cells {
		e = e.number(c.Col).number(c.Row)
	}
	return e
}

func hashRules(v *seabattle.Variant) (Token, error) {
	canonical, err := v.MarshalJSON()
	return newEncoding("rules").text(string(canonical)).hash(), err
}

// hashShare commits to a share of the lot. The hash is also its owner's ID for
// one game. Every other commitment holds it, and so is useless to a copier.
func hashShare(share Token) Token { return newEncoding("share").token(share).hash() }

func hashBoard(owner, rules Token, r *Reveal) Token {
	e := newEncoding("board").token(owner).token(rules).token(r.Salt).number(len(r.Pieces))
	for _, p := range r.Pieces {
		e = e.text(p.Class).cells(p.Cells)
	}
	return e.hash()
}

// hashFlight commits to the owner's nth flight, from 1.
func hashFlight(owner Token, n int, f Flight) Token {
	return newEncoding("flight").token(owner).number(n).token(f.Salt).cells(f.moveCells()).hash()
}

// drawLot gives the seat of the owner of a share. The two shares must differ.
func drawLot(own, other Token) seabattle.Player {
	ownID, otherID := hashShare(own), hashShare(other)
	if bytes.Compare(ownID[:], otherID[:]) > 0 {
		return drawLot(other, own).Opponent()
	}
	if lot := newEncoding("lot").token(own).token(other).hash(); lot[0]%2 == 0 {
		return seabattle.First
	}
	return seabattle.Second
}

// inReadingOrder returns a sorted copy of cells, which is nil if there are none.
func inReadingOrder(cells []seabattle.Coord) []seabattle.Coord {
	return slices.SortedFunc(slices.Values(cells), seabattle.Coord.Compare)
}
