package technique

import (
	"iter"
	"slices"

	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
	"github.com/sudoku/sudoku/internal/rule"
)

const InniesOuties ID = 67

const innies, outies = 1, 2

const (
	mostSpareCells     = 8 // in a set of innies or outies
	mostOpenSpareCells = 5
	largerInniesValue  = 4.1
)

func init() {
	define(InniesOuties, Technique{Name: "innies-outies", Title: "innies or outies",
		Least: 2.4, Most: largerInniesValue,
		Types: []string{innies: "innies", outies: "outies"}, UsesClues: true,
		Find: inniesAndOuties(2), Word: wordInnies, RestsOn: onCells})
}

// spareCells have a known sum, as the digits of some units add up to more than the
// cages within them (innies), or to less than the cages that cover them (outies).
type spareCells struct {
	condition
	kind  int
	units []int
	isSet bool // whether the condition can prune yet, which is costly to set up
}

// inniesAndOuties finds what such a sum rules out, if it has few enough open cells.
func inniesAndOuties(mostOpen int) Finder {
	return func(p *Position, yield func(*Deduction) bool) {
		s, most := cluesOf(p), mostOpen
		if p.Thorough {
			most = mostOpenSpareCells
		}
		for _, spare := range position.Fixed(p, (*spareCellsList).fill).all {
			open := spare.openCells(p)
			if open > most {
				continue
			}
			if !spare.isSet {
				terms := words.Map(spare.cells, func(cell int) rule.Term { return rule.Term{Cell: cell, Factor: 1} })
				m := rule.ModelOf(p.Board, nil)
				m.Sums = []rule.Sum{{Terms: terms, Total: spare.total}}
				spare.condition, spare.isSet = *newCondition(m, spare.cells, spare.clues...), true
			}
			d := spare.deduce(p, InniesOuties, s.rule(p, &spare.condition, allCandidates))
			if d == nil {
				continue
			}
			d.Type, d.Bases = spare.kind, append(d.Bases, spare.units...)
			if open > 2 {
				d.Value = largerInniesValue
			}
			if !yield(d) {
				return
			}
		}
	}
}

type spareCellsList struct {
	all  []*spareCells
	seen map[Cells]bool
}

func (l *spareCellsList) fill(p *Position) {
	cages := slices.DeleteFunc(slices.Clone(cluesOf(p).conditions), func(c *condition) bool { return c.total == 0 })
	if len(cages) == 0 || p.Size > position.LargestForCells {
		return
	}
	l.seen = map[Cells]bool{}
	shapes := words.Map(cages, func(c *condition) Cells { return position.CellsOf(c.cells...) })
	for unit := range p.Places {
		l.addArea(p, []int{unit}, cages, shapes)
	}
	for lines := range runsOfLines(p.Size, 2) {
		l.addArea(p, lines, cages, shapes)
	}
}

// runsOfLines yields the runs of neighbouring rows or columns, from some length up.
func runsOfLines(size, shortest int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		lines := make([]int, 2*size) // the board numbers its rows first, then its columns
		for i := range lines {
			lines[i] = i
		}
		for length := shortest; length < size; length++ {
			for first := range lines {
				if first%size+length <= size && !yield(lines[first:first+length]) {
					return
				}
			}
		}
	}
}

func cellsOfUnits(p *Position, units []int) (cells Cells) {
	v := p.View()
	for _, unit := range units {
		cells = cells.Or(v.Units[unit])
	}
	return cells
}

func (l *spareCellsList) addArea(p *Position, units []int, cages []*condition, shapes []Cells) {
	area, lacking := cellsOfUnits(p, units), len(units)*p.Size*(p.Size+1)/2
	var covered Cells
	var clues []int
	take := func(wanted func(Cells) bool) {
		for i, shape := range shapes {
			if wanted(shape) && !shape.Meets(covered) {
				covered, lacking = covered.Or(shape), lacking-cages[i].total
				clues = append(clues, cages[i].clues...)
			}
		}
	}
	add := func(kind int, cells Cells, total int) {
		if n := cells.Len(); len(clues) > 0 && 0 < n && n <= mostSpareCells && !l.seen[cells] {
			c := condition{cells: slices.Collect(cells.All()), clues: clues, total: total}
			l.all, l.seen[cells] = append(l.all, &spareCells{condition: c, kind: kind, units: units}), true
		}
	}
	take(func(shape Cells) bool { return shape.Within(area) })
	add(innies, area.Without(covered), lacking)
	take(area.Meets)
	if area.Within(covered) {
		add(outies, covered.Without(area), -lacking)
	}
}

func wordInnies(s words.Step) string {
	whole := len(s.Units) * s.Size * (s.Size + 1) / 2
	start := s.Say("The digits of $units add up to %d, and the sums within to %d. That leaves %d for %s. ",
		whole, whole-s.Sum, s.Sum, s.ClueCells())
	if s.Type == outies {
		start = s.Say("The digits of $units add up to %d, and the sums that cover them to %d. That leaves %d for %s, "+
			"outside. ", whole, whole+s.Sum, s.Sum, s.ClueCells())
	}
	return start + s.Allows(words.GivenCandidates)
}
