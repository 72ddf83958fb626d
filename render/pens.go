package render

import "github.com/seabattle/seabattle/internal/canvas"

// How pictures look: their colours, fonts, pens and shapes.

// square is the side of a cell, in SVG units.
const square = 24

const (
	paperColor       canvas.Color = 0xfffef8
	whiteColor       canvas.Color = 0xffffff
	rulingColor      canvas.Color = 0xc3d7ea
	sheetRulingColor canvas.Color = 0x9db8d6
	marginColor      canvas.Color = 0xeba3a3
	inkColor         canvas.Color = 0x1f3c88
	hullColor        canvas.Color = 0xd5e1f7
	wreckColor       canvas.Color = 0x59627a
	pencilColor      canvas.Color = 0x5f6b7d
	redColor         canvas.Color = 0xc62828
	amberColor       canvas.Color = 0xb45309
	markerColor      canvas.Color = 0xffe985
	heatTint         canvas.Color = 0xf9861e
	heatInkColor     canvas.Color = 0x3b2405
	landColor        canvas.Color = 0xe9d8a6
	coastColor       canvas.Color = 0x9a7b32
	violetColor      canvas.Color = 0x7b3fb3
	violetTint       canvas.Color = 0xefe3fb
	aimColor         canvas.Color = 0x0b7a6b
	aimTint          canvas.Color = 0x4fd1b5
)

// svgFonts are for the text of an SVG. An image has a font of its own.
const svgFonts = "'Segoe Print','Chalkboard SE','Trebuchet MS','DejaVu Sans',sans-serif"

var (
	titleFont   = canvas.Font{Size: 17, Color: inkColor, Bold: true}
	labelFont   = canvas.Font{Size: 13, Color: inkColor, Centered: true, Room: square}
	captionFont = canvas.Font{Size: 12, Color: pencilColor}
	countFont   = canvas.Font{Size: 14, Color: inkColor, Bold: true, Centered: true, Room: square - 4}
	salvoFont   = canvas.Font{Size: 11, Color: violetColor, Bold: true, Centered: true, Room: square - 10}
	heatFont    = canvas.Font{Size: 11, Color: heatInkColor, Centered: true, Room: square - 2}
)

// A pen is a way to draw. All that one pen draws is one path, which keeps a
// picture small and quick. Later pens draw over earlier ones.
type pen int

const (
	areaTintPen pen = iota
	markerPen
	aimTintPen
	landPen
	hillPen
	hullPen
	wreckPen
	piecePen
	withheldPen
	emptyAreaPen
	foundAreaPen
	pencilPen
	dotPen
	redPen
	vitalPen
	chalkPen
	amberPen
	aimPen
	penCount
)

// pens lists each pen's passes over its path. A hull is drawn wide in ink and
// then narrower in its fill, which leaves one outline around all its decks.
var pens = [penCount][]canvas.Style{
	areaTintPen:  {{Fill: violetColor, Fade: 0.88}},
	landPen:      {{Stroke: coastColor, Width: 10}, {Stroke: landColor, Width: 8, Fill: landColor}},
	hillPen:      {{Stroke: coastColor, Width: 1.2}},
	withheldPen:  {{Stroke: violetColor, Width: 1.2, Fill: violetTint}},
	emptyAreaPen: {{Stroke: pencilColor, Width: 1.6}},
	foundAreaPen: {{Stroke: violetColor, Width: 2.4}},
	vitalPen:     {{Stroke: redColor, Width: 1, Fill: redColor}},
	markerPen:    {{Stroke: amberColor, Width: 1, Fill: markerColor}},
	aimTintPen:   {{Fill: aimTint, Fade: 0.7}},
	hullPen:      {{Stroke: inkColor, Width: 7}, {Stroke: hullColor, Width: 4, Fill: hullColor}},
	wreckPen:     {{Stroke: wreckColor, Width: 7, Fill: wreckColor}},
	piecePen:     {{Stroke: inkColor, Width: 1.7, Fill: hullColor}},
	pencilPen:    {{Stroke: pencilColor, Width: 1}},
	dotPen:       {{Stroke: inkColor, Width: 1, Fill: inkColor}},
	redPen:       {{Stroke: redColor, Width: 2.4}},
	chalkPen:     {{Stroke: paperColor, Width: 2}},
	amberPen:     {{Stroke: amberColor, Width: 2.6}},
	aimPen:       {{Stroke: aimColor, Width: 1.3}},
}

