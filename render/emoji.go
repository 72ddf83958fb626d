package render

import (
	"slices"
	"strconv"
	"strings"
)

// Emoji are all of one width in any font, so a grid of nothing else lines up.

const (
	emojiSpace = "▫️"
	keycap     = "\ufe0f\u20e3" // after a digit
	// A letter is half of a flag. A zero-width space after it keeps two from joining.
	flagLetterA, flagBreak = '🇦', "\u200b"
)

// emojiLines draws a grid with its labels.
func (p *panel) emojiLines() []string {
	columns, columnKey := emojiLabels(p.columns)
	rows, rowKey := emojiLabels(p.rows)
	var lines []string
	for i := range columns[0] {
		line := strings.Repeat(emojiSpace, len(rows[0]))
		for _, label := range columns {
			line += label[i]
		}
		lines = append(lines, line)
	}
	for row, cells := range p.labels(Emoji) {
		lines = append(lines, strings.Join(slices.Concat(rows[row], cells), ""))
	}
	if key := columnKey + rowKey; key != "" {
		lines = append(lines, key)
	}
	return lines
}

// emojiLabels spells each label in the same number of emoji. If the labels
// cannot be spelled so, it numbers them, and gives a key to the numbers.
func emojiLabels(labels []string) (spelled [][]string, key string) {
	if !isASCII(labels...) {
		var pairs []string
		for i, label := range labels {
			pairs = append(pairs, strconv.Itoa(i+1)+"="+label)
		}
		key = strings.Join(pairs, " ")
		labels = numbered(len(labels))
	}
	length := 1
	if len(labels) > 10 {
		length = len(labels[len(labels)-1])
	}
	for _, label := range labels {
		spelled = append(spelled, spellInEmoji(label, length))
	}
	return spelled, key
}

// spellInEmoji spells a label in so many emoji. Only "10" may be longer than that: it has an emoji of its own.
func spellInEmoji(label string, length int) []string {
	if len(label) > length {
		return []string{numberEmoji(10)}
	}
	emoji := slices.Repeat([]string{emojiSpace}, length-len(label))
	for _, r := range label {
		emoji = append(emoji, emojiOf(r))
	}
	return emoji
}

// emojiOf takes a digit or a Latin capital.
func emojiOf(r rune) string {
	if r >= '0' && r <= '9' {
		return string(r) + keycap
	}
	return string(flagLetterA+r-'A') + flagBreak
}

// numberEmoji is one emoji, so past ten it says only that there is a number.
func numberEmoji(n int) string {
	switch {
	case n < 10:
		return emojiOf('0' + rune(n))
	case n == 10:
		return "🔟"
	}
	return "🔢"
}

// heatEmoji takes a chance as a share of the highest.
func heatEmoji(share float64) string {
	switch {
	case share > 0.95:
		return "🟥"
	case share > 0.8:
		return "🟧"
	case share > 0.5:
		return "🟨"
	}
	return "🟩"
}
