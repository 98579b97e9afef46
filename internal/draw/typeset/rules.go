package typeset

import (
	"slices"

	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/internal/rule"
)

// ruleGap is the space around the picture of a rule.
const ruleGap = 18

// addRules adds a picture and a sentence for each rule that the book's puzzles have.
func (s *setter) addRules() error {
	blocks := s.pageHeading(s.Words["how_to_play"])
	for _, e := range s.examples {
		entry := s.ruleEntry(e)
		if entry.height > s.textArea(1).H {
			return &FitError{"words." + e.key + "_rule", "the wording of " + e.key + "_rule does not fit on a page"}
		}
		blocks = slices.Concat(blocks, []block{entry}, space(ruleGap))
	}
	s.turnToRightHand()
	first := s.nextPage()
	s.addFlow(blocks)
	s.list(first, s.Words["how_to_play"], "")
	return nil
}

// ruleEntry sets a rule's words beside its picture. A picture of a whole row would be too
// small there, and goes under them.
func (s *setter) ruleEntry(e example) block {
	area, extent, border := s.textArea(1), e.Extent(), 1.5*s.lineWeight()
	side := min(0.4*min(area.W, area.H), 10*readingCell) // of the room for a picture
	if s.LargePrint {
		side = min(0.48*min(area.W, area.H), 9*largeReadingCell)
	}
	sentence := s.Words[e.key+"_rule"]
	for _, kind := range rule.KindsIn(e.Board) { // one at most
		sentence = s.Words.ruleOf(e.Board, kind)
	}
	column := canvas.Box{X: side + ruleGap, W: area.W - side - ruleGap}
	text := slices.Concat(
		s.lines(s.Words[e.key+"_title"], s.boldFont(bodySize+1), column.W), space(3),
		s.lines(sentence, s.font(bodySize), column.W),
	)
	room := canvas.Box{W: side, H: 1.5 * side}.Inset(border)
	if extent.W > 6 && extent.H < 2 {
		room = canvas.Box{X: column.X, Y: heightOf(text) + ruleGap/3, W: column.W, H: side}.Inset(border)
	}
	cell := min(largeReadingCell, room.W/extent.W, room.H/extent.H)
	room.H = cell * extent.H
	return block{max(room.Y+room.H+border, heightOf(text)), func(c canvas.Canvas, box canvas.Box) {
		within := func(part canvas.Box) canvas.Box {
			return canvas.Box{X: box.X + part.X, Y: box.Y + part.Y, W: part.W, H: part.H}
		}
		s.paintDiagram(c, e.Diagram, within(room))
		paintBlocks(c, within(column), text)
	}}
}
