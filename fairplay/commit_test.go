package fairplay

import (
	"encoding/json"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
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
	testutil.Same(t, "ID", hashShare(want.Share), want.ID)
	testutil.Same(t, "seat", drawLot(want.Share, want.OtherShare), want.Seat)
	testutil.Same(t, "rules", sb.Must(hashRules(cove)), want.Rules)
	testutil.Same(t, "board", hashBoard(want.ID, want.Rules, &want.Reveal), want.Board)
	testutil.Same(t, "flight", hashFlight(want.ID, 1, want.Reveal.Flights[0]), want.Flight)
	testutil.Same(t, "stay", hashFlight(want.ID, 2, want.Reveal.Flights[1]), want.Stay)
	testutil.Same(t, "presets", len(want.Presets), 11)
	for name, hash := range want.Presets {
		testutil.Same(t, name, sb.Must(hashRules(sb.MustPreset(name))), hash)
	}
}

// rules.json was written by the first release. testdata/check_vectors.py computes
// both files from the docs.
func TestTheGoldenTextsOfRules(t *testing.T) {
	for file, count := range map[string]int{"rules.json": 19, "house-rules.json": 10, "designer-rules.json": 7} {
		var vectors []struct {
			About, Text string
			File        sb.Rules
			Hash        Token
		}
		succeeds(t, json.Unmarshal([]byte(golden(file)), &vectors))
		testutil.Same(t, "vectors in "+file, len(vectors), count)
		for _, want := range vectors {
			v := sb.Must(sb.NewVariant(want.File))
			testutil.Same(t, want.About, string(sb.Must(v.MarshalJSON())), want.Text)
			testutil.Same(t, want.About, sb.Must(hashRules(v)), want.Hash)
		}
	}
}

func TestTheGoldenTranscriptPassesTheAudit(t *testing.T) {
	var transcript Transcript
	decoder := json.NewDecoder(strings.NewReader(golden("transcript.json")))
	decoder.DisallowUnknownFields()
	succeeds(t, decoder.Decode(&transcript))
	testutil.Same(t, "transcript", transcript, sb.Must(goldenMatch(t).peers[sb.First].Transcript()))
	ruled(t, sb.Must(Audit(cove, transcript)), Stands, sb.First)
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
