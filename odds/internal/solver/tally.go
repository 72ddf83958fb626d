package solver

import "math"

// tally sums the weights of samples, which may be far past a float64's range.
type tally struct {
	tried          int
	total, squares float64 // in units of e^unit
	unit           float64
	chances        *Chances // nil, or the credits, in the same unit
}

// add counts a sample, and returns its weight in the tally's unit.
func (t *tally) add(logWeight float64, ok bool) float64 {
	if t.tried++; !ok {
		return 0
	}
	if t.total == 0 {
		t.unit = logWeight
	} else if logWeight > t.unit+100 {
		shrink := math.Exp(t.unit - logWeight)
		if t.chances != nil {
			t.chances.scale(shrink)
		}
		t.total, t.squares, t.unit = t.total*shrink, t.squares*shrink*shrink, logWeight
	}
	weight := math.Exp(logWeight - t.unit)
	t.total, t.squares = t.total+weight, t.squares+weight*weight
	return weight
}

// logMean estimates the logarithm of the weight of all layouts.
func (t *tally) logMean() float64 { return t.unit + math.Log(t.total/float64(max(t.tried, 1))) }

// worth is how many independent, equally likely layouts the samples are as good as.
func (t *tally) worth() float64 {
	if t.total == 0 {
		return 0
	}
	return t.total * t.total / t.squares
}
