package fairplay

import (
	"crypto/rand"
	"encoding/hex"

	"github.com/seabattle/seabattle"
)

// Token is 32 bytes: a SHA-256 hash, a salt, or a peer's random share of the lot. As text and in
// JSON it is 64 hex digits.
type Token [32]byte

func randomToken() (t Token) {
	rand.Read(t[:]) // never fails
	return t
}

// String writes the token in hex.
func (t Token) String() string { return hex.EncodeToString(t[:]) }

// MarshalText writes the token as String does.
func (t Token) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, t[:]), nil }

// UnmarshalText reads 64 hex digits.
func (t *Token) UnmarshalText(text []byte) error {
	if t == nil {
		return refuse(seabattle.ErrArgument, "cannot read into a nil token")
	}
	var read Token
	if len(text) == hex.EncodedLen(len(read)) {
		if _, err := hex.Decode(read[:], text); err == nil {
			*t = read
			return nil
		}
	}
	return refuse(seabattle.ErrSyntax, "%.70q is not 64 hex digits", text)
}
