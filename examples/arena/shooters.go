package main

import "github.com/seabattle/seabattle/bot"

// shooter is a way to aim. To measure a bot of your own, add it to shooters.
type shooter struct {
	name string
	// maker is given the placement and the effort to use.
	maker func(bot.Config) bot.Maker
}

func (s shooter) String() string { return s.name }

func shooters() []shooter {
	var all []shooter
	for _, level := range bot.Levels() {
		all = append(all, levelShooter(level))
	}
	return append(all, shooter{"likeliest", newLikeliest})
}

func levelShooter(level bot.Level) shooter {
	return shooter{level.String(), func(config bot.Config) bot.Maker {
		config.Level = level
		return config.Bot
	}}
}
