package paper

import (
	"fmt"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/internal/enum"
)

// Kind is the kind of thing that a game waits for.
type Kind int

// The kinds of prompt, each with the method of [Game] to call.
const (
	Nothing     Kind = iota // the game is over
	ProgramMove             // Play, with a move chosen from the program's View
	HumanMove               // Play: shots, an ability or a disclosure
	Answer                  // Answer
	Questions               // AnswerQuestions
	Relocation              // Relocated
)

var kindNames = enum.Names[Kind]{Kind: "kind", Names: []string{
	"nothing", "program-move", "human-move", "answer", "questions", "relocation",
}}

// String returns the value's name, such as "human-move".
func (k Kind) String() string { return kindNames.String(k) }

// MarshalText writes the value's name.
func (k Kind) MarshalText() ([]byte, error) { return kindNames.Marshal(k) }

// UnmarshalText reads the value's name.
func (k *Kind) UnmarshalText(text []byte) error { return kindNames.Unmarshal(text, k) }

// Prompt is what a game waits for. Fields that do not apply to its Kind are zero.
type Prompt struct {
	Kind Kind           `json:"kind"`
	Turn seabattle.Turn `json:"turn"`

	// At is the cell of the shot that needs an Answer.
	At seabattle.Coord `json:"at"`
	// ReturnFire is true if the shot came from one of the program's pieces when it was hit, as a
	// submarine's dying shot does.
	ReturnFire bool `json:"returnFire,omitzero"`
	// Withhold is true if the rules keep the result of this shot secret. Answer with the result
	// Withheld, unless the shot hit a special piece.
	Withhold bool `json:"withhold,omitzero"`

	// Questions are asked by a house rule, such as a sonar or a blind salvo.
	Questions []seabattle.Question `json:"questions,omitempty"`
	// Sinkings says that the human must also name any ship that the shots sank.
	Sinkings bool `json:"sinkings,omitzero"`

	// Cells lists the ship cells that the human has disclosed. It is set for the Relocation of a
	// wounded ship.
	Cells []seabattle.Coord `json:"cells,omitempty"`
}

// String describes the prompt in English, for a log. Use [Game.Ask] for the human.
func (p Prompt) String() string {
	switch p.Kind {
	case ProgramMove:
		return fmt.Sprintf("the program to %v", p.Turn.Action)
	case HumanMove, Relocation:
		return fmt.Sprintf("the human to %v", p.Turn.Action)
	case Answer:
		return fmt.Sprintf("the answer at %v", p.At)
	case Questions:
		return "the answers to questions"
	default:
		return p.Kind.String()
	}
}

// Prompt says what the game needs next. Either player may also resign at any time.
func (g *Game) Prompt() Prompt {
	p := Prompt{Turn: g.Turn()}
	next, awaited := g.orEmpty().side.Prompt()
	switch {
	case awaited && next.Kind == seabattle.Counted:
		p.Kind = Questions
		p.Questions = append([]seabattle.Question{next.Question}, next.Later...)
		p.Sinkings = next.Sinkings
	case awaited && next.Kind == seabattle.Sank:
		p.Kind = Questions
		p.Sinkings = true
	case awaited:
		p.Kind = Answer
		p.At = next.At
		p.ReturnFire = next.Kind == seabattle.FiredBack
		p.Withhold = next.Withhold
	case p.Turn.Player == seabattle.Nobody:
		p.Kind = Nothing
	case p.Turn.Player == g.Program():
		p.Kind = ProgramMove
	case p.Turn.MovesAnyShip():
		p.Kind = Relocation
	case p.Turn.Action == seabattle.Relocate:
		p.Kind = Relocation
		p.Cells = disclosedShipCells(g.side.View().Chart())
	default:
		p.Kind = HumanMove
	}
	return p
}

func disclosedShipCells(chart *seabattle.Chart) (cells []seabattle.Coord) {
	for at := range chart.Cells(seabattle.Intact) {
		if cell := chart.At(at); cell.Disclosed && cell.Role.IsShip() {
			cells = append(cells, at)
		}
	}
	return cells
}
