package fairplay

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/seabattletest"
)

// FuzzOpponent plays an honest First against a Second whose every message may
// be edited by the input. Whatever Second says, First can finish, save and
// audit, and is never blamed.
func FuzzOpponent(f *testing.F) {
	variants := []*sb.Variant{cove, blindBay, armedBay}
	for i := 0; len(variants) < 16; i++ {
		if v := seabattletest.CustomVariants().Example(i); v.Width()*v.Height() <= 49 {
			variants = append(variants, v)
			f.Add(uint8(len(variants)), uint8(i), uint8(3*i), `"miss"`, `"hit"`)
		}
	}
	f.Add(uint8(0), uint8(1), uint8(0), `,"class":"dutchman"`, ``)
	f.Add(uint8(0), uint8(2), uint8(0), `"relocate"`, `"relocate","voided":["A1"]`)
	f.Add(uint8(0), uint8(3), uint8(0), `"pieces":[`, `"pieces":[{"class":"mine","cells":[]},`)
	f.Add(uint8(0), uint8(4), uint8(9), `"hit"`, `"sunk"`)
	f.Add(uint8(1), uint8(2), uint8(0), `"count":0`, `"count":1`)
	f.Add(uint8(1), uint8(4), uint8(0), `"readings":[`, `"sunk":["cruiser","whale"],"readings":[`)
	f.Add(uint8(2), uint8(6), uint8(0), `"count":1`, `"count":0`)
	f.Fuzz(func(t *testing.T, which, seed, from uint8, old, with string) {
		v, rng := variants[int(which)%len(variants)], testutil.Rand(uint64(seed))
		m := randomMatch(t, v, rng)
		m.tap = func(to sb.Player, said *packet) {
			var changed Message
			text := strings.Replace(said.encode().text, old, with, 1)
			if to == sb.First && said.N >= int(from) && changed.UnmarshalJSON([]byte(text)) == nil {
				*said = sb.Must(changed.decode())
			}
		}
		_ = m.playOn(wholeGame, rng) // edits may put the two out of step
		honest := m.peers[sb.First]
		if honest.Stage() == OwnMove {
			m.resign(sb.First)
		}
		if seed%2 == 0 {
			_ = m.forge(sb.First, packet{Reveal: &m.peers[sb.Second].secrets}) // too early or too late, perhaps
		}
		if honest.Stage() != Finished {
			sb.Must(honest.StopWaiting())
		}
		ruling := m.audit(sb.First)
		if slices.ContainsFunc(ruling.Findings, func(f Finding) bool { return f.Offender == honest.Player() }) {
			t.Fatalf("the honest side is blamed: %v", ruling)
		}
		testutil.Same(t, "loaded peer", sb.Must(LoadPeer(bytes.NewReader(saved(honest)), v)), honest)
	})
}

func wantPlacedError(t *testing.T, err error) {
	if detailed := (*sb.Error)(nil); !errors.As(err, &detailed) || strings.ContainsAny(err.Error(), "\x00\x1b\n") {
		t.Fatalf("a bare or unsafe error: %q", err)
	}
}

func FuzzMessageJSON(f *testing.F) {
	for _, e := range goldenMatch(f).peers[sb.First].log {
		f.Add([]byte(e.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var m, again Message
		if err := m.UnmarshalJSON(data); err != nil {
			wantPlacedError(t, err)
			return
		}
		succeeds(t, json.Unmarshal(sb.Must(json.Marshal(m)), &again))
		testutil.Same(t, "message", again, m)
	})
}

func FuzzLoadPeer(f *testing.F) {
	f.Add([]byte(golden("peer.json")))
	f.Add(saved(coveMatch(f).peers[sb.First]))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := LoadPeer(bytes.NewReader(data))
		if err != nil {
			wantPlacedError(t, err)
			return
		}
		testutil.Same(t, "peer", sb.Must(LoadPeer(bytes.NewReader(saved(p)))), p)
		if p.Stage() == Finished {
			sb.Must(p.Audit())
		}
	})
}

func FuzzAudit(f *testing.F) {
	transcript := sb.Must(goldenMatch(f).peers[sb.First].Transcript())
	f.Add(sb.Must(json.Marshal(transcript)))
	transcript.Commitments = nil
	f.Add(sb.Must(json.Marshal(transcript)))
	f.Fuzz(func(t *testing.T, data []byte) {
		var transcript Transcript
		if json.Unmarshal(data, &transcript) != nil {
			return
		}
		ruling, err := Audit(cove, transcript)
		if err != nil {
			wantPlacedError(t, err)
			return
		}
		offenderWins := slices.ContainsFunc(ruling.Findings, func(f Finding) bool {
			return f.Offender == ruling.Outcome.Winner
		})
		if offenderWins || strings.ContainsAny(ruling.String(), "\x00\x1b") {
			t.Fatalf("%q", ruling)
		}
	})
}
