// Package confidence gives 95% confidence intervals that hold for few games as
// well as for many. Both kinds come from the beta distribution.
package confidence

import "math"

// tail is the chance that an interval may miss on each side.
const tail = 0.025

// Share is Clopper and Pearson's interval for a chance, from the successes in
// some trials. It covers at least 95% whatever the chance and the number of
// trials. Wilson's is narrower, but can cover less than 90%.
func Share(successes, trials float64) (low, high float64) {
	failures := trials - successes
	high = 1
	if successes > 0 {
		low = betaQuantile(tail, successes, failures+1)
	}
	if failures > 0 {
		high = 1 - betaQuantile(tail, failures, successes+1)
	}
	return low, high
}

// StudentT is the number of standard errors on each side of the mean of a sample
// with so many degrees of freedom.
func StudentT(freedom float64) float64 {
	x := betaQuantile(2*tail, freedom/2, 0.5)
	return math.Sqrt(freedom * (1 - x) / x)
}

// betaQuantile finds by bisection the x at which betaBelow equals chance.
func betaQuantile(chance, a, b float64) float64 {
	low, high := 0.0, 1.0
	for range 52 { // the bits of a float64
		middle := (low + high) / 2
		if betaBelow(middle, a, b) < chance {
			low = middle
		} else {
			high = middle
		}
	}
	return (low + high) / 2
}

// betaBelow is the chance that a beta variable is below x: the regularised
// incomplete beta function.
func betaBelow(x, a, b float64) float64 {
	if x > (a+1)/(a+b+2) { // the fraction converges quickly only below the mean
		return 1 - betaByFraction(1-x, b, a)
	}
	return betaByFraction(x, a, b)
}

// betaByFraction divides by the continued fraction 1 + d₁/(1 + d₂/(1 + …)), which
// it works out from the front, by Lentz's method.
func betaByFraction(x, a, b float64) float64 {
	fraction := 1.0
	upper, lower := 1.0, 0.0 // the ratios of successive numerators, and of denominators
	extend := func(d float64) (change float64) {
		upper = 1 + d/upper
		lower = 1 / (1 + d*lower)
		fraction *= upper * lower
		return math.Abs(upper*lower - 1)
	}
	for m := 0.0; extend(-x*(a+m)*(a+b+m)/((a+2*m)*(a+2*m+1))) > 1e-13; m++ {
		extend(x * (m + 1) * (b - m - 1) / ((a + 2*m + 1) * (a + 2*m + 2)))
	}
	logBeta := logGamma(a) + logGamma(b) - logGamma(a+b)
	return math.Exp(a*math.Log(x)+b*math.Log1p(-x)-logBeta) / a / fraction
}

func logGamma(x float64) float64 {
	value, _ := math.Lgamma(x)
	return value
}
