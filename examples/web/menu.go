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

func (c choice) variant() (*seabattle.Variant, error) {
	v, err := seabattle.Preset(c.Preset)
	if err == nil {
		v, err = v.WithScheme(c.Scheme)
	}
	if err != nil {
		return nil, badRequest("There is no preset %q in the scheme %q.", c.Preset, c.Scheme)
	}
	return v, nil
}

// A menu is what a new game may be.
type menu struct {
	Presets []menuPreset `json:"presets"`
	House   []menuPreset `json:"house"`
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
	return menu{listPresets(seabattle.Presets(), language), listPresets(seabattle.HousePresets(), language), bot.Levels()}
}

func listPresets(variants []*seabattle.Variant, language render.Language) (list []menuPreset) {
	for _, v := range variants {
		preset := menuPreset{v.Name(), language.Preset(v.Name()), language.About(v.Name()), fmt.Sprintf("%d×%d", v.Width(), v.Height()), nil}
		for _, scheme := range seabattle.Schemes() {
			if scheme.Columns() >= v.Width() {
				preset.Schemes = append(preset.Schemes, menuScheme{scheme, firstLetters(scheme)})
			}
		}
		list = append(list, preset)
	}
	return list
}

func firstLetters(scheme seabattle.Scheme) (names []string) {
	for col := range 10 {
		names = append(names, scheme.Column(col))
	}
	return names
}
