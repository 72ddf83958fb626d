package wording

import (
	"strings"
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
	"github.com/seabattle/seabattle/render/internal/phrase"
)

func TestMain(m *testing.M) { testutil.Main(m) }

func TestAboutAddressesTheReader(t *testing.T) {
	s := Speaker{Book: &phrase.English, Reader: sb.First}
	for p, want := range map[sb.Player]string{sb.First: "You pass.", sb.Second: "The opponent passes.", sb.Nobody: ""} {
		testutil.Same(t, p.String(), s.About(p, "event.passed", 0), want)
	}
}

func TestAreaNamesOnlyFullRectangleByCorners(t *testing.T) {
	for cells, want := range map[string]string{
		"A1 B1 A2 B2": "A1-B2",
		"A1 A2 B1 B2": "A1 A2 B1 B2",
		"A1 B1 B2":    "A1 B1 B2",
		"A1 B1":       "A1 B1",
	} {
		var area []sb.Coord
		for name := range strings.FieldsSeq(cells) {
			area = append(area, sb.MustParseCoord(name))
		}
		testutil.Same(t, cells, Speaker{}.area(area), want)
	}
}

func TestErrorUsesReadersFleet(t *testing.T) {
	v := sb.Must(sb.NewVariant(sb.Rules{
		Fleet:       sb.Fleet{{Name: "flagship", Size: 1, Count: 1}},
		SecondFleet: sb.Fleet{{Name: "flagship", Size: 3, Count: 1}},
	}))
	err := &sb.Error{Err: sb.ErrShape, Class: "flagship"}
	for _, test := range []struct {
		s    Speaker
		want string
	}{
		{Speaker{Variant: v, Reader: sb.First}, "The flagship takes 1 cell."},
		{Speaker{Variant: v, Reader: sb.Second}, "The flagship takes 3 cells."},
		{Speaker{Variant: v.For(sb.Second)}, "The flagship takes 3 cells."},
	} {
		test.s.Book = &phrase.English
		testutil.Same(t, test.s.Reader.String(), test.s.Error(err), test.want)
	}
}
