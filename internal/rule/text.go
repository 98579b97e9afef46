package rule

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
)

// Text is rules as people write them, in files, flags and requests alike. Each
// part is empty if it is ordinary.
type Text struct {
	Box     string // "2x3"
	Regions string // a label for each cell: characters, or words that are set apart
	Extras  string // "diagonal,antiking"
	Clues   string // tags with spaces between them: "cage=3:r1c1,r1c2 odd=r5c5"
}

// TextOf writes the rules of a board, or of none.
func TextOf(b *board.Board) (t Text) {
	if b == nil || b.Size() == 0 {
		return t
	}
	switch rows, cols := b.Box(); {
	case rows == 0:
		t.Regions = LayoutText(b.Regions())
	case !hasOrdinaryBoxes(b):
		t.Box = fmt.Sprintf("%dx%d", rows, cols)
	}
	t.Extras = strings.Join(b.Extras(), ",")
	var tags []string
	for _, c := range b.Clues() {
		tags = append(tags, SpecOf(b, c).String())
	}
	t.Clues = strings.Join(tags, " ")
	return t
}

// LayoutText writes a letter for each cell's region, of which there are at most 26.
func LayoutText(regions []int) string {
	labels := make([]byte, len(regions))
	for cell, region := range regions {
		labels[cell] = byte('A' + region)
	}
	return string(labels)
}

// Compile returns the board of a size that has the rules.
func (t Text) Compile(size int) (*board.Board, error) {
	specs, err := t.Parse(size)
	if err != nil {
		return nil, err
	}
	return Compile(size, specs)
}

// Size returns the size that the boxes or regions come nearest to, or 0 without any.
func (t Text) Size() int {
	if t.Regions != "" {
		size, _ := board.SizeOf(len(splitLabels(t.Regions)) + board.MinSize)
		return size
	}
	rows, cols, _ := ParseBox(t.Box)
	return rows * cols
}

// Parse reads the rules for a size. Only the regions are held to it yet.
func (t Text) Parse(size int) (specs []Spec, err error) {
	if t.Box != "" {
		rows, cols, err := ParseBox(t.Box)
		if err != nil {
			return nil, err
		}
		specs = append(specs, Boxes(rows, cols))
	}
	if t.Regions != "" {
		labels, err := ParseLayout(t.Regions, size)
		if err != nil {
			return nil, err
		}
		specs = append(specs, Regions(labels))
	}
	for _, name := range strings.FieldsFunc(t.Extras, isGap) {
		if slices.Contains([]string{"classic", "standard", "normal", "none"}, strings.ToLower(name)) {
			continue
		}
		extra, err := ParseExtra(name)
		if err != nil {
			return nil, err
		}
		specs = append(specs, extra)
	}
	for tag := range strings.FieldsSeq(CloseUp(t.Clues)) {
		clue, err := ParseTag(tag)
		if err != nil {
			return nil, err
		}
		specs = append(specs, clue)
	}
	return specs, nil
}

func isGap(r rune) bool { return strings.ContainsRune(" \t\r\n,;|/!+\"'[](){}", r) }

// ParseBox reads the shape of a box: "2x3".
func ParseBox(text string) (rows, cols int, err error) {
	first, second, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	rows, _ = strconv.Atoi(strings.TrimSpace(first))
	cols, _ = strconv.Atoi(strings.TrimSpace(second))
	if min(rows, cols) < 1 || max(rows, cols) > board.MaxSize {
		return 0, 0, fmt.Errorf("%.24q is not a box shape such as 2x3", text)
	}
	return rows, cols, nil
}

// ParseLayout reads a label for each cell.
func ParseLayout(text string, size int) ([]int, error) {
	cells := splitLabels(text)
	if len(cells) != size*size {
		return nil, fmt.Errorf("the jigsaw layout has %s, and the puzzle has %d", countCells(len(cells)), size*size)
	}
	names := slices.Compact(slices.Sorted(slices.Values(cells)))
	labels, counts := make([]int, len(cells)), make([]int, len(names))
	for cell, name := range cells {
		labels[cell], _ = slices.BinarySearch(names, name)
		counts[labels[cell]]++
	}
	const mostFaults = 4
	var faults []string
	for label, count := range counts {
		if count != size && len(faults) < mostFaults {
			faults = append(faults, fmt.Sprintf("region %.24q has %s", names[label], countCells(count)))
		}
	}
	if faults != nil {
		return nil, fmt.Errorf("jigsaw %s; each needs %d", strings.Join(faults, " and "), size)
	}
	return labels, nil
}

// splitLabels takes short words for labels, and longer ones for rows of labels. If
// that makes no grid, it tries each character, which allows any label.
func splitLabels(text string) []string {
	isSquare := func(labels []string) bool {
		_, ok := board.SizeOf(len(labels))
		return ok
	}
	words := strings.FieldsFunc(text, isGap)
	if !slices.ContainsFunc(words, func(word string) bool { return len(word) > 2 }) && isSquare(words) {
		return words
	}
	labels := strings.Split(strings.Join(words, ""), "")
	if all := strings.Split(strings.Join(strings.Fields(text), ""), ""); !isSquare(labels) && isSquare(all) {
		return all
	}
	return labels
}

func countCells(n int) string {
	if n == 1 {
		return "1 cell"
	}
	return fmt.Sprintf("%d cells", n)
}
