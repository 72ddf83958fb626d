package room

import (
	"time"

	"github.com/seabattle/seabattle"
)

// Screen is a detailed form of a snapshot, for a client that knows neither the rules nor the
// game's phrases, such as a web page. Send it as JSON. Every field named Side is an index into
// Sides.
type Screen struct {
	Phase   Phase           `json:"phase"`
	Round   int             `json:"round"`
	Title   string          `json:"title"` // the variant's title
	About   string          `json:"about"`
	Rules   seabattle.Rules `json:"rules"`
	Columns []string        `json:"columns"` // the labels, in the reader's scheme
	Rows    []string        `json:"rows"`
	Sides   [2]ScreenSeat   `json:"sides"`  // as in a Snapshot
	Seated  bool            `json:"seated"` // the reader is a player
	Can     Permissions     `json:"can"`
	Status  string          `json:"status"`
	Notice  string          `json:"notice,omitzero"`
	ToPlace []ScreenClass   `json:"dock,omitempty"` // while placing
	Task    *ScreenTask     `json:"task,omitzero"`  // on the reader's turn
	Log     []ScreenLine    `json:"log,omitempty"`  // every event, newest first

	RulesInWords []string     `json:"rulesInWords,omitempty"` // see [render.Language.Rules]
	ScoreLine    string       `json:"scoreLine,omitzero"`     // supplies, scores and turns, if the rules have them
	Latest       string       `json:"latest,omitzero"`        // all that happened since the reader's last turn began
	History      []ScreenTurn `json:"history,omitempty"`      // every turn, newest first
}

// ScreenTurn is a whole turn in words.
type ScreenTurn struct {
	Side     int    `json:"side"`     // whose turn it was, or -1
	FirstSeq int    `json:"firstSeq"` // the Seq of the turn's first move
	LastSeq  int    `json:"lastSeq"`
	Text     string `json:"text"`
}

// ScreenSeat is a [SeatInfo] on a [Screen].
type ScreenSeat struct {
	Name      string          `json:"name,omitzero"`
	Bot       string          `json:"bot,omitzero"`
	Vacant    bool            `json:"vacant,omitzero"`
	Ready     bool            `json:"ready,omitzero"`
	Rematch   bool            `json:"rematch,omitzero"` // this player offers a rematch
	Wins      int             `json:"wins"`
	Deadline  time.Time       `json:"deadline,omitzero"`
	Fleet     string          `json:"fleet"` // in words
	ShipsLeft int             `json:"afloat"`
	Cells     [][]ScreenCell  `json:"cells"`               // by row and column
	Abilities []ScreenAbility `json:"abilities,omitempty"` // those with uses left
	Supply    int             `json:"supply,omitzero"`     // the shells or energy left
	Score     int             `json:"score,omitzero"`      // if the rules keep a score
	Remaining []string        `json:"remaining,omitempty"` // its ships in words, a line for each class
}

// ScreenAbility is an ability that a side can use in place of its shots.
type ScreenAbility struct {
	Name      string `json:"name"`
	Title     string `json:"title"`
	About     string `json:"about"` // how to use it
	CellCount int    `json:"cells"` // how many cells to name
	Stock     int    `json:"stock"`
	MinCells  int    `json:"minCells,omitzero"` // if set, name from MinCells to CellCount cells
	Cost      int    `json:"cost,omitzero"`     // of each use, from the supply
	CellCost  int    `json:"cellCost,omitzero"` // of each cell named
}

// ScreenCell is a cell on a [Screen]. While placing, the cells that must stay empty around the
// pieces are marked as clear.
type ScreenCell struct {
	seabattle.Cell
	At      seabattle.Coord `json:"at"`
	Label   string          `json:"label"`            // the cell in words
	Allowed bool            `json:"allowed,omitzero"` // the reader's move may use this cell
	Latest  bool            `json:"latest,omitzero"`  // one of the latest shots at this board
}

// ScreenClass is a class of pieces to place.
type ScreenClass struct {
	Class  string         `json:"class"`
	Title  string         `json:"title"`
	Role   seabattle.Role `json:"role"`
	Size   int            `json:"size"`
	Left   int            `json:"left"`
	Shapes [][][2]int     `json:"shapes"` // as [column, row]; if empty, cells are picked one by one
}

// ScreenTask is the move that the reader must make.
type ScreenTask struct {
	Action    seabattle.Action `json:"action"`
	Seq       int              `json:"seq"`
	Side      int              `json:"side"`  // on whose board
	CellCount int              `json:"cells"` // how many cells to pick
	// MovesAnyShip is [seabattle.Turn.MovesAnyShip]. If it is set, the move has an allowed cell of
	// a ship, and then that ship's new cells. A move with no cells moves no ship.
	MovesAnyShip bool `json:"movesAnyShip,omitzero"`
}

// ScreenLine is an event in words. Only a shot has At, Result and Answer.
type ScreenLine struct {
	N       int                 `json:"n"`   // the event's number from 1, to find new events
	Seq     int                 `json:"seq"` // the move that caused the event
	Kind    seabattle.EventKind `json:"kind"`
	Text    string              `json:"text"`
	Side    int                 `json:"side"` // who did it, or -1
	At      *seabattle.Coord    `json:"at,omitzero"`
	Result  seabattle.Result    `json:"result,omitzero"`
	Answer  string              `json:"answer,omitzero"`
	Reading seabattle.Reading   `json:"reading,omitzero"`
}
