package position

// Finders keep their memory and their tables with the position, one value of each
// type, so that rating puzzle after puzzle allocates nothing.

// Scratch returns a finder's working memory, as it was last left.
func Scratch[T any](p *Position) *T {
	for _, memory := range p.scratch {
		if own, ok := memory.(*T); ok {
			return own
		}
	}
	own := new(T)
	p.scratch = append(p.scratch, own)
	return own
}

// kept is a table, and how often the position had changed when it was made.
type kept[T any] struct {
	table   T
	changes int
}

// Current returns a table about the candidates, after an update if they have changed.
func Current[T any](p *Position, update func(*T, *Position)) *T {
	own := Scratch[kept[T]](p)
	if own.changes != p.changes {
		own.changes = p.changes
		update(&own.table, p)
	}
	return &own.table
}

// Fixed returns a table about the board, which is made when it is first needed.
func Fixed[T any](p *Position, fill func(*T, *Position)) *T {
	own := Scratch[kept[T]](p)
	if own.changes == 0 {
		own.changes = p.changes
		fill(&own.table, p)
	}
	return &own.table
}

// Resize returns a zeroed slice of n elements, in the old one's memory if it fits.
func Resize[T any](old []T, n int) []T { return append(old[:0], make([]T, n)...) }
