package literal

import (
	"slices"
	"strings"
	"unicode"

	"github.com/seabattle/seabattle/internal/textscan"
)

// What programming languages write before and after a value.

// openerIn finds the first bracket of a value on its line, or gives -1.
func openerIn(line string) int {
	const longestIntroduction = 200
	line = line[:min(len(line), longestIntroduction)]
	starts := []int{0}
	if at := strings.IndexAny(line, `="'{`); at >= 0 && line[at] == '=' {
		starts = []int{at + 1, 0}
	}
	for _, start := range starts {
		for _, take := range introductions {
			s := textscan.NewScanner(line)
			s.Take(start)
			s.Spaces()
			introduced := take(&s)
			s.Spaces()
			if introduced && s.One(openers) != "" {
				return s.Offset() - 1
			}
		}
	}
	return -1
}

// introductions each take one thing that may stand before the first bracket, and report whether it was there.
var introductions = []func(*textscan.Scanner) bool{
	takeNew,        // new int[10][10]
	takeGoArray,    // [10][10]int
	takeGoMap,      // map[string][]string
	takeCall,       // np.array(
	takeVec,        // vec!
	takeCaption,    // My board:
	takeTemplate,   // std::vector<int> v
	takeArrayMaker, // arrayOf
	takeNothing,
}

func takeName(s *textscan.Scanner) string { return s.While(textscan.IsNameChar) }

// takeNameWith takes a name that may also hold these characters.
func takeNameWith(s *textscan.Scanner, chars string) string {
	return s.While(func(r rune) bool { return textscan.IsNameChar(r) || strings.ContainsRune(chars, r) })
}

// takeSizes takes pairs of square brackets with only these characters inside, and counts them.
func takeSizes(s *textscan.Scanner, inside string) (n int) {
	for ahead := *s; ahead.One("[") != ""; n++ {
		ahead.Any(inside)
		if ahead.One("]") == "" {
			break
		}
		*s = ahead
	}
	return n
}

func takeNew(s *textscan.Scanner) bool {
	return s.Prefix("new") != "" && s.Spaces() != "" && takeName(s) != "" && takeSizes(s, "0123456789, ") > 0
}

func takeGoArray(s *textscan.Scanner) bool {
	return takeSizes(s, "0123456789.") > 0 && takeName(s) != ""
}

func takeGoMap(s *textscan.Scanner) bool {
	hasKey := s.Prefix("map[") != "" && takeName(s) != "" && s.One("]") != ""
	takeSizes(s, "")
	return hasKey && takeName(s) != ""
}

func takeCall(s *textscan.Scanner) bool { return takeNameWith(s, ".") != "" && s.One("(") != "" }

func takeVec(s *textscan.Scanner) bool { return s.Prefix("vec!") != "" }

func takeCaption(s *textscan.Scanner) bool {
	words := s.While(func(r rune) bool { return unicode.IsLetter(r) || textscan.IsDigit(r) || r == ' ' })
	return words != "" && s.One(":") != ""
}

func takeTemplate(s *textscan.Scanner) bool {
	declaration := takeNameWith(s, ":<> ")
	end := strings.LastIndexByte(declaration, '>')
	name := strings.TrimSpace(declaration[end+1:])
	return end > 0 && name != "" && !strings.ContainsAny(name, ":< ")
}

func takeArrayMaker(s *textscan.Scanner) bool { return namesArray(takeName(s)) }

func takeNothing(*textscan.Scanner) bool { return true }

func namesArray(name string) bool {
	return slices.ContainsFunc([]string{"array", "Array", "list", "List"}, func(word string) bool {
		return strings.Contains(name, word)
	})
}

// lookAhead is as much of a text as any constructor or comment needs to be known by.
func lookAhead(text string) string {
	const most = 40
	return text[:min(len(text), most)]
}

// constructorLength measures the likes of "vec!" or "intArrayOf" before the bracket of an inner array.
func constructorLength(text string) int {
	s := textscan.NewScanner(lookAhead(text))
	var found bool
	switch {
	case takeVec(&s):
		found = true
	case s.Prefix("new ") != "":
		found = takeName(&s) != "" && s.Prefix("[]") != ""
		s.Any(" ")
	default:
		found = namesArray(takeNameWith(&s, "."))
	}
	if !found || s.One(openers) == "" {
		return 0
	}
	return s.Offset() - 1
}

// mayFollowValue reports whether a text only ends the statement, with at most one more line of the program.
func mayFollowValue(text string) bool {
	s := textscan.NewScanner(text)
	s.Any(" \t\n;,)")
	if s.Prefix("dtype=") != "" && (takeNameWith(&s, `.'"<`) == "" || s.One(")") == "") {
		return false
	}
	line := strings.TrimSpace(s.Rest())
	if line == "" || line == ">>>" {
		return true
	}
	s = textscan.NewScanner(line)
	isComment := s.Prefix("//", "#") != ""
	isStatement := slices.Contains([]string{"export", "module", "return", "print", "console"}, takeName(&s))
	return (isComment || isStatement) && !strings.Contains(line, "\n")
}
