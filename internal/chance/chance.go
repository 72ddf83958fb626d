// Package chance supplies randomness to callers who bring none.
package chance

import (
	secure "crypto/rand"
	"math/rand/v2"
)

// OrSecure returns rng or, if it is nil or zero, a generator with a secure seed.
func OrSecure(rng *rand.Rand) *rand.Rand {
	if rng != nil && *rng != (rand.Rand{}) {
		return rng
	}
	var seed [32]byte
	_, _ = secure.Read(seed[:]) // documented never to fail
	return rand.New(rand.NewChaCha8(seed))
}
