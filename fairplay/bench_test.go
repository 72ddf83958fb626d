package fairplay

import (
	"bytes"
	"fmt"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

// finishedPeer has played a whole random game with the classic fleet.
func finishedPeer(b *testing.B, side int) *Peer {
	v, rng := sb.Must(sb.NewVariant(sb.Rules{Width: side, Height: side})), testutil.Rand(1)
	m := newMatch(b, sb.Must(sb.RandomBoard(v, rng)), sb.Must(sb.RandomBoard(v, rng)))
	succeeds(b, m.playOn(wholeGame, rng))
	return m.peers[sb.First]
}

func BenchmarkAudit(b *testing.B) {
	p := finishedPeer(b, 10)
	for b.Loop() {
		sb.Must(p.Audit())
	}
}

func BenchmarkLoadPeer(b *testing.B) {
	for _, side := range []int{10, 32, 64} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			p := finishedPeer(b, side)
			data := saved(p)
			b.ReportAllocs()
			for b.Loop() {
				sb.Must(LoadPeer(bytes.NewReader(data)))
			}
			b.ReportMetric(float64(len(data)), "B/save")
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(p.log)), "ns/message")
		})
	}
}
