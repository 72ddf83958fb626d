package deadline

import (
	"context"
	"testing"
	"time"

	"github.com/seabattle/seabattle/internal/testutil"
)

func TestErr(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	testutil.Refused(t, Err(ctx), nil)
	cancel()
	testutil.Refused(t, Err(ctx), context.Canceled)
	testutil.Refused(t, Err(testutil.PastDeadline()), context.DeadlineExceeded)
}
