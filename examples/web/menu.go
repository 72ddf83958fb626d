package main

import (
	"fmt"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/render"
)

// A choice names a variant.
type choice struct {
	Preset string           `json:"preset"`
	Scheme seabattle.Scheme `json:"scheme"`
}

// variants has every preset in every scheme wide enough for it. Games share them.
var variants = func() map[choice]*seabattle.Variant {
	all := map[choice]*seabattle.Variant{}
	for _, preset := range seabattle.Presets() {
		for _, scheme := range seabattle.Schemes() {
			if v, err := preset.WithScheme(scheme); err == nil {
				all[choice{preset.Name(), scheme}] = v
			}
		}
	}
	return all
}()

func (c choice) check() error {
	if variants[c] == nil {
		return badRequest("There is no preset %q in the scheme %q.", c.Preset, c.Scheme)
	}
	return nil
}

// A menu is what a new game may be.
type menu struct {
	Presets []menuPreset `json:"presets"`
	Levels  []bot.Level  `json:"levels"`
}

type menuPreset struct {
	Name    string       `json:"name"`
	Title   string       `json:"title"`
	About   string       `json:"about"`
	Size    string       `json:"size"`
	Schemes []menuScheme `json:"schemes"`
}

type menuScheme struct {
	Name    seabattle.Scheme `json:"name"`
	Letters []string         `json:"letters"`
}

func newMenu(language render.Language) menu {
	m := menu{Levels: bot.Levels()}
	for _, v := range seabattle.Presets() {
		name := v.Name()
		preset := menuPreset{Name: name, Title: language.Preset(name), About: language.About(name), Size: fmt.Sprintf("%d×%d", v.Width(), v.Height())}
		for _, scheme := range seabattle.Schemes() {
			if variants[choice{name, scheme}] != nil {
				preset.Schemes = append(preset.Schemes, menuScheme{scheme, letters(scheme, 10)})
			}
		}
		m.Presets = append(m.Presets, preset)
	}
	return m
}

func letters(scheme seabattle.Scheme, columns int) []string {
	names := make([]string, columns)
	for col := range names {
		names[col] = scheme.Column(col)
	}
	return names
}
