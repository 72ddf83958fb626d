package room

import (
	"time"

	"github.com/seabattle/seabattle"
)

// Screen is a snapshot spelt out for a client that has neither the rules nor the
// words, such as a web page. Send it as JSON. Sides are numbered as in Sides.
type Screen struct {
	Phase   Phase           `json:"phase"`
	Round   int             `json:"round"`
	Title   string          `json:"title"` // of the variant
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
	FirstSeq int    `json:"firstSeq"` // its moves
	LastSeq  int    `json:"lastSeq"`
	Text     string `json:"text"`
}

// ScreenSeat is a [SeatInfo] on a [Screen].
type ScreenSeat struct {
	Name      string          `json:"name,omitzero"`
	Bot       string          `json:"bot,omitzero"`
	Vacant    bool            `json:"vacant,omitzero"`
	Ready     bool            `json:"ready,omitzero"`
	Rematch   bool            `json:"rematch,omitzero"` // it offers one
	Wins      int             `json:"wins"`
	Deadline  time.Time       `json:"deadline,omitzero"`
	Fleet     string          `json:"fleet"` // in words
	ShipsLeft int             `json:"afloat"`
	Cells     [][]ScreenCell  `json:"cells"`               // by row and column
	Abilities []ScreenAbility `json:"abilities,omitempty"` // those still in stock
	Supply    int             `json:"supply,omitzero"`     // what is left in its store
	Score     int             `json:"score,omitzero"`      // if the rules keep a score
	Remaining []string        `json:"remaining,omitempty"` // its ships in words, a line for each class
}

// ScreenAbility is an ability that a side can use in place of its shots.
type ScreenAbility struct {
	Name      string `json:"name"`
	Title     string `json:"title"`
	About     string `json:"about"` // how to use it
	CellCount int    `json:"cells"` // how many to name
	Stock     int    `json:"stock"`
	MinCells  int    `json:"minCells,omitzero"` // if set, any number from it up to CellCount may be named
	Cost      int    `json:"cost,omitzero"`     // of each use, from the supply
	CellCost  int    `json:"cellCost,omitzero"` // of each cell named
}

// ScreenCell is a cell on a [Screen]. While placing, the cells that the spacing
// keeps empty are marked as clear.
type ScreenCell struct {
	seabattle.Cell
	At      seabattle.Coord `json:"at"`
	Label   string          `json:"label"`            // the cell in words
	Allowed bool            `json:"allowed,omitzero"` // the task may use it
	Latest  bool            `json:"latest,omitzero"`  // the last shots at this board fell on it
}

// ScreenClass is a class of pieces to place.
type ScreenClass struct {
	Class  string         `json:"class"`
	Title  string         `json:"title"`
	Role   seabattle.Role `json:"role"`
	Size   int            `json:"size"`
	Left   int            `json:"left"`
	Shapes [][][2]int     `json:"shapes"` // as columns and rows; with none, the cells are picked one by one
}

// ScreenTask is the move that the reader owes.
type ScreenTask struct {
	Action    seabattle.Action `json:"action"`
	Seq       int              `json:"seq"`
	Side      int              `json:"side"`  // on whose board
	CellCount int              `json:"cells"` // how many
	// MovesAnyShip is [seabattle.Turn.MovesAnyShip]. The move's cells are an allowed
	// cell and then that ship's new cells, or none at all.
	MovesAnyShip bool `json:"movesAnyShip,omitzero"`
}

// ScreenLine is an event in words. Only a shot has At, Result and Answer.
type ScreenLine struct {
	N       int                 `json:"n"`   // from 1, so that a client can tell what is new
	Seq     int                 `json:"seq"` // the move that brought it about
	Kind    seabattle.EventKind `json:"kind"`
	Text    string              `json:"text"`
	Side    int                 `json:"side"` // who did it, or -1
	At      *seabattle.Coord    `json:"at,omitzero"`
	Result  seabattle.Result    `json:"result,omitzero"`
	Answer  string              `json:"answer,omitzero"`
	Reading seabattle.Reading   `json:"reading,omitzero"`
}
