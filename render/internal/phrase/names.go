package phrase

import (
	"strconv"
	"strings"

	"github.com/seabattle/seabattle/internal/plain"
)

// Class is what the language calls a class. One that it does not know keeps its name.
func (b *Book) Class(name string) string { return plain.Text(b.ClassSpellings(name)[0]) }

// ClassSpellings lists the names of a class, the one to show first. The name may
// be in any letter case.
func (b *Book) ClassSpellings(name string) []string {
	if name == "" {
		return []string{""}
	}
	if phrase, _ := b.lookup(classPrefix + name); phrase != "" {
		return strings.Split(phrase, "|")
	}
	if decks, ok := longShip(name); ok {
		return []string{b.SayCount("long-ship", decks)}
	}
	return b.classInOtherCase(name)
}

// classInOtherCase finds "Cruiser" as "cruiser". English shows such a name as it was written.
func (b *Book) classInOtherCase(name string) []string {
	lower := strings.ToLower(name)
	for _, book := range b.Chain() {
		phrase := book.OwnClass(lower)
		switch {
		case phrase == "":
		case book == &English:
			return append([]string{name}, strings.Split(phrase, "|")...)
		default:
			return strings.Split(phrase, "|")
		}
	}
	if decks, ok := longShip(lower); ok && b.Translates("long-ship") {
		return []string{b.SayCount("long-ship", decks)}
	}
	return []string{name}
}

// OwnClass is the book's own phrase for a class in any letter case, or "".
func (b *Book) OwnClass(name string) string {
	own := b.Own()
	if phrase := own[classPrefix+name]; phrase != "" {
		return phrase
	}
	return own[b.classKeys[strings.ToLower(name)]]
}

// longShip reads the name that a ship gets when no traditional class has its size.
func longShip(name string) (decks int, ok bool) {
	digits, found := strings.CutSuffix(name, "-deck ship")
	if !found {
		return 0, false
	}
	decks, err := strconv.Atoi(digits)
	return decks, err == nil && strconv.Itoa(decks) == digits
}

// Ability is what the language calls an ability. One that it does not know keeps its name.
func (b *Book) Ability(name string) string { return plain.Text(b.AbilitySpellings(name)[0]) }

// AbilitySpellings lists the names of an ability, the one to show first.
func (b *Book) AbilitySpellings(name string) []string {
	if phrase, _ := b.lookup("ability." + name); phrase != "" {
		return strings.Split(phrase, "|")
	}
	return []string{name}
}
