package main

import . "github.com/sudoku/sudoku/internal/_asm/simd"

// surveyBoxes copies nodes to Parent, and writes a layout.Survey of each box.
func surveyBoxes(w Ref, from nodes) {
	parent, surveys := w.Field("Parent").Cursor(), surveysOf(w).Cursor()
	from.eachBox(func(cells []Vec) {
		survey := surveys.At(0)
		var cols [3]triadSurvey
		for line := range 3 {
			var row triadSurvey
			for col := range cols {
				place := 3*line + col
				digits := Load(cells[place])
				Store(digits, parent.At(place))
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
		parent.Advance(9)
		surveys.Advance(1)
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
