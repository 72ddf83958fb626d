package solver

import (
	"cmp"
	"context"
	"maps"
	"math/big"
	"slices"
)

// folding is a smaller problem that gives the results of a symmetric one. A spot and
// its images are in equally many layouts. So one piece gets only one spot from each set
// of images. On the empty classic chart, that saves over half of the work.
type folding struct {
	whole, folded *Problem
	symmetries    []symmetry // of the whole problem
	origins       []int      // by folded spot, its index in the whole problem
	factor        int        // the whole problem has this many times as many layouts
}

// fold returns a folding that changes nothing if the problem has no symmetry to use.
func (p *Problem) fold(ctx context.Context) (*folding, error) {
	f := &folding{whole: p, folded: p, factor: 1}
	class := p.largestSingleClass()
	if class == none || p.hasClues() {
		return f, nil
	}
	symmetries, err := p.findSymmetries(ctx)
	if err != nil || len(symmetries) == 1 {
		return f, err
	}
	f.symmetries = symmetries
	f.keepOneImage(class)
	return f, nil
}

func (f *folding) keepOneImage(class int) {
	standsFor := map[int]int{} // by kept spot, the size of its set of images
	for i, s := range f.whole.spots {
		if s.Class == class {
			standsFor[f.cheapestImage(i)]++
		}
	}
	// A spot on an axis has fewer images than others. The sizes are powers of two, so
	// the smallest is a factor of all. A spot whose set is larger is listed several times.
	f.factor = slices.Min(slices.Collect(maps.Values(standsFor)))
	folded := *f.whole
	folded.spots = nil
	for i, s := range f.whole.spots {
		copies := 1
		if s.Class == class {
			copies = standsFor[i] / f.factor
		}
		for range copies {
			folded.spots = append(folded.spots, s)
			f.origins = append(f.origins, i)
		}
	}
	f.folded = &folded
}

// cheapestImage is the image of a spot that gives a sweep by rows the least work. It
// spans the fewest rows, and then is the last to be placed.
func (f *folding) cheapestImage(spot int) int {
	p := f.whole
	cheapest := slices.MinFunc(f.symmetries, func(a, b symmetry) int {
		s, t := p.spots[a[spot]], p.spots[b[spot]]
		return cmp.Or(p.span(s, byRows)-p.span(t, byRows), slices.Compare(t.Cells, s.Cells))
	})
	return cheapest[spot]
}

func (f *folding) unfoldCount(folded *big.Int) *big.Int {
	return new(big.Int).Mul(folded, big.NewInt(int64(f.factor)))
}

// unfoldChances shares each spot's chance equally among its images.
func (f *folding) unfoldChances(folded *Chances) *Chances {
	if f.folded == f.whole {
		return folded
	}
	chances := newChances(f.whole)
	for i, spot := range f.origins {
		for _, images := range f.symmetries {
			chances.ofSpot[images[spot]] += folded.ofSpot[i] / float64(len(f.symmetries))
		}
	}
	return chances
}
