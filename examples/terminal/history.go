package main

// history keeps the states that undo goes back to. A state's boards and lists are
// replaced, never changed.
type history[State any] struct {
	now     State
	earlier []State
}

func (h *history[State]) advance(next State) {
	h.earlier = append(h.earlier, h.now)
	h.now = next
}

func (h *history[State]) takeBack(c *console) error {
	last := len(h.earlier) - 1
	if last < 0 {
		return c.refusal("nothing-to-undo")
	}
	h.now = h.earlier[last]
	h.earlier = h.earlier[:last]
	return nil
}
