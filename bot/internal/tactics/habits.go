package tactics

// NoteHabits takes the weights of the positions that the odds were estimated with,
// or nil if there were none.
func (s *Survey) NoteHabits(weights []float64) {
	if weights == nil {
		return
	}
	// Dividing by the weights takes the habits out again, except for a factor in each class.
	chances := make([]float64, len(s.Classes))
	unweighted := make([]float64, len(s.Classes))
	for _, at := range s.fresh {
		if !s.byCell[at.class] {
			chances[at.class] += at.chance
			unweighted[at.class] += at.chance / weights[at.position]
		}
	}
	for i, at := range s.fresh {
		if !s.byCell[at.class] {
			withNoHabit := at.chance / weights[at.position] * chances[at.class] / unweighted[at.class]
			s.fresh[i].byHabit = at.chance - withNoHabit
		}
	}
}

// shareMovedByHabits is the share of the longer ships' chances that the habits have
// moved to other positions: 0 for a fleet that looks uniform, and at most 1.
func (s *Survey) shareMovedByHabits() float64 {
	var moved, all float64
	for _, at := range s.fresh {
		if len(at.cells) > 1 {
			moved += max(0, at.byHabit)
			all += at.chance
		}
	}
	return moved / max(all, 1e-9)
}

// addHabits adds what the opponent's habits are worth among halos. The other weights are
// for uniform fleets, where a likely cell is seldom much better than another, so they
// would make too little use of a habit.
func (s *Survey) addHabits(saved, free []float64, boats float64) {
	ifBoat := s.savedByFindingBoat(free, boats)
	for _, at := range s.fresh {
		ifFound := s.tuning.AmongHalos.Habit
		if len(at.cells) == 1 {
			ifFound = ifBoat
		}
		for _, c := range at.cells {
			saved[c] += ifFound * at.byHabit
		}
	}
}

// savedByFindingBoat is the shots that one boat less takes off the search, which
// tries n in n+1 of the free cells for n boats.
func (s *Survey) savedByFindingBoat(free []float64, boats float64) float64 {
	cells := 0.0
	for _, at := range s.fresh {
		if len(at.cells) == 1 {
			cells += free[at.cells[0]]
		}
	}
	boats = max(boats, 1)
	return cells / (boats * (boats + 1))
}
