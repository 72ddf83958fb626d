package fairplay

import (
	"bytes"
	"fmt"
	"testing"

	sb "github.com/seabattle/seabattle"
)

// finishedPeer has played a whole random game with the classic fleet.
func finishedPeer(b *testing.B, side int) *Peer {
	v, rng := must(sb.NewVariant(sb.Rules{Width: side, Height: side})), seededRand(1)
	m := newMatch(b, must(sb.RandomBoard(v, rng)), must(sb.RandomBoard(v, rng)))
	succeeds(b, m.playOn(wholeGame, rng))
	return m.peers[sb.First]
}

func BenchmarkAudit(b *testing.B) {
	p := finishedPeer(b, 10)
	for b.Loop() {
		must(p.Audit())
	}
}

func BenchmarkLoadPeer(b *testing.B) {
	for _, side := range []int{10, 32, 64} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			p := finishedPeer(b, side)
			data := saved(p)
			b.ReportAllocs()
			for b.Loop() {
				must(LoadPeer(bytes.NewReader(data)))
			}
			b.ReportMetric(float64(len(data)), "B/save")
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(p.log)), "ns/message")
		})
	}
}
