package solver

import (
	"cmp"
	"context"
	"slices"

	"github.com/seabattle/seabattle/internal/deadline"
	"github.com/seabattle/seabattle/internal/geom"
)

// symmetry is a way to turn or mirror the board that leaves a problem as it was. For
// the index of each spot, it gives the index of that spot's image.
type symmetry []int

// findSymmetries is for a problem with no clues. The first symmetry is the identity.
func (p *Problem) findSymmetries(ctx context.Context) ([]symmetry, error) {
	identity := make(symmetry, len(p.spots))
	for i := range identity {
		identity[i] = i
	}
	found := []symmetry{identity}
	sorted := slices.Clone(identity)
	slices.SortFunc(sorted, func(i, j int) int { return compareSpots(p.spots[i], p.spots[j]) })
	for turn := 1; turn < geom.Symmetries; turn++ {
		if err := deadline.Err(ctx); err != nil {
			return nil, err
		}
		cellImages, ok := p.cellImages(turn)
		if !ok {
			continue
		}
		if images, ok := p.spotImages(cellImages, sorted); ok {
			found = append(found, images)
		}
	}
	return found, nil
}

func compareSpots(a, b Spot) int {
	return cmp.Or(a.Class-b.Class, slices.Compare(a.Cells, b.Cells))
}

// cellImages gives the image of each cell after a turn of [geom.Turned]. It fails if the
// board has another shape then, or if other cells are needed.
func (p *Problem) cellImages(turn int) (images []Cell, ok bool) {
	grid := geom.Grid{Width: p.width, Height: p.height}
	lastCell := geom.Point{Col: p.width - 1, Row: p.height - 1}
	corner := geom.Corner([]geom.Point{{}, geom.Turned(lastCell, turn)})
	images = make([]Cell, p.Cells())
	for c, at := range p.coords {
		image := geom.Sub(geom.Turned(geom.Point(at), turn), corner)
		if !grid.Contains(image) || p.facts[grid.Cell(image)].needed != p.facts[c].needed {
			return nil, false
		}
		images[c] = grid.Cell(image)
	}
	return images, true
}

// spotImages looks for the image of each spot among the sorted indexes of all spots. It
// fails if an image is missing, or has another weight.
func (p *Problem) spotImages(cellImages []Cell, sorted []int) (images symmetry, ok bool) {
	compare := func(i int, image Spot) int { return compareSpots(p.spots[i], image) }
	habit := p.Habits[0]
	var cells []Cell
	for _, s := range p.spots {
		cells = cells[:0]
		for _, c := range s.Cells {
			cells = append(cells, cellImages[c])
		}
		slices.Sort(cells)
		at, found := slices.BinarySearchFunc(sorted, Spot{Class: s.Class, Cells: cells}, compare)
		if !found || p.weightOf(habit, p.spots[sorted[at]]) != p.weightOf(habit, s) {
			return nil, false
		}
		images = append(images, sorted[at])
	}
	return images, true
}
