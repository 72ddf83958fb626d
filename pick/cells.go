package pick

import (
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/geom"
)

// Lists of cells. Each function returns a new one.

func without(cells, unwanted []seabattle.Coord) []seabattle.Coord {
	isUnwanted := func(at seabattle.Coord) bool { return slices.Contains(unwanted, at) }
	return slices.DeleteFunc(slices.Clone(cells), isUnwanted)
}

func setOf(cells []seabattle.Coord) (set geom.Set) {
	for _, at := range cells {
		set.Add(geom.Point(at))
	}
	return set
}

// neighbours lists the cells of a set that touch a cell by a side or a corner.
func neighbours(at seabattle.Coord, set *geom.Set) (cells []seabattle.Coord) {
	largest := geom.Grid{Width: geom.MaxSide, Height: geom.MaxSide}
	for _, step := range geom.Ring {
		if next := geom.Add(geom.Point(at), step); largest.Contains(next) && set.Has(next) {
			cells = append(cells, seabattle.Coord(next))
		}
	}
	return cells
}

// beside lists, in reading order, the open cells that touch a group and are not in it.
func beside(group, open []seabattle.Coord) []seabattle.Coord {
	set := setOf(open)
	var cells []seabattle.Coord
	for _, at := range group {
		cells = append(cells, neighbours(at, &set)...)
	}
	return without(slices.Compact(geom.Sorted(cells)), group)
}

// inGroupsOf lists, in reading order, the cells that are part of a joined group of at least a size.
func inGroupsOf(size int, cells []seabattle.Coord) (kept []seabattle.Coord) {
	set := setOf(cells)
	var seen geom.Set
	for _, start := range cells {
		if !seen.Add(geom.Point(start)) {
			continue
		}
		group := []seabattle.Coord{start}
		for i := 0; i < len(group); i++ {
			for _, next := range neighbours(group[i], &set) {
				if seen.Add(geom.Point(next)) {
					group = append(group, next)
				}
			}
		}
		if len(group) >= size {
			kept = append(kept, group...)
		}
	}
	return geom.Sorted(kept)
}
