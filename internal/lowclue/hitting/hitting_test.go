package hitting

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomSet(random *rand.Rand, cells []int, size int) (set Set) {
	for range size {
		set = set.Or(Only(cells[random.IntN(len(cells))]))
	}
	return set
}

func randomSets(random *rand.Rand, cells []int, n, maxSize int) []Set {
	sets := make([]Set, n)
	for i := range sets {
		sets[i] = randomSet(random, cells, 2+random.IntN(maxSize-1))
	}
	return sets
}

// bruteForce tries every way to add cells to chosen until it has k.
func bruteForce(sets []Set, chosen Set, cells []int, k int) (found []Set) {
	if chosen.Len() >= k {
		if chosen.Len() == k && !slices.ContainsFunc(sets, func(s Set) bool { return !s.Meets(chosen) }) {
			found = append(found, chosen)
		}
		return found
	}
	for i, cell := range cells {
		found = append(found, bruteForce(sets, chosen.Or(Only(cell)), cells[i+1:], k)...)
	}
	return found
}

func TestEnumerateAndSplitAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 2))
	rounds, withChoices := 400, 0
	if testing.Short() {
		rounds = 60
	}
	var s Searcher
	for round := range rounds {
		cells := random.Perm(MaxCells)[:6+random.IntN(11)]
		sets := randomSets(random, cells, random.IntN(1<<random.IntN(8)), 9)
		k, kept := random.IntN(len(cells)+1), random.IntN(3)
		var root Node
		for i, cell := range cells {
			if i < kept {
				root.Chosen = root.Chosen.Or(Only(cell))
			} else {
				root.Live = root.Live.Or(Only(cell))
			}
		}
		want := bruteForce(sets, root.Chosen, cells[kept:], k)
		slices.SortFunc(want, Compare)
		withChoices += min(len(want), 1)

		for _, nodes := range [][]Node{{root}, Split(sets, root, k, 1+random.IntN(200))} {
			var got []Set
			for _, node := range nodes {
				err := s.Enumerate(t.Context(), sets, node, k, func(s Set) error { got = append(got, s); return nil })
				if err != nil {
					t.Fatal(err)
				}
			}
			if slices.SortFunc(got, Compare); !slices.Equal(got, want) {
				t.Fatalf("round %d, %d nodes: %d choices, want %d", round, len(nodes), len(got), len(want))
			}
		}
	}
	if withChoices < rounds/4 || withChoices > rounds*7/8 {
		t.Errorf("%d of %d rounds had choices: the test is lopsided", withChoices, rounds)
	}
}

func TestCancelStopsASearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	random := rand.New(rand.NewPCG(8, 7))
	var large []Set
	for range 2000 {
		large = append(large, randomSet(random, random.Perm(MaxCells), 14))
	}
	// With no sets every choice is visited, and with so many none is.
	for _, sets := range [][]Set{nil, large} {
		err := new(Searcher).Enumerate(ctx, sets, Node{Live: Below(MaxCells)}, 12, func(Set) error { return nil })
		if err != context.Canceled {
			t.Errorf("%d sets: got %v", len(sets), err)
		}
	}
}

func FuzzSetText(f *testing.F) {
	f.Add("1ffff0123456789abcdef")
	f.Add("200000000000000000000")
	f.Fuzz(func(t *testing.T, text string) {
		var set, again Set
		if set.UnmarshalText([]byte(text)) != nil {
			return
		}
		written, _ := set.MarshalText()
		if !set.Within(Below(MaxCells)) || again.UnmarshalText(written) != nil || again != set {
			t.Errorf("%q is read as %s", text, written)
		}
	})
}
