package seabattle

// The limits. Anything past one is refused with [ErrLimit].
const (
	MaxSide      = 64        // columns, and rows
	MaxPieces    = 1024      // in a fleet
	MaxDecks     = 64        // in a piece
	MaxNameBytes = 200       // of a name, and of the reason for a forfeit
	MaxStock     = 1000      // uses of one ability
	MaxSupply    = 1_000_000 // in a store, which grows no further, and as a cost
	MaxTextBytes = 1 << 20   // of a board, rules or a puzzle
	MaxSaveBytes = 8 << 20   // of a save, and of a view or a chart as JSON

	maxOutlines       = 256     // listed shapes in a fleet
	maxMissedTurns    = 100     // for one hit
	maxPoints         = 100_000 // for a hit or a sinking
	maxAbilities      = 64
	maxCountedClasses = 64      // in a blind salvo
	maxQuestions      = 1 << 13 // in one move
	maxAskedCells     = 1 << 22 // in all the questions of a game
	maxListedCells    = 1 << 24 // in what Board.Positions returns
)
