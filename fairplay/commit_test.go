package fairplay

import (
	"encoding/json"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
)

// The golden hashes come from a separate implementation of the encoding in
// docs/fair-play.md. If one changes, two releases can no longer play each other.
func TestTheGoldenHashes(t *testing.T) {
	var want struct {
		Share, OtherShare, ID, Rules, Board, Flight, Stay Token
		Seat                                              sb.Player
		Reveal                                            Reveal
		Presets                                           map[string]Token
	}
	succeeds(t, json.Unmarshal([]byte(golden("hashes.json")), &want))
	same(t, "ID", hashShare(want.Share), want.ID)
	same(t, "seat", drawLot(want.Share, want.OtherShare), want.Seat)
	same(t, "rules", must(hashRules(cove)), want.Rules)
	same(t, "board", hashBoard(want.ID, want.Rules, &want.Reveal), want.Board)
	same(t, "flight", hashFlight(want.ID, 1, want.Reveal.Flights[0]), want.Flight)
	same(t, "stay", hashFlight(want.ID, 2, want.Reveal.Flights[1]), want.Stay)
	same(t, "presets", len(want.Presets), 11)
	for name, hash := range want.Presets {
		same(t, name, must(hashRules(must(sb.Preset(name)))), hash)
	}
}

func TestTheGoldenTranscriptPassesTheAudit(t *testing.T) {
	var transcript Transcript
	decoder := json.NewDecoder(strings.NewReader(golden("transcript.json")))
	decoder.DisallowUnknownFields()
	succeeds(t, decoder.Decode(&transcript))
	same(t, "transcript", transcript, must(goldenMatch(t).peers[sb.First].Transcript()))
	ruled(t, must(Audit(cove, transcript)), Stands, sb.First)
}

func TestPiecesCutOtherwiseHashOtherwise(t *testing.T) {
	seen := map[Token]string{}
	for _, pieces := range []string{"A1 B1, C1", "A1, B1 C1", "A1 B1 C1", "A1 B1 C1,", "B1 A1, C1", "A1 A2, C1"} {
		hash := hashBoard(Token{}, Token{}, sheet(pieces))
		if twin, taken := seen[hash]; taken {
			t.Errorf("%q and %q have one hash", twin, pieces)
		}
		seen[hash] = pieces
	}
}
