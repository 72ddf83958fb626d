package solver

import (
	"context"
	"math/big"
	"slices"
)

// sweepCount is the number of layouts. It counts in
// machine words, modulo as many coprime numbers as the result could need, and
// joins the remainders by the Chinese remainder theorem.
func (p *Problem) sweepCount(ctx context.Context, memory int64) (*big.Int, error) {
	w, err := p.newSweep(memory)
	if err != nil {
		return nil, err
	}
	count, known, most := new(big.Int), big.NewInt(1), big.NewInt(1)
	ones := slices.Repeat([]uint64{1}, len(p.Spots))
	for _, choices := range p.choices() {
		most.Mul(most, choices)
	}
	run, layers := newPass(ctx, w, 0, ones), new([2]layer[uint64])
	for run.modulus = 1 << 63; known.Cmp(most) <= 0; run.modulus-- {
		modulus := new(big.Int).SetUint64(run.modulus)
		inverse := new(big.Int).ModInverse(known, modulus)
		if inverse == nil {
			continue // not coprime
		}
		remainder, err := countOnce(run, layers)
		if err != nil {
			return nil, err
		}
		gap := new(big.Int).SetUint64(remainder)
		gap.Sub(gap, count).Mul(gap, inverse).Mod(gap, modulus)
		count.Add(count, gap.Mul(gap, known))
		known.Mul(known, modulus)
	}
	return count, nil
}

func countOnce(run *pass[uint64], layers *[2]layer[uint64]) (uint64, error) {
	from, to := &layers[0], &layers[1]
	if err := run.begin(from); err != nil {
		return 0, err
	}
	for i := range run.steps {
		if err := run.advance(from, to, &run.steps[i]); err != nil {
			return 0, err
		}
		from, to = to, from
	}
	return run.total(from), nil
}
