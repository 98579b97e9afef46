package general

import (
	"math/bits"

	"github.com/sudoku/sudoku/internal/board"
)

// matching pairs each of some takers with a different one of as many options.
type matching struct {
	size    int
	options [board.MaxSize]uint32 // by taker: a bit for each that it may take

	takerOf [board.MaxSize]uint8 // by option, if it is taken
	free    uint32               // the options not taken
	tried   uint32
}

// prune removes the options that no complete matching uses, or returns false if
// there is none. The method is Jean-Charles Régin's: find one matching; any other
// differs from it by takers passing their options round in cycles.
func (m *matching) prune() bool {
	m.free = 1<<m.size - 1
	for taker := range m.size {
		m.tried = 0
		if !m.seat(taker) {
			return false
		}
	}
	// reach[a] has b if a's taker can move on, directly or by turning others out, to b.
	var reach [board.MaxSize]uint32
	var movable uint32
	for option := range m.size {
		reach[option] = m.options[m.takerOf[option]]
		if reach[option] != 1<<option {
			movable |= 1 << option
		}
	}
	for vias := movable; vias != 0; vias &= vias - 1 {
		via := bits.TrailingZeros32(vias)
		for froms := movable; froms != 0; froms &= froms - 1 {
			from := bits.TrailingZeros32(froms)
			reach[from] |= reach[via] & -(reach[from] >> via & 1)
		}
	}
	for option := range m.size {
		options := &m.options[m.takerOf[option]]
		for others := *options; others != 0; others &= others - 1 {
			if other := bits.TrailingZeros32(others); reach[other]>>option&1 == 0 {
				*options &^= 1 << other
			}
		}
	}
	return true
}

// seat finds a taker an option, moving others along if it must.
func (m *matching) seat(taker int) bool {
	if free := m.options[taker] & m.free; free != 0 {
		option := bits.TrailingZeros32(free)
		m.takerOf[option], m.free = uint8(taker), m.free&^(1<<option)
		return true
	}
	for m.options[taker]&^m.tried != 0 {
		option := bits.TrailingZeros32(m.options[taker] &^ m.tried)
		m.tried |= 1 << option
		if m.seat(int(m.takerOf[option])) {
			m.takerOf[option] = uint8(taker)
			return true
		}
	}
	return false
}
