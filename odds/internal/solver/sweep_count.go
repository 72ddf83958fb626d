package solver

import (
	"context"
	"math/big"
	"slices"
)

// sweepCount is the number of layouts in some parts.
func (p *Problem) sweepCount(ctx context.Context, parts []part, memory int64) (*big.Int, error) {
	counts, err := sweepEach(parts, memory, func(part part, memory int64) (*big.Int, error) {
		return p.countPart(ctx, part, memory)
	})
	if err != nil {
		return nil, err
	}
	total := new(big.Int)
	for _, count := range counts {
		total.Add(total, count)
	}
	return total, nil
}

// countPart counts in machine words, modulo as many coprime numbers as the result
// could need, and joins the remainders by the Chinese remainder theorem.
func (p *Problem) countPart(ctx context.Context, part part, memory int64) (*big.Int, error) {
	s, err := p.newSweep(part, memory)
	if err != nil {
		return nil, err
	}
	upperBound := big.NewInt(1)
	for _, choices := range p.choicesByClass() {
		upperBound.Mul(upperBound, choices)
	}
	pass := newPass(ctx, s, 1<<63, slices.Repeat([]uint64{1}, len(p.spots)))
	var from, to layer[uint64]
	count := new(big.Int)    // right modulo product
	product := big.NewInt(1) // of the moduli so far
	for ; product.Cmp(upperBound) <= 0; pass.modulus-- {
		modulus := new(big.Int).SetUint64(pass.modulus)
		inverse := new(big.Int).ModInverse(product, modulus)
		if inverse == nil {
			continue // not coprime
		}
		remainder, err := pass.run(&from, &to)
		if err != nil {
			return nil, err
		}
		// Add the multiple of product that makes count right for this modulus too.
		multiple := new(big.Int).SetUint64(remainder)
		multiple.Sub(multiple, count)
		multiple.Mul(multiple, inverse)
		multiple.Mod(multiple, modulus)
		count.Add(count, multiple.Mul(multiple, product))
		product.Mul(product, modulus)
	}
	return count, nil
}

// run takes every step, using two layers in turn, and returns the total.
func (p *pass[T]) run(from, to *layer[T]) (T, error) {
	if err := p.begin(from); err != nil {
		return 0, err
	}
	for i := range p.steps {
		if err := p.advance(from, to, &p.steps[i]); err != nil {
			return 0, err
		}
		from, to = to, from
	}
	return p.total(from), nil
}
