package solver

import "math"

// product is a product of many factors, which could leave the range of a float64.
type product struct{ logOfPart, rest float64 }

func newProduct() product { return product{rest: 1} }

func (p *product) log() float64 { return p.logOfPart + math.Log(p.rest) }

func (p *product) times(factor float64) {
	p.rest *= factor
	if p.rest < 1e-100 || p.rest > 1e100 {
		p.logOfPart += math.Log(p.rest)
		p.rest = 1
	}
}

// tally sums the weights of samples, which may be far past a float64's range.
type tally struct {
	tried          int
	total, squares float64 // in units of e^logUnit
	logUnit        float64
	sums           *Chances // nil, or the weights by spot, in the same unit
}

// add counts a sample, and returns its weight in the tally's unit.
func (t *tally) add(logWeight float64, ok bool) float64 {
	t.tried++
	if !ok {
		return 0
	}
	if t.total == 0 {
		t.logUnit = logWeight
	} else if logWeight > t.logUnit+100 {
		t.changeUnit(logWeight)
	}
	weight := math.Exp(logWeight - t.logUnit)
	t.total += weight
	t.squares += weight * weight
	return weight
}

func (t *tally) changeUnit(logUnit float64) {
	factor := math.Exp(t.logUnit - logUnit)
	if t.sums != nil {
		t.sums.scale(factor)
	}
	t.total *= factor
	t.squares = t.squares * factor * factor
	t.logUnit = logUnit
}

// logMean estimates the logarithm of the weight of all layouts.
func (t *tally) logMean() float64 { return t.logUnit + math.Log(t.total/float64(max(t.tried, 1))) }

// effectiveSamples is how many independent, equally likely layouts the samples are as good as.
func (t *tally) effectiveSamples() float64 {
	if t.total == 0 {
		return 0
	}
	return t.total * t.total / t.squares
}
