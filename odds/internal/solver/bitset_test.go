package solver

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/seabattle/seabattle/internal/testutil"
)

func TestBitset_AgreesWithASortedList(t *testing.T) {
	const size = 3 * wordBits
	draw := func(t *rapid.T) (bitset, []int) {
		list := rapid.SliceOfDistinct(rapid.IntRange(0, size-1), rapid.ID).Draw(t, "members")
		slices.Sort(list)
		set := make(bitset, wordsFor(size))
		for _, i := range list {
			set.add(i)
		}
		return set, list
	}
	rapid.Check(t, func(t *rapid.T) {
		set, list := draw(t)
		other, otherList := draw(t)
		rest := slices.DeleteFunc(slices.Clone(list), func(i int) bool { return slices.Contains(otherList, i) })

		testutil.Same(t, "count", set.count(), len(list))
		testutil.Same(t, "countWithout", set.countWithout(other), len(rest))
		testutil.Same(t, "overlaps", set.overlaps(other), len(rest) < len(list))
		for n, member := range list {
			testutil.Same(t, "nth", set.nth(n), member)
		}
		set.removeAll(other)
		testutil.Same(t, "after removeAll", slices.Collect(set.members()), rest, cmpopts.EquateEmpty())
		set.addAll(other)
		set.keepOnly(other)
		testutil.Same(t, "after keepOnly", slices.Collect(set.members()), otherList, cmpopts.EquateEmpty())
	})
}
