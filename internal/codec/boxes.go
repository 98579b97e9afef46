package codec

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/rule"
)

// Other programs give the shape of a box as its sides: "box_height": 3, or "box": [3, 2].
// Such names may also be of a picture's pixels, so sides count only if they tile the grid.

// boxNameOf returns what a name, closed up, says of a box's shape.
func boxNameOf(name string) ruleName {
	for _, box := range []string{"box", "block", "subgrid"} {
		switch side, isBox := strings.CutPrefix(name, box); {
		case !isBox:
		case slices.Contains([]string{"height", "h", "rows"}, side):
			return namesBoxRows
		case slices.Contains([]string{"width", "w", "cols", "columns"}, side):
			return namesBoxCols
		case slices.Contains([]string{"shape", "size", "dims"}, side):
			return namesBox
		}
	}
	return namesNoRule
}

var sideGaps = notation.SetOf("[](), xX")

// SetBoxSides takes one side of a box or both, as the key says.
func (f *Texts) SetBoxSides(key Key, text string) {
	switch key.rule {
	case namesBoxRows:
		f[BoxRows] = notation.PlainCell(text)
	case namesBoxCols:
		f[BoxCols] = notation.PlainCell(text)
	default:
		if sides := strings.FieldsFunc(strings.ReplaceAll(text, "×", "x"), sideGaps.Has); len(sides) == 2 {
			f[BoxRows], f[BoxCols] = notation.PlainCell(sides[0]), notation.PlainCell(sides[1])
		}
	}
}

func isBoxShape(text string) bool {
	_, _, err := rule.ParseBox(text)
	return err == nil
}

// boxOfSides returns the shape that the sides make in a grid, or "" if they make none.
func (f *Texts) boxOfSides(size int) string {
	if f[BoxRows]+f[BoxCols] == "" || f[Regions] != "" {
		return ""
	}
	for rows := 2; rows < size; rows++ {
		cols := size / rows
		if rows*cols == size && allowsSide(f[BoxRows], rows) && allowsSide(f[BoxCols], cols) {
			return fmt.Sprintf("%dx%d", rows, cols)
		}
	}
	return ""
}

// allowsSide reports whether a text is a length, or is missing.
func allowsSide(text string, length int) bool {
	return text == "" || text == strconv.Itoa(length)
}
