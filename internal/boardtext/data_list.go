package boardtext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/seabattle/seabattle/internal/boardtext/literal"
	"github.com/seabattle/seabattle/internal/fold"
	"github.com/seabattle/seabattle/internal/textscan"
)

// Writing a program's maps and arrays as the lines of a list.

// dataList is the lines written so far.
type dataList struct {
	*Rules
	*lexicon
	lines []textscan.Line
	zeros []textscan.Line // the cells to which a map gives the number 0
}

// readDataList takes 0 for water, or for a ship's number if its cells make one more piece.
func (r reader) readDataList(list *dataList) reading {
	asWater := r.readLines(list.lines)
	if asWater.err != nil || len(list.zeros) == 0 || len(list.zeros) > r.longest() {
		return asWater
	}
	asShip := r.readList(slices.Concat(list.zeros, list.lines))
	if asShip.err != nil || len(asShip.Pieces) != len(asWater.Pieces)+1 {
		return asWater
	}
	return r.either(asWater, asShip, textscan.Refuse(list.zeros[0].Number, "water-or-ship"))
}

// listIn writes a value as a list of pieces, or gives nil if the text is better read as it stands.
func (r reader) listIn(v *literal.Value) *dataList {
	if !holdsMaps(v) && (v.Named || v.IsFlat()) {
		return nil
	}
	w := &dataList{Rules: r.Rules, lexicon: r.words()}
	w.write(v, "")
	isBoard := slices.ContainsFunc(v.Items, func(item *literal.Value) bool { return item.Key == "pieces" })
	if len(w.lines)+len(w.zeros) == 0 && !isBoard {
		return nil
	}
	return w
}

func pieceLine(number int, class, text string) textscan.Line {
	if class != "" {
		text = strconv.Quote(class) + ": " + text
	}
	return textscan.LineOf(number, text)
}

func (w *dataList) add(line int, class, text string) {
	w.lines = append(w.lines, pieceLine(line, class, text))
}

// write adds the pieces in a value, which stands under the name of a class or under none.
func (w *dataList) write(v *literal.Value, class string) {
	if !v.Brackets || v.IsFlat() {
		if text := strings.Join(scalars(v), ", "); text != "" {
			w.add(v.Line, class, text)
		}
		return
	}
	if rec := w.recordIn(v); rec != nil {
		w.writeRecord(v, rec, class)
		return
	}
	// Among directions D is down, and among other letters it is a ship's mark.
	allDirections := !slices.ContainsFunc(v.Items, func(item *literal.Value) bool {
		_, isDirection := w.directions[fold.Lower(item.Text)]
		return !isDirection
	})
	for _, item := range v.Items {
		w.writeItem(item, class, allDirections)
	}
}

// containers are keys that name no class.
var containers = []string{"fleet", "board", "pieces", "layout", "placement", "placements"}

// writeItem adds one item of a map or an array, by what its key is.
func (w *dataList) writeItem(item *literal.Value, class string, allDirections bool) {
	key := fold.Plain(item.Key)
	isCellKey := cellAt(key) == key && !item.Brackets
	switch {
	case item.Key == "rules":
	case key == "":
		w.write(item, class)
	case w.knows(item.Key):
		w.write(item, item.Key)
	case slices.Contains(containers, fold.Key(key)):
		w.write(item, class)
	case isCellKey && class != "": // the value tells something else, such as a hit
		w.add(item.Line, class, key)
	case isCellKey:
		w.writeCell(item, allDirections)
	case holdsMaps(item) && w.recordIn(item) == nil:
		w.write(item, class)
	case textscan.IsDigits(key) && count(scalars(item), areCellsAlone) == len(scalars(item)):
		w.write(item, cmp.Or(class, "ship "+key))
	case slices.ContainsFunc(scalars(item), hasPlainCell): // the unknown class will be refused
		w.write(item, item.Key)
	}
}

func holdsMaps(v *literal.Value) bool {
	return v.IsMap() || slices.ContainsFunc(v.Items, (*literal.Value).IsMap)
}

// areCellsAlone reports whether a text is cells or runs with no direction, so
// that a number beside them cannot be a size that matters.
func areCellsAlone(text string) bool {
	s := textscan.NewScanner(text)
	for isShortWord(s.Letters()) && s.Digits() != "" {
		if s.Done() {
			return true
		}
		s.While(isPunctuation)
	}
	return false
}

// writeCell adds an entry of a map from cells to classes, to ships' numbers or to marks.
func (w *dataList) writeCell(v *literal.Value, allDirections bool) {
	switch mark := fold.Mark(v.Text); {
	case mark != "" && w.knows(v.Text):
		w.add(v.Line, v.Text, v.Key)
	case mark == "0":
		w.zeros = append(w.zeros, pieceLine(v.Line, "ship 0", v.Key))
	case meansWater(mark):
	case textscan.IsDigits(mark):
		w.add(v.Line, "ship "+mark, v.Key)
	case isOneOf(mark, deckMarks) || mark == "true":
		w.add(v.Line, "ship", v.Key)
	case !allDirections && length(mark) == 1:
		w.add(v.Line, w.classOfMark(mark), v.Key)
	default:
		w.add(v.Line, v.Text, v.Key)
	}
}

// classOfMark names the one class that has the initial, or else some ship of its own.
func (w *dataList) classOfMark(mark string) string {
	classes := slices.DeleteFunc(w.fleet(), func(c *Class) bool { return !strings.HasPrefix(fold.Mark(c.Name), mark) })
	if len(classes) == 1 {
		return classes[0].Name
	}
	letter, _ := utf8.DecodeRuneInString(mark)
	return "ship " + strconv.Itoa(int(letter))
}
