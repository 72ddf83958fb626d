package tactics

// Hidden is the number of a network's hidden units.
const Hidden = 8

// Network scores cells. It is a weighted sum of the features, whose weights
// depend on the context, plus one small layer of rectified units.
type Network struct {
	Linear [Contexts][Features]float64
	Units  [Hidden]Unit
}

// Unit is a hidden unit.
type Unit struct {
	Features [Features]float64
	Context  [Contexts]float64
	Out      float64
}

// Scores scores each of a sight's cells.
func (n *Network) Scores(sight *Sight) []float64 {
	var linear [Features]float64
	var biases [Hidden]float64
	for j, x := range sight.Context {
		for i, weight := range &n.Linear[j] {
			linear[i] += x * weight
		}
		for u := range biases {
			biases[u] += x * n.Units[u].Context[j]
		}
	}
	scores := make([]float64, len(sight.Cells))
	for c := range scores {
		features := &sight.Features[c]
		scores[c] = dot(features, &linear)
		for u, bias := range biases {
			scores[c] += n.Units[u].Out * max(0, bias+dot(features, &n.Units[u].Features))
		}
	}
	return scores
}

func dot(a, b *[Features]float64) (sum float64) {
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}

// Weights lists the network's weights, in the order of [Network.AddSlopes].
func (n *Network) Weights() (all []*float64) {
	add := func(weights []float64) {
		for i := range weights {
			all = append(all, &weights[i])
		}
	}
	for j := range n.Linear {
		add(n.Linear[j][:])
	}
	for u := range n.Units {
		add(n.Units[u].Features[:])
		add(n.Units[u].Context[:])
		all = append(all, &n.Units[u].Out)
	}
	return all
}

// AddSlopes adds, times a factor, how one cell's score changes with each weight.
func (n *Network) AddSlopes(slopes []float64, sight *Sight, cell int, factor float64) {
	add := func(times float64, inputs ...float64) {
		for i, x := range inputs {
			slopes[i] += factor * times * x
		}
		slopes = slopes[len(inputs):]
	}
	features := &sight.Features[cell]
	for _, x := range sight.Context {
		add(x, features[:]...)
	}
	for u := range n.Units {
		unit := &n.Units[u]
		sum, out := dot(features, &unit.Features), unit.Out
		for j, x := range sight.Context {
			sum += x * unit.Context[j]
		}
		if sum <= 0 {
			sum, out = 0, 0
		}
		add(out, features[:]...)
		add(out, sight.Context[:]...)
		add(1, sum)
	}
}
