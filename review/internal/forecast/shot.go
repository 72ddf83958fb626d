package forecast

import (
	"context"
	"slices"

	"github.com/seabattle/seabattle"
	"github.com/seabattle/seabattle/odds"
)

// negligible is a chance that only rounding keeps from zero.
const negligible = 1e-9

// answer is one that a shot may get.
type answer struct {
	shot   seabattle.Shot
	chance float64
}

// answers lists what a shot may be told, where the variant has no answer rule.
func (f *Forecaster) answers(chart *seabattle.Chart, heat odds.Heat, at seabattle.Coord) []answer {
	fired := f.fired(chart)
	all := []answer{{shot: seabattle.Shot{At: at, Result: seabattle.Miss}, chance: 1}}
	for i, chance := range heat.PositionChances() {
		if chance == 0 || !slices.Contains(f.positions[i].cells, at) {
			continue
		}
		shot := f.hit(&f.positions[i], at, fired)
		same := slices.IndexFunc(all, func(a answer) bool { return sameAnswer(a.shot, shot) })
		if same < 0 {
			same = len(all)
			all = append(all, answer{shot: shot})
		}
		all[same].chance += chance
		all[0].chance -= chance
	}
	return slices.DeleteFunc(all, func(a answer) bool { return a.chance < negligible })
}

// hit is the answer to a shot that meets a piece. The tests hold it to the referee's.
func (f *Forecaster) hit(p *position, at seabattle.Coord, fired []bool) seabattle.Shot {
	shot := seabattle.Shot{At: at, Result: seabattle.Hit}
	isLastTarget := slices.Contains(p.targets, f.index(at)) && countFired(p.targets, fired) == len(p.targets)-1
	switch {
	case !p.class.Role.IsShip():
		shot.Result = seabattle.Triggered
	case isLastTarget:
		shot.Result = seabattle.Sunk
	}
	answers := f.variant.Answers()
	namesWreck := shot.Result == seabattle.Sunk && answers != seabattle.SunkOnly
	if namesWreck || answers == seabattle.NameHits || p.class.Special() {
		shot.Class = p.class.Name
	}
	if namesWreck && answers == seabattle.ShowSunk {
		shot.Wreck = p.cells
	}
	return shot
}

func sameAnswer(a, b seabattle.Shot) bool {
	return a.Result == b.Result && a.Class == b.Class && slices.Equal(a.Wreck, b.Wreck)
}

// shotOutlook is the outlook of a single shot, by the chances of its answers.
func (f *Forecaster) shotOutlook(ctx context.Context, chart *seabattle.Chart, at seabattle.Coord) (Outlook, error) {
	heat, err := f.Chances(ctx, chart)
	if err != nil {
		return Outlook{}, err
	}
	var outlook Outlook
	for _, a := range f.answers(chart, heat, at) {
		after := chart.Clone()
		if err := after.Note(a.shot); err != nil {
			return Outlook{}, err
		}
		needed, err := f.needed(ctx, after)
		if err != nil {
			return Outlook{}, err
		}
		outlook.Needed.Add(a.chance, needed)
	}
	return outlook, nil
}
