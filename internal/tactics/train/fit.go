package main

import "math"

// fit gathers the sums for a least-squares fit.
type fit struct {
	count    float64
	products [][]float64 // of each pair of inputs: the lower triangle
	moments  []float64   // of each input and the output
}

func newFit(inputs int) *fit {
	f := &fit{moments: make([]float64, inputs)}
	for i := range inputs {
		f.products = append(f.products, make([]float64, i+1))
	}
	return f
}

func (f *fit) add(inputs []float64, output float64) {
	f.count++
	for i, x := range inputs {
		if x == 0 {
			continue
		}
		f.moments[i] += x * output
		for j, row := 0, f.products[i]; j < len(row); j++ {
			row[j] += x * inputs[j]
		}
	}
}

func (f *fit) merge(other *fit, weight float64) {
	f.count += weight * other.count
	for i, row := range other.products {
		f.moments[i] += weight * other.moments[i]
		for j, x := range row {
			f.products[i][j] += weight * x
		}
	}
}

// solve returns the best weights, drawn by a pull towards the usual ones, or
// towards zero if those are nil. It factors by Cholesky's method.
func (f *fit) solve(pull float64, usual []float64) []float64 {
	weights := make([]float64, len(f.moments))
	lower := newFit(len(weights)).products
	for i, row := range lower {
		for j := range row {
			sum := f.products[i][j]
			for k := range j {
				sum -= row[k] * lower[j][k]
			}
			if j < i {
				row[j] = sum / lower[j][j]
			} else {
				row[j] = math.Sqrt(sum + pull)
			}
		}
		if weights[i] = f.moments[i]; usual != nil {
			weights[i] += pull * usual[i]
		}
		for k := range i {
			weights[i] -= row[k] * weights[k]
		}
		weights[i] /= row[i]
	}
	for i := len(weights) - 1; i >= 0; i-- {
		weights[i] /= lower[i][i]
		for k := range i {
			weights[k] -= lower[i][k] * weights[i]
		}
	}
	return weights
}
