package confidence

import (
	"math"
	"testing"
)

func TestStudentTMatchesTheTables(t *testing.T) {
	for freedom, want := range map[float64]float64{
		1: 12.7062, 2: 4.3027, 4: 2.7764, 9: 2.2622, 30: 2.0423, 100: 1.9840, 10_000: 1.9602, 1_000_000: 1.9600,
	} {
		if got := StudentT(freedom); math.Abs(got-want) > 1e-4 {
			t.Errorf("%v degrees of freedom: got %.4f, want %.4f", freedom, got, want)
		}
	}
}

// atMost is the chance of so many successes or fewer, summed term by term.
func atMost(successes, trials, chance float64) (sum float64) {
	for k := 0.0; k <= successes; k++ {
		logWays := logGamma(trials+1) - logGamma(k+1) - logGamma(trials-k+1)
		sum += math.Exp(logWays + k*math.Log(chance) + (trials-k)*math.Log1p(-chance))
	}
	return sum
}

func TestShareLeavesATailOnEachSide(t *testing.T) {
	for _, trials := range []float64{2, 5, 40, 10_000} {
		for _, successes := range []float64{1, math.Floor(trials / 2), trials - 1} {
			low, high := Share(successes, trials)
			above := 1 - atMost(successes-1, trials, low)
			below := atMost(successes, trials, high)
			if math.Abs(above-0.025) > 1e-6 || math.Abs(below-0.025) > 1e-6 {
				t.Errorf("%v of %v: %v to %v leaves %v and %v", successes, trials, low, high, above, below)
			}
		}
	}
}
