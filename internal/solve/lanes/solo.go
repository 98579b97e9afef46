//go:build (amd64 || arm64) && !purego

package lanes

import "github.com/sudoku/sudoku/internal/solve/lanes/layout"

// soloStack is the path of a depth-first search. Each level has one more cell
// placed than the one before, and a step uses two levels beyond its own.
type soloStack [81 + 3]layout.SoloNode

func (s *soloStack) try(start *Node, limit uint64, solution, second *[81]byte) (count uint64) {
	for box := range 9 {
		n, c, lane := &s[0], &start[box], layout.SoloLanes[box]%16
		n[0][lane], n[1][lane], n[2][lane] = c[0], c[1], c[2]
		n[3][lane], n[4][lane], n[5][lane] = c[3], c[4], c[5]
		n[6][lane], n[7][lane], n[8][lane] = c[6], c[7], c[8]
	}
	for depth, left := 0, soloBudget; depth >= 0; {
		switch soloStep(&s[depth:][:3][0][0][0]) {
		case layout.SoloBranched:
			left--
			if left < 0 {
				return Unsettled
			}
			depth++
			continue
		case layout.SoloSolved:
			count++
			if count == 1 {
				spellSolo(&s[depth], solution)
			} else if second != nil {
				spellSolo(&s[depth], second)
			}
			if count == limit {
				return count
			}
		}
		depth--
	}
	return count
}

func spellSolo(n *layout.SoloNode, solution *[81]byte) {
	for box := range 9 {
		to, lane := textOfBox(solution, box), layout.SoloLanes[box]%16
		spell(to, 0, n[0][lane], n[1][lane], n[2][lane])
		spell(to, 1, n[3][lane], n[4][lane], n[5][lane])
		spell(to, 2, n[6][lane], n[7][lane], n[8][lane])
	}
}
