package main

import . "github.com/sudoku/sudoku/internal/_asm/simd"

// Where solutions abound, any cell with few candidates is as good as the best.

func chooseQuickly() {
	w := workspace()
	chooseByFewness(w, inStackAt(Pointer("from")), w.Field("Parent").Cursor(), nil)
}

func chooseInPlace() {
	w := workspace()
	previous, repeats := parentAt(w, "previous"), Load(w.Field("Repeats"))
	chooseByFewness(w, currentNodes(w), parentAt(w, "parent"), func(cells []Vec) {
		for i := range cells {
			cells[i] = OrBoth(Without(cells[i], repeats), repeats, previous.At(i))
		}
		previous.Advance(9)
	})
}

// chooseByFewness copies nodes to parent, and takes the last of the cells that have fewest
// candidates. If amend is set, it may first replace the cells of each box.
func chooseByFewness(w Ref, from nodes, parent Ref, amend func(cells []Vec)) {
	best, firstIndex := Variable(Every(0)), Variable(Every(0))
	from.eachBox(func(cells []Vec) {
		if amend != nil {
			amend(cells)
		}
		key := FoldEach(Greatest, 9, func(place int) Vec {
			cell := Load(cells[place])
			Store(cell, parent.At(place))
			return Add(fewnessOf(cell), Every(place))
		})
		Update(best, Greatest, Add(key, firstIndex))
		Update(firstIndex, Add, Every(9))
		parent.Advance(9)
	})
	storeChoice(w, best)
	Return()
}
