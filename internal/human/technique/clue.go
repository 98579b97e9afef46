package technique

import (
	"sync"

	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
)

const ClueSingle, ClueLimits, ClueCandidates ID = 63, 64, 65

func init() {
	define(ClueSingle, Technique{Name: "clue-single", Title: "last cell of a clue", Least: 1.3, UsesClues: true,
		Find: clueSingle, Word: words.LastOfClue, RestsOn: onCells})
	define(ClueLimits, Technique{Name: "clue-limits", Title: "limits of a clue", Least: 1.4, UsesClues: true,
		Find: oneClue(ClueLimits, placedDigits), Word: wordClue(""), RestsOn: func(*position.Premises, *Deduction) {}})
	define(ClueCandidates, Technique{Name: "clue-candidates", Title: "candidates of a clue", Least: 2.3,
		UsesClues: true, Find: oneClue(ClueCandidates, allCandidates),
		Word: wordClue(words.GivenCandidates), RestsOn: onCells})
}

// ClueRungs are what a ladder gains on a board with clues. Hidden singles in boxes and
// in lines are then two rungs, since what a clue shows at a glance comes between them.
var ClueRungs = sync.OnceValue(func() []*Technique {
	return []*Technique{
		{Least: Of(FullHouse).Least, Find: boxSingle}, Of(ClueSingle), Of(ClueLimits),
		{Least: hiddenSingleInLine, Find: hiddenSingle}, Of(ClueCandidates), Of(ClueDigit), Of(InniesOuties),
		{Least: largerInniesValue, Find: inniesAndOuties(mostOpenSpareCells)}, Of(ClueChains),
		{Least: nestedClueChainsValue, Find: nestedClueChains().Find, IsSlow: true},
	}
})

// clueSingle finds a clue that leaves one candidate to its last empty cell.
func clueSingle(p *Position, yield func(*Deduction) bool) {
	s := cluesOf(p)
	for _, c := range s.conditions {
		last, empty := 0, 0
		for i, cell := range c.cells {
			if p.Digits[cell] == 0 {
				last, empty = i, empty+1
			}
		}
		if empty != 1 {
			continue
		}
		// If the clue takes nothing away, this is a naked single, unless the clue alone says as much.
		r := s.rule(p, c, allCandidates)
		isOwnWork := r.kept[last] != r.offered[last] || s.rule(p, c, placedDigits).kept[last].IsSingle()
		if r.kept[last].IsSingle() && isOwnWork {
			d := c.addTo(begin(p, ClueSingle, 0), r)
			d.Place = position.CandidateAt(c.cells[last], r.kept[last].Lowest())
			if !yield(d) {
				return
			}
		}
	}
}

// oneClue finds the candidates that one clue rules out.
func oneClue(id ID, seen sight) Finder {
	return func(p *Position, yield func(*Deduction) bool) {
		s := cluesOf(p)
		for _, c := range s.conditions {
			if !offer(c.deduce(p, id, s.rule(p, c, seen)), yield) {
				return
			}
		}
	}
}

func wordClue(given string) func(words.Step) string {
	return func(s words.Step) string { return s.ClueRule() + s.Allows(given) }
}
