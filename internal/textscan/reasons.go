package textscan

// Reasons yields each exact cause that a reader gives: its key, and its English
// phrase. The keys are stable, because translations are stored under them.
//
// {input}, {cells} and {class} are the error's own fields, and any other name
// in braces is one of its Args. Where a phrase has two forms, the first is for
// an {n} of 1.
func Reasons(yield func(key, phrase string) bool) {
	for _, reason := range reasons {
		if !yield(reason.key, reason.phrase) {
			return
		}
	}
}

var reasons = []struct{ key, phrase string }{
	{"too-long", tooLong},
	{"workbook", "this is a workbook or an archive, not text: save it as CSV"},
	{"utf-32", "the encoding is UTF-32: save the text as UTF-8"},
	{"zero-bytes", "the text holds zero bytes, and its encoding is not UTF-16: save it as UTF-8"},
	{"not-utf-8", "the encoding is not UTF-8: save the text as UTF-8"},
	{"utf-16-cut", "the encoding is UTF-16, but the last character is cut off"},
	{EncodingNote, "the encoding is not UTF-8, and was taken for {encoding}"},
	{TitleNote, "line {title} was taken for a title"},
	{"cell-form", "{input}: a cell is one letter and one number, such as {example}"},
	{"no-letter", "{input}: the {axis}'s letter is missing"},
	{"no-number", "{input}: the {axis}'s number is missing"},
	{"zero", "{input}: {axis}s start at 1"},
	{"huge-number", "{input}: that {axis} is off the board"},

	{"many-letters", "{input}: too many letters for a {axis}"},
	{"letter", "{input}: there is no {axis} {letter}; the {axis}s are {letters}"},
	{"letter-skipped", "{input}: this scheme skips {letter}; the {axis}s are {letters}"},
	{"alphabet", "{input}: {letter} is {typed}, and the {axis}s are {wanted}: {letters}"},
	{"letter-unsure", "{input}: " +
		"{letter} is {typed} and could mean {one} or {another}; the {axis}s are {wanted}: {letters}"},
	{"many-cells", "the list is past the limit of {n} cells"},

	{"no-board", "the text holds neither a list of pieces nor a picture"},
	{"cut-off", "the text is cut off: a bracket is never closed"},
	{"not-cell", "{input} is not a cell"},
	{"not-piece", "{input} is neither a piece nor a class of the fleet"},
	{"class-unsure", "{input} could mean \"{one}\" or \"{another}\": write the name exactly, in double quotes"},
	{"open-run", "a run has no end after its dash"},
	{"not-in-line", "{cells} share neither a row nor a column"},
	{"size", "{cells} has size {n}, not {want}"},
	{"list-unsure", "{cells} and the cells listed with it could be one piece or several: " +
		"write a run with a dash, join other cells with +, or give each piece a line"},
	{"direction", "{cells} does not run in the direction given"},
	{"way-twice", "{cells} has two directions: give one, and write a class's name in full"},
	{"past-edge", "a piece of size {n} that starts at {cells} runs off the board"},
	{"no-size", "{cells} has a direction, but no piece of the fleet is left for it"},
	{"letter-or-way", "the letter after {cells} could be a direction or part of a cell: " +
		"write the direction as a word, or the cells with no space inside"},
	{"class-or-way", "{input} could be a direction or a class's initial: write it as a word"},
	{"size-or-count", "the numbers before the cells could be sizes or could count the pieces: " +
		"write each size after its direction"},
	{"numbers-alone", "the cells are numbers alone, which leave open what comes first " +
		"and whether they count from 0: write each with its letter, such as {example}, or declare a Form"},
	{"smallest-first", "{cells} has no size, and the list seems to go from the smallest ship up: " +
		"give each piece its size or its class"},
	{"given-twice", "the piece at {cells} is given twice on its line, and the two differ"},
	{"water-or-ship", "0 could be water or a ship's number: leave the water out, and number the ships from 1"},

	{"row-count", "the picture has {n} row where {want} are needed|the picture has {n} rows where {want} are needed"},
	{"row-length", "the row has {n} cell where {want} are needed|the row has {n} cells where {want} are needed"},
	{"column-count", "the picture has {n} column where {want} are needed: " + labelAdvice +
		"|the picture has {n} columns where {want} are needed: " + labelAdvice},
	{"top-unsure", "with empty rows at its edges, the picture could start in more than one row: " + labelAdvice},
	{"column-labels", "{input} does not name the columns in the order of any scheme"},
	{"row-label", "row {n} is not labelled {want}: rows go in order from the top, and none may be left out"},
	{"row-labels", "the rows' labels must stand on the left, and go in order from the top"},
	{"long-mark", "{input} is more than one mark"},
	{"mark", "{cells}: {input} is a mark for neither ship nor water: use # and a dot"},
	{"picture-unsure", "the picture splits into ships in more than one way, first at {cells}: " + letterAdvice},
	{"tangled", "the picture is too tangled to split into pieces: " + letterAdvice},
	{"no-split", "the picture cannot be split into pieces: " + letterAdvice},
	{"moved", "a ship lost a deck at {cells} and may have moved since: use a picture from before the game"},
	{"two-grids", "the text holds two grids, and either could be the board: give one alone"},

	{"form-line", "{input} does not have the fields of the Form, which are: {fields}"},
	{"form-value", "{input} is not a value for the Form's field \"{field}\""},
	{"form-range", "{input} is off the board: {field} goes from {first} to {last}"},
	{"form-twice", "{cells} is listed twice"},
	{"form-mark", "{cells}: {input} is among neither the Form's marks for ships nor its marks for water"},
}

// The notes follow a reason, in brackets, when the error has their argument.
const (
	EncodingNote = "note-encoding"
	TitleNote    = "note-title"
)

const (
	labelAdvice  = "label the rows and columns, or mark the water with dots"
	letterAdvice = "give each piece its own letter (the initial for a special piece), or use a list"
)
