package seabattle

// The limits on rules and on input. Rules or input past a limit are refused with [ErrLimit].
const (
	MaxSide      = 64        // columns, and rows
	MaxPieces    = 1024      // in a fleet
	MaxDecks     = 64        // in a piece, and cells that a player names for an ability
	MaxNameBytes = 200       // of a name, and of the reason for a forfeit
	MaxStock     = 1000      // uses of one ability
	MaxSupply    = 1_000_000 // of each amount or cost in the rules; in play, a supply stops growing here
	MaxTextBytes = 1 << 20   // of a board as text, rules, a puzzle or a game's notation
	MaxSaveBytes = 8 << 20   // of a save, and of a view, a chart or a board as JSON
)

// These also give ErrLimit.
const (
	maxOutlines       = 256 // listed shapes in a fleet
	maxAbilities      = 64
	maxCountedClasses = 64      // in a blind salvo
	maxListedCells    = 1 << 24 // in what Board.Positions returns
)

// maxPoints bounds the points for a hit or a sinking, above and below zero. Rules past it give ErrRules.
const maxPoints = 100_000

// A hook that goes past one of these makes the game void.
const (
	maxMissedTurns = 100     // for one hit; also the turns to save supply for a shot, which gives ErrLimit
	maxQuestions   = 1 << 13 // in each list that a hook returns; one move can have several lists
	maxAskedCells  = 1 << 22 // in all the questions of a game
)
