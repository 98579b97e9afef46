//go:build (amd64 || arm64) && !purego

package lanes

import "math/bits"

func (s *vectorSearch[V]) start(n Node) {
	s.main = 0
	s.pushNode(&n, 0)
}

// advance chooses quickly, since a long count meets few dead ends.
func (s *vectorSearch[V]) advance(splits int) (solutions uint64, more bool) {
	for splits > 0 && s.main > 0 && s.hasRoom() {
		n := min(s.width(), s.main)
		s.main -= n
		splits -= n
		s.chooseQuickly(s.workspace(), s.at(s.main))
		s.gatherOptions()
		for _, rest := range [2]bool{false, true} {
			s.branch(s.workspace(), &s.w.Parent[0][0], rest)
			open, solved := s.propagate(firstLanes(n), inHaste)
			solutions += uint64(bits.OnesCount32(solved))
			s.pushLanes(&s.main, open)
		}
	}
	return solutions, s.main > 0
}

func (s *vectorSearch[V]) drain(visit func(*Node)) {
	for ; s.main > 0; s.main-- {
		var n Node
		for i := range 81 {
			n[i/9][i%9] = s.w.Stack[i][s.main-1]
		}
		visit(&n)
	}
}
