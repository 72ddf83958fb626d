package paper

import "github.com/seabattle/seabattle"

// A bare answer is enough, except where a score or a salvo goes by the class that was said aloud.

// needsClass reports whether the game would go wrong if an answer with this result named no class.
func needsClass(rules seabattle.Rules, result seabattle.Result) bool {
	points, isBuiltIn := rules.Scoring.(seabattle.Points)
	customScore := rules.Scoring != nil && !isBuiltIn
	hitsByClass := customScore || len(points.HitByClass) > 0
	_, salvoByClass := rules.Turns.(seabattle.SalvoByClass)
	sinkingsByClass := hitsByClass || salvoByClass || len(points.SunkByClass) > 0
	switch result {
	case seabattle.Hit:
		return hitsByClass && rules.Answers == seabattle.NameHits
	case seabattle.Sunk:
		return sinkingsByClass && rules.Answers != seabattle.SunkOnly
	default:
		return false
	}
}

// withClass adds a class that the answer needs and lacks. If the chart does not
// show it, the human must say it.
func (g *Game) withClass(s seabattle.Shot) (seabattle.Shot, error) {
	prompt := g.Prompt()
	isAwaited := prompt.Kind == Answer && prompt.At == s.At && !prompt.Withhold
	if s.Class != "" || !isAwaited || !needsClass(g.Variant().Rules(), s.Result) {
		return s, nil
	}
	chart := g.side.View().Chart()
	for e := range g.side.Pending().Events() {
		if e.Owner() != g.Human() {
			continue
		}
		if err := chart.NoteEvent(e); err != nil {
			return s, err
		}
	}
	if err := chart.Note(s); err != nil {
		return s, err
	}
	s.Class = chart.At(s.At).Class
	if s.Class == "" {
		at := g.Variant().Scheme().Format(s.At)
		err := refuse(seabattle.ErrIncomplete, "the answer at %s must name the ship: these rules go by class", at)
		err.Cells = []seabattle.Coord{s.At}
		err.Reason = "want-ship"
		return s, err
	}
	return s, nil
}
