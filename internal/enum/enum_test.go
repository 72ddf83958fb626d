package enum

import (
	"testing"

	"github.com/seabattle/seabattle/internal/coded"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestNames(t *testing.T) {
	colours := Names[int]{Kind: "colour", Names: []string{"", "red", "blue"}}
	var value int
	testutil.Refused(t, colours.Unmarshal([]byte(" BLUE"), &value), nil)
	testutil.Refused(t, colours.Unmarshal([]byte("green"), &value), coded.ErrSyntax, `"green": use one of red, blue`)
	testutil.Same(t, "value", value, 2)
	testutil.Refused(t, colours.Unmarshal([]byte("red"), nil), coded.ErrArgument, "nil colour")

	names := []string{colours.String(0), colours.String(1), colours.String(3)}
	testutil.Same(t, "names", names, []string{"colour(0)", "red", "colour(3)"})
	if text, err := colours.Marshal(3); err == nil {
		t.Errorf("wrote %q, which cannot be read back", text)
	}
}
