package arrange

import "math/rand/v2"

// dice gets two rolls out of each 64 random bits.
type dice struct {
	rng   *rand.Rand
	spare uint64
	left  bool // the high half of spare is not used yet
}

// roll returns a number below n, with a bias of at most n in 2³².
func (d *dice) roll(n int) int {
	d.left = !d.left
	if d.left {
		d.spare = d.rng.Uint64()
	} else {
		d.spare >>= 32
	}
	return scale(d.spare, n)
}

// scale turns the low half of a random word into a number below n.
func scale(word uint64, n int) int { return int(uint64(uint32(word)) * uint64(n) >> 32) }
