// Package deadline tells long computations when to stop.
package deadline

import (
	"context"
	"time"
)

// Err is ctx.Err, but it also compares the deadline with the clock. Under wasm
// no timer fires during a computation, so the context alone would not notice.
func Err(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if end, ok := ctx.Deadline(); ok && !time.Now().Before(end) {
		return context.DeadlineExceeded
	}
	return nil
}
