package grid

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
)

// usualSizes are those that a grid is taken to have when its width does not say.
var usualSizes = []int{4, 6, 9, 12, 16, 25}

// block is the lines of one grid, as far as they have been read.
type block struct {
	all  []*Row // with the hollow ones
	rows []*Row // those that count

	style   style
	width   int // of most rows, in that style
	size    int
	leading int // the hollow rows that count before the first solid one

	hasLeftLabels, hasRightLabels bool
}

// gather reads rows until they make a grid or something else comes.
func (r Decoder) gather() *block {
	b := new(block)
	for !b.isComplete() && len(b.all) < 4*board.MaxSize {
		w := r.nextRow(b)
		if w == nil {
			break
		}
		b.all = append(b.all, w)
		b.review()
	}
	return b
}

// nextRow passes over borders and comments, and returns a row that may be a block's, or nil.
func (r Decoder) nextRow(b *block) *Row {
	for gap := 0; ; {
		l, err := r.NextLine()
		if err != nil || l.Raw == source.SheetBreak {
			return nil // an error will be met again
		}
		if l.Text == "" && r.spaces.losesRow(b) {
			l.Text = "........."
		}
		w, text := r.SplitRow(l), strings.TrimSpace(l.Text)
		switch {
		case notation.IsComment(text):
		case w.IsRow() || b.resembles(w):
			w.skipped, w.end = gap, r.Source.Mark()
			return w
		case !notation.BorderChars.Spans(text):
			return nil
		}
		gap += 1 + notation.OneIf(text == "") // a blank line parts more than a border does
	}
}

// resembles reports whether a line that looks wrong is still one of the rows.
func (b *block) resembles(w *Row) bool {
	cells := w.cells[b.style]
	if len(b.rows) == 0 || notation.IsBorder(w.Text) || notation.CellChars.Count(w.Text) == 0 && len(cells) != b.width {
		return false
	}
	if b.style == delimited { // a title has its row's commas too
		return len(cells) == b.width && slices.ContainsFunc(cells, notation.IsNumber)
	}
	return len(cells) == b.width && (b.style != packed || !strings.Contains(strings.TrimSpace(w.Text), " ")) ||
		len(cells) > 0 && len(cells) < board.MinSize && notation.CellChars.Spans(strings.Join(cells, ""))
}

// review works out the block's style and size from the rows that it has.
func (b *block) review() {
	b.vote()
	b.rows, b.leading = b.rows[:0], 0
	gap := 0
	for _, w := range b.all {
		gap += w.skipped
		if w.isHollow && !b.admits(w) {
			gap++
			continue
		}
		w.gap, gap = gap, 0
		b.rows = append(b.rows, w)
		if w.isHollow && b.leading == len(b.rows)-1 {
			b.leading++
		}
	}
	b.findLabels()
	b.size = b.innerWidth()
	if b.hasMargins() {
		b.size = b.sizeOfContent()
	}
}

// vote picks the style and the width on which most rows agree.
func (b *block) vote() {
	best := 0
	b.width = 0
	for s := range styleCount {
		var votes [maxSheetWidth + 1]uint8
		for _, w := range b.all {
			if w.isHollow || !w.fits[s] {
				continue
			}
			width := len(w.cells[s])
			votes[width] += 2
			if score := int(votes[width]) + notation.OneIf(slices.Contains(usualSizes, width)); score > best {
				best, b.style, b.width = score, s, width
			}
		}
	}
}

// admits reports whether a hollow line is an empty row.
func (b *block) admits(hollow *Row) bool {
	cells := hollow.cells[b.style]
	isMixed := slices.ContainsFunc(cells, func(c string) bool { return c != cells[0] })
	if len(cells) != b.width || b.width == 0 || isMixed {
		return false
	}
	return slices.ContainsFunc(b.all, func(w *Row) bool {
		used := w.cells[b.style]
		if cells[0] == "" && hasExplicitBlank(used) {
			return false // the empty fields are a margin
		}
		return !w.isHollow && slices.Contains(used, cells[0])
	})
}

func hasExplicitBlank(cells []string) bool {
	return len(slices.DeleteFunc(slices.Clone(cells), func(c string) bool { return c != "0" && c != "." })) > 2
}

