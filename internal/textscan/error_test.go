package textscan_test

import (
	"testing"

	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/internal/textscan"
)

func TestMiscount(t *testing.T) {
	one := textscan.Miscount(3, "row-length", 1, 10)
	testutil.Same(t, "one", one.Error(), "line 3: the row has 1 cell where 10 are needed")
	testutil.Same(t, "two", textscan.Miscount(0, "row-count", 2, 1).Error(), "the picture has 2 rows where 1 is needed")
}

func TestRefuse_KeepsInputAsText(t *testing.T) {
	err := textscan.Refuse(0, "class-unsure", "input", "{one}\x1b", "one", "a\nb", "another", "{input}")
	const want = `"{one}\x1b" could mean "a\nb" or "{input}": write the name exactly, in double quotes`
	testutil.Same(t, "text", err.Error(), want)
	testutil.Same(t, "input", err.Input, "{one}\x1b")
}
