package bot

import "math/rand/v2"

// cheapest keeps the choice offered at the lowest cost, and breaks a tie at random.
type cheapest[T any] struct {
	choice T
	cost   float64
	ties   int
}

func (c *cheapest[T]) offer(choice T, cost float64, rng *rand.Rand) {
	if c.ties == 0 || cost < c.cost {
		*c = cheapest[T]{choice, cost, 1}
	} else if cost == c.cost {
		c.ties++
		if rng.IntN(c.ties) == 0 {
			c.choice = choice
		}
	}
}
