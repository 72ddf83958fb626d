package main

import (
	"fmt"
	"net/http"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/bot"
	"github.com/seabattle/seabattle/render"
)

// A variantName is a line of the menu, and the letters to play it with.
type variantName struct {
	Preset string           `json:"preset"`
	Scheme seabattle.Scheme `json:"scheme"`
}

func (n variantName) variant(custom []*seabattle.Variant) (*seabattle.Variant, error) {
	v, err := findVariant(n.Preset, custom)
	if err == nil {
		v, err = v.WithScheme(n.Scheme)
	}
	if err != nil {
		return nil, badRequest("There is no preset %q in the scheme %q.", n.Preset, n.Scheme)
	}
	return v, nil
}

func findVariant(name string, custom []*seabattle.Variant) (*seabattle.Variant, error) {
	for _, v := range custom {
		if v.Name() == name {
			return v, nil
		}
	}
	return seabattle.Preset(name)
}

// A menu is what a new game may be.
type menu struct {
	Presets []menuPreset `json:"presets"`
	House   []menuPreset `json:"house"`
	Custom  []menuPreset `json:"custom,omitempty"`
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

func (l *lobby) showMenu(r request) error {
	language := r.reader.Language
	return r.reply(http.StatusOK, menu{
		Presets: listPresets(seabattle.Presets(), language),
		House:   listPresets(seabattle.HousePresets(), language),
		Custom:  listPresets(l.custom, language),
		Levels:  bot.Levels(),
	})
}

func listPresets(variants []*seabattle.Variant, language render.Language) (list []menuPreset) {
	for _, v := range variants {
		list = append(list, menuPreset{
			Name:    v.Name(),
			Title:   language.Preset(v.Name()),
			About:   language.About(v.Name()),
			Size:    fmt.Sprintf("%d×%d", v.Width(), v.Height()),
			Schemes: listSchemes(v),
		})
	}
	return list
}

// listSchemes leaves out those with too few letters for the board.
func listSchemes(v *seabattle.Variant) (list []menuScheme) {
	for _, scheme := range seabattle.Schemes() {
		if _, err := v.WithScheme(scheme); err == nil {
			list = append(list, menuScheme{scheme, firstLetters(scheme)})
		}
	}
	return list
}

func firstLetters(scheme seabattle.Scheme) (letters []string) {
	for col := range 10 {
		letters = append(letters, scheme.Column(col))
	}
	return letters
}
