package technique

import (
	"fmt"

	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
)

const SimpleColouring, MultiColouring ID = 47, 48

func init() {
	define(SimpleColouring, Technique{Name: "simple-colouring", Least: 6.6,
		Types:   []string{colourTrap: "simple colouring trap", colourWrap: "simple colouring wrap"},
		General: simpleColouring, Word: wordSimpleColouring, RestsOn: onColours})
	define(MultiColouring, Technique{Name: "multi-colouring", Title: "multi-colouring", Least: 6.6,
		Types:   []string{colourTrap: "multi-colouring trap", colourWrap: "multi-colouring wrap"},
		General: multiColouring, Word: wordMultiColouring, RestsOn: onColours})
}

// simpleColouring judges each cluster of one digit.
func simpleColouring(p *Position, yield func(*Deduction) bool) {
	clusters := clustersOf(p, false)
	for i := range clusters {
		if clusters[i].size > 2 && !judgeCluster(p, SimpleColouring, &clusters[i], yield) {
			return
		}
	}
}

// multiColouring finds two clusters of a digit, with a colour of one that sees a
// colour of the other. Those are not both true, so one of their opposites is.
func multiColouring(p *Position, yield func(*Deduction) bool) {
	clusters := clustersOf(p, false)
	for i := range clusters {
		for j := range clusters {
			if i == j || clusters[i].digits != clusters[j].digits {
				continue
			}
			for sides := range 4 {
				if !offer(judgeClusters(p, &clusters[i], &clusters[j], sides/2, sides%2), yield) {
					return
				}
			}
		}
	}
}

// judgeClusters returns what follows if a colour of each see each other, or nil.
func judgeClusters(p *Position, one, other *cluster, side, otherSide int) *Deduction {
	digit := one.digits.Lowest()
	a, notA := &one.colours[side], &one.colours[1-side]
	b, notB := &other.colours[otherSide], &other.colours[1-otherSide]
	if !a.denied[digit].Meets(b.members[digit]) {
		return nil
	}
	kind, victims := colourTrap, notA.denied[digit].And(notB.denied[digit])
	victims = victims.Without(a.members[digit]).Without(b.members[digit])
	if a.denied[digit].Meets(notB.members[digit]) && otherSide == 0 {
		kind, victims = colourWrap, a.members[digit]
	}
	if victims.IsEmpty() {
		return nil
	}
	d := begin(p, MultiColouring, 0)
	d.Type, d.Sets = kind, [][]Candidate{a.candidates(), notA.candidates(), b.candidates(), notB.candidates()}
	d.Pattern = position.AppendPlaces(d.Pattern, digit, notA.members[digit].Or(notB.members[digit]))
	d.Support = position.AppendPlaces(d.Support, digit, a.members[digit].Or(b.members[digit]))
	d.Removes = position.AppendPlaces(d.Removes, digit, victims)
	return d
}

func eitherColour(one, other words.Candidates) string {
	return fmt.Sprintf("either in %s, or in %s", one.CellList("and"), other.CellList("and"))
}

func wordSimpleColouring(s words.Step) string {
	start := s.Say("Following the units where $digits has two places, it is %s. ", eitherColour(s.Sets[0], s.Sets[1]))
	if s.Type == colourWrap {
		return start + s.Say("But %s see each other, so $outcome.", s.Extras.CellList("and"))
	}
	return start + s.Say("No cell that sees both colours can be $digits, so $outcome.")
}

func wordMultiColouring(s words.Step) string {
	start := s.Say("Following the units where $digits has two places, it is %s. It is also %s. ",
		eitherColour(s.Sets[0], s.Sets[1]), eitherColour(s.Sets[2], s.Sets[3]))
	if s.Type == colourWrap {
		return start + s.Say("The first of those four colours sees both the third and the fourth, so $outcome.")
	}
	return start + s.Say("The first of those four colours sees the third, "+
		"so the second or the fourth is true: $outcome.")
}
