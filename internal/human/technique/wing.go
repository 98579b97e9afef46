package technique

import "github.com/sudoku/sudoku/internal/human/words"

const XYWing, XYZWing ID = 17, 18

func init() {
	define(XYWing, Technique{Name: "xy-wing", Title: "XY-wing", Least: 4.2, Find: wing(XYWing, 2),
		Word: wordWing, RestsOn: onCells})
	define(XYZWing, Technique{Name: "xyz-wing", Title: "XYZ-wing", Least: 4.4, Find: wing(XYZWing, 3),
		Word: wordWing, RestsOn: onCells})
}

// wing finds a pivot with the candidates xy (or xyz) that sees two pincers, xz
// and yz. Whichever digit the pivot takes, one of them is z, so a cell that sees
// every z of the pattern loses it.
func wing(technique ID, pivotSize int) Finder {
	return func(p *Position, yield func(*Deduction) bool) {
		var room [32]int
		for pivot, own := range p.Candidates {
			if own.Len() != pivotSize {
				continue
			}
			pincers := room[:0]
			for _, peer := range p.Peers[pivot] {
				if digits := p.Candidates[peer]; digits.Len() == 2 && (own &^ digits).IsSingle() {
					pincers = append(pincers, peer)
				}
			}
			for i, a := range pincers {
				for _, b := range pincers[i+1:] {
					z, all := p.Candidates[a]&p.Candidates[b], own|p.Candidates[a]|p.Candidates[b]
					if !z.IsSingle() || all.Len() != 3 || own|z != all {
						continue
					}
					d := begin(p, technique, all)
					d.Cells = append(d.Cells, pivot, a, b)
					d.RemoveSeenBy(p, d.Cells[3-pivotSize:], z.Lowest())
					if !offer(d, yield) {
						return
					}
				}
			}
		}
	}
}

func wordWing(s words.Step) string {
	digit, pivot := s.Removes[0].Digit, s.Pattern.In(s.Pattern[0].Cell)
	return s.Say("The pivot %s sees %s. Whichever digit it takes, %s is %s, so $outcome.",
		pivot.ByCell(), s.Pattern[len(pivot):].ByCell(), s.Pattern.Of(digit).CellList("or"), words.Symbol(digit))
}
