// Package classnames is the names of the traditional classes in each built-in
// language, for the board reader and for wording.
//
// Each table gives a class its names, parted by "|". The first is the one to
// show, and the others are also understood.
package classnames

// English returns a new table of the English names.
func English() map[string]string {
	return map[string]string{
		"torpedo boat":    "torpedo boat|boat",
		"destroyer":       "destroyer",
		"cruiser":         "cruiser",
		"battleship":      "battleship|battle ship",
		"carrier":         "carrier|aircraft carrier",
		"mine":            "mine",
		"minesweeper":     "minesweeper|sweeper",
		"submarine":       "submarine|sub|U-boat",
		"flying dutchman": "Flying Dutchman|Dutchman",
		"plane":           "plane|airplane|aeroplane",
		"other":           "special piece",
	}
}

// Russian returns a new table of the Russian names.
func Russian() map[string]string {
	return map[string]string{
		"torpedo boat":    "катер|торпедный катер|однопалубный|катера|катеру|торпедные катера",
		"destroyer":       "эсминец|эсминцы|эсминца|эсминцу",
		"cruiser":         "крейсер|крейсеры|крейсера|крейсеру",
		"battleship":      "линкор|линкоры|линкора|линкору",
		"carrier":         "авианосец|авианосцы|авианосца|авианосцу",
		"mine":            "мина|мину|мины",
		"minesweeper":     "тральщик|минный тральщик|тральщики|тральщика",
		"submarine":       "подлодка|подлодку|подводная лодка|подводную лодку|подлодки|подлодке|субмарина",
		"flying dutchman": "Летучий голландец|голландец|голландца|голландцу|летучего голландца",
		"plane":           "самолёт|самолёты|самолёта|самолёту",
		"other":           "особая фигура",
	}
}

// Greek returns a new table of the Greek names.
func Greek() map[string]string {
	return map[string]string{
		"torpedo boat":    "τορπιλάκατος|τορπιλάκατο|τορπιλάκατοι",
		"destroyer":       "αντιτορπιλικό|αντιτορπιλικά",
		"cruiser":         "καταδρομικό|καταδρομικά",
		"battleship":      "θωρηκτό|θωρηκτά",
		"carrier":         "αεροπλανοφόρο|αεροπλανοφόρα",
		"mine":            "νάρκη|νάρκες",
		"minesweeper":     "ναρκαλιευτικό|ναρκαλιευτικά",
		"submarine":       "υποβρύχιο|υποβρύχια",
		"flying dutchman": "Ιπτάμενος Ολλανδός|Ολλανδός|Ιπτάμενο Ολλανδό|Ολλανδό",
		"plane":           "αεροπλάνο|αεροπλάνα",
		"other":           "ειδικό κομμάτι",
	}
}