// Shapes, as paths from the centre of a cell.
const (
	cellShape     = "m-12-12h24v24h-24z"
	swatchShape   = "m-9-9h18v18h-18z"
	deckShape     = "m-6-6h12v12h-12z"
	dotShape      = "m-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"
	waveShape     = "m-4 0q2-3 4 0t4 0"
	crossShape    = "m-5.5-5.5l11 11m0-11l-11 11"
	smallCross    = "m-3-3l6 6m0-6l-6 6"
	gapShape      = "m-9-5v-4h4m10 0h4v4m0 10v4h-4m-10 0h-4v-4"
	alarmShape    = "m0-4.5v4.5m0 4.4v.1"
	circleShape   = "m-8.5 0a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0"
	triangleShape = "m0-9.5l9.5 17h-19z"
	diamondShape  = "m0-10l10 10l-10 10l-10-10z"
	hexagonShape  = "m0-9.5l8.2 4.8v9.4l-8.2 4.8l-8.2-4.8v-9.4z"
	hillShape     = "m-6 3l4-6l3 4.5m-1-1.5l2-2.5l4 5.5"
	heartShape    = "m0 4.6c-9-6-3-12 0-6.6c3-5.4 9 .6 0 6.6z"
	sightShape    = "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0m-2 0h3.5m15 0h3.5m-11-11v4.5m0 13v4.5"
)

// Shapes that join a deck to its neighbours.
const (
	joinRight        = "m-6-6h36v12h-36z"
	joinDown         = "m-6-6h12v36h-12z"
	joinRightAndDown = "m-6-6h36v12h-24v24h-12z"
	joinBlock        = "m-6-6h36v36h-36z" // of two by two decks
	joinDownRight    = "l24 24"
	joinDownLeft     = "l-24 24"
)

type penStroke struct {
	pen   pen
	shape string
}

// strokes draws each symbol, but for the numbers that some have.
var strokes = [symbolCount][]penStroke{
	deck:               {{hullPen, deckShape}},
	disclosedDeck:      {{hullPen, deckShape}, {amberPen, alarmShape}},
	miss:               {{dotPen, dotShape}},
	knownEmpty:         {{pencilPen, waveShape}},
	hit:                {{redPen, crossShape}},
	wreck:              {{wreckPen, deckShape}, {chalkPen, crossShape}},
	lostDeck:           {{pencilPen, gapShape}, {redPen, smallCross}},
	mine:               {{piecePen, circleShape}},
	disclosedMine:      {{piecePen, circleShape}, {amberPen, alarmShape}},
	spentMine:          {{piecePen, circleShape}, {dotPen, dotShape}},
	sweeper:            {{piecePen, triangleShape}},
	spentSweeper:       {{piecePen, triangleShape}, {dotPen, "m0 2" + dotShape}},
	submarine:          {{piecePen, diamondShape}},
	disclosedSubmarine: {{piecePen, diamondShape}, {amberPen, alarmShape}},
	sunkSubmarine:      {{piecePen, diamondShape}, {redPen, smallCross}},
	otherPiece:         {{piecePen, hexagonShape}},
	spentOther:         {{piecePen, hexagonShape}, {dotPen, dotShape}},
	land:               {{landPen, deckShape}, {hillPen, hillShape}},
	vitalDeck:          {{hullPen, deckShape}, {vitalPen, heartShape}},
	withheld:           {{withheldPen, circleShape}},
	wreckedUnhitDeck:   {{wreckPen, deckShape}, {chalkPen, "m-2.5 0h5"}},
	foundArea:          {{areaTintPen, swatchShape}, {foundAreaPen, swatchShape}},
	emptyArea:          {{emptyAreaPen, gapShape}},
	latestShot:         {{markerPen, cellShape}},
	aimedAt:            {{aimTintPen, cellShape}, {aimPen, sightShape}},
}