// column returns the cells of a column, counted from the right if negative.
func (b *block) column(at int) []string {
	cells := make([]string, 0, len(b.rows))
	for _, w := range b.rows[b.leading:] {
		if row := w.cells[b.style]; len(row) > 0 && !w.isHollow {
			cells = append(cells, row[(at+len(row))%len(row)])
		}
	}
	return cells
}

// findLabels finds columns that count the rows. Digits may be cells that happen to
// count up, so they are labels only if the grid would be too wide with them.
func (b *block) findLabels() {
	left, isUsual := b.column(0), slices.Contains(usualSizes, b.width)
	if len(left) < 2 || !notation.IsSequence(left) {
		b.hasLeftLabels, b.hasRightLabels = false, false
		return
	}
	b.hasRightLabels = !isUsual && slices.Equal(left, b.column(-1))
	size := b.width - 1 - notation.OneIf(b.hasRightLabels)
	isTooWide := !isUsual && (slices.Contains(usualSizes, size) || b.style == delimited)
	isLettered := size == 8 && !notation.IsNumber(left[0]) && slices.ContainsFunc(b.column(1), notation.IsNumber)
	b.hasLeftLabels = isTooWide || isLettered
	b.hasRightLabels = b.hasRightLabels && b.hasLeftLabels
}

// cellsOf returns the cells of a row, without its labels.
func (b *block) cellsOf(w *Row) []string {
	cells := w.cells[b.style]
	if len(cells) == 0 || !w.fits[b.style] && len(cells) != b.width && b.style != delimited {
		cells = w.cells[packed]
	}
	if b.hasLeftLabels && len(cells) > 0 {
		cells = cells[1:]
	}
	if b.hasRightLabels && len(cells) > 0 {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// innerWidth returns the width of the rows without their labels.
func (b *block) innerWidth() int {
	return b.width - notation.OneIf(b.hasLeftLabels) - notation.OneIf(b.hasRightLabels)
}

// hasMargins reports whether the block is a sheet that is wider than its grid.
func (b *block) hasMargins() bool {
	if b.style != delimited || b.size <= 9 && slices.Contains(usualSizes, b.size) {
		return false
	}
	first, last, _ := b.content()
	return last-first+1 < b.size
}

// content returns the first and last columns in use, and the highest digit. Up to two
// digits that are too high for those columns are slips, and do not count.
func (b *block) content() (first, last, highest int) {
	const mostSlips = 2
	var counts [board.MaxSize + 1]int
	first = b.width
	for _, w := range b.rows {
		for col, cell := range b.cellsOf(w) {
			if cell != "" {
				first, last = min(first, col), max(last, col)
				number := notation.Decimal.DigitOfCell(cell, board.MaxSize)
				counts[max(number, notation.Alphabet{}.DigitOfCell(cell, board.MaxSize))]++
			}
		}
	}
	span := last - first + 1
	mayBeSlip := func(digit int) bool { return digit > 9 || digit > span && span == b.solid() }
	highest = board.MaxSize
	for slips := counts[highest]; highest > 0 && (counts[highest] == 0 || slips <= mostSlips && mayBeSlip(highest)); {
		highest--
		slips += counts[highest]
	}
	return first, last, highest
}

// sizeOfContent returns the least size that holds what a sheet has.
func (b *block) sizeOfContent() int {
	first, last, highest := b.content()
	for _, size := range []int{4, 6, 8, 9, 12, 16, 25} {
		// Where a sheet has room for it, a grid without a 9 is still likelier 9×9 than 8×8.
		isLikely := size != 8 || b.size == 8 || b.solid() == 8 && last-first == 7
		if size >= max(last-first+1, highest) && size <= b.size && isLikely {
			return size
		}
	}
	return b.size
}

// solid returns the number of rows from the first that is not hollow to the last.
func (b *block) solid() int {
	end := len(b.rows)
	for end > b.leading && b.rows[end-1].isHollow {
		end--
	}
	return end - b.leading
}

// isComplete reports whether enough has been read to know where the grid ends.
func (b *block) isComplete() bool {
	if b.width == 0 {
		return false
	}
	if b.style == delimited && b.size < min(b.width-1, 9) {
		// A few rows of a large grid can look like a small one.
		return len(b.rows)-b.leading >= min(b.width, 9)
	}
	if b.style == framed || b.style == aligned {
		return len(b.rows) >= b.size
	}
	return len(b.rows)-b.leading >= b.size
}
