package main

import . "github.com/sudoku/sudoku/internal/_asm/simd"

// surveyBoxes copies nodes from the stack to Parent, and writes a layout.Survey of each box.
func surveyBoxes(w Ref, from Mem) {
	surveys := surveysOf(w).Cursor()
	copyToParent(w, from, func(cell func(place int) Vec) {
		survey := surveys.At(0)
		var cols [3]triadSurvey
		for line := range 3 {
			var row triadSurvey
			for col := range cols {
				place := 3*line + col
				digits := cell(place)
				key := fewnessOf(digits)
				Store(key, survey.Field("Fewness").At(place))
				isPair := Equal(key, Every(2*point*int(halfFewness[2])))
				own := triadSurvey{open: Least(key, Every(2*point)), paired: And(digits, isPair)}
				row.include(own)
				cols[col].include(own)
			}
			row.store(survey.Field("Rows").At(line))
		}
		for line, col := range cols {
			col.store(survey.Field("Cols").At(line))
		}
		surveys.Advance(1)
	})
}

// copyToParent loops over the boxes of nodes in the stack. Its body must ask once for each cell.
func copyToParent(w Ref, from Mem, body func(cell func(place int) Vec)) {
	parent := w.Field("Parent").Cursor()
	Repeat(9, func() {
		body(func(place int) Vec {
			cell := Load(from.Offset(place * stackRow))
			Store(cell, parent.At(place))
			return cell
		})
		Advance(from.Base, 9*stackRow)
		parent.Advance(9)
	})
}

// triadSurvey is a layout.TriadSurvey in registers.
type triadSurvey struct{ open, paired Vec }

func (t *triadSurvey) include(cell triadSurvey) {
	if t.open != nil {
		cell = triadSurvey{Add(t.open, cell.open), Or(t.paired, cell.paired)}
	}
	*t = cell
}

func (t triadSurvey) store(to Ref) {
	Store(t.open, to.Field("Open"))
	Store(t.paired, to.Field("Paired"))
}
