package seabattle_test

import (
	"testing"

	sb "github.com/seabattle/seabattle"
)

func TestUnmarshalText_UnknownName(t *testing.T) {
	refused(t, new(sb.Action).UnmarshalText([]byte("fire")), sb.ErrSyntax, `"fire"`, "shoot")
}
