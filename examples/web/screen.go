package main

import (
	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/pick"
	"github.com/seabattle/seabattle/room"
)

// A screen is all that a page is told.
type screen struct {
	room.Screen
	Watch   string  `json:"watch"`
	Invite  string  `json:"invite,omitzero"`  // for the host to pass on
	Invited bool    `json:"invited,omitzero"` // the reader's link is good for the vacant seat
	Spent   bool    `json:"spent,omitzero"`   // or was once good for a seat
	Away    [2]bool `json:"away"`             // in the order of the sides
	Learnt  int     `json:"learnt,omitzero"`  // from how many games the expert knows the host

	Choice  *choice    `json:"choice,omitzero"` // of the task, with nothing picked yet
	Fleets  [2][]ships `json:"fleets,omitzero"`
	Weapons []weapon   `json:"weapons,omitempty"`
	Recent  []string   `json:"recent,omitempty"` // each side's last turn, newest first
}

func (m *match) screen(reader room.Reader, present presence) screen {
	reader.OpponentGone = present[m.room.SeatOf(reader.User).Other()].gone
	seen := m.room.Snapshot(reader)
	s := screen{
		Screen:  seen.Screen(),
		Watch:   m.Watch,
		Invited: seen.Can.Join && reader.User == m.Invite,
		Away:    [2]bool{present[seen.Sides[0].Seat].away, present[seen.Sides[1].Seat].away},
		Weapons: weaponsOf(seen),
		Learnt:  m.Memory.Games(),
	}
	s.Spent = !s.Seated && !s.Invited && reader.User != m.Watch
	if s.Seated && s.Sides[1].Vacant && s.Phase == room.Placing {
		s.Invite = m.Invite
	}
	if seen.Can.Play {
		s.Choice = describeChoice(pick.NewChoice(seen.View), seen.View)
	}
	if s.Phase != room.Placing {
		s.Fleets = [2][]ships{shipsOf(seen, 0), shipsOf(seen, 1)}
		s.Recent = recentTurns(seen, s.History)
	}
	return s
}

// ships is what remains of one class.
type ships struct {
	seabattle.Remaining
	Title string `json:"title"`
}

func shipsOf(seen room.Snapshot, side int) (list []ships) {
	for _, left := range seen.View.Remaining(seen.Sides[side].Player) {
		list = append(list, ships{left, seen.Wording.Language.Class(left.Class)})
	}
	return list
}

// A weapon is an ability in words. One that is used up is listed too, to keep its button.
type weapon struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	About string `json:"about,omitzero"`
}

func weaponsOf(seen room.Snapshot) (list []weapon) {
	language := seen.Wording.Language
	_, err := seabattle.Preset(seen.Variant.Name())
	isPreset := err == nil
	for _, ability := range seen.Variant.Abilities() {
		w := weapon{Name: ability.Name, Title: language.Ability(ability.Name)}
		if isPreset { // a rules file may give a known name to another ability
			w.About = language.AboutAbility(ability.Name)
		}
		list = append(list, w)
	}
	return list
}
