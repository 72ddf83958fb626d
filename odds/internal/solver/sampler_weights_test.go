package solver

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/seabattle/seabattle/internal/testutil"
)

func TestWeightsPastTheRangeOfAFloat(t *testing.T) {
	nearly := cmpopts.EquateApprox(1e-12, 0)
	huge := newProduct()
	for range 100 {
		huge.times(1e10)
	}
	testutil.Same(t, "the logarithm of 1e1000", huge.log(), 1000*math.Ln10, nearly)

	var samples tally
	samples.add(0, true) // nothing beside the next two
	samples.add(huge.log(), true)
	samples.add(huge.log(), true)
	samples.add(0, false)
	testutil.Same(t, "the mean", samples.logMean(), huge.log()-math.Ln2, nearly)
	testutil.Same(t, "the effective samples", samples.effectiveSamples(), 2, nearly)
}
