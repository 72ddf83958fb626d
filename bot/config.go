package bot

import "math/rand/v2"

// Config says how a [Computer] plays. The zero Config is a Hunter.
type Config struct {
	Level Level `json:"level,omitzero"`
	// Placement is how it hides its fleet. Zero means Mixed for an Expert, and
	// Uniform for the other levels.
	Placement Placement `json:"placement,omitzero"`
	// Effort multiplies the work that an Expert spends on a move. Zero means 1.
	// It is counted in work, not in time, so a seed repeats.
	Effort int `json:"effort,omitzero"`
	// Memory is what is known of the opponent from earlier games, if anything.
	// An Expert aims by it, and the Mixed placement hides by it.
	Memory *Memory `json:"memory,omitzero"`
}

// MaxEffort is the highest Effort of a [Config]: a second or two a move on 10×10.
const MaxEffort = 1000

// Bot is [New] as a [Maker], to enter a match with.
func (c Config) Bot(rng *rand.Rand) Bot { return New(c, rng) }

func (c Config) check() error {
	switch {
	case c.Level != 0 && !levelNames.Has(c.Level):
		return errArgument("Config.Level: there is no %v", c.Level)
	case c.Placement != 0 && !placementNames.Has(c.Placement):
		return errArgument("Config.Placement: there is no %v", c.Placement)
	case c.Effort < 0 || c.Effort > MaxEffort:
		return errArgument("Config.Effort: %d is not from 0 to %d", c.Effort, MaxEffort)
	}
	return nil
}
