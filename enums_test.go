package seabattle_test

import (
	"testing"

	sb "github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/testutil"
)

func TestUnmarshalText_UnknownName(t *testing.T) {
	testutil.Refused(t, new(sb.Action).UnmarshalText([]byte("fire")), sb.ErrSyntax, `"fire"`, "shoot")
}
