package lowclue

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/lowclue/catalogue"
	"github.com/sudoku/sudoku/internal/lowclue/shard"
)

func shardOf(t *testing.T, index, count int) shard.Shard {
	t.Helper()
	s, err := shard.New(index, count)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func merge(t *testing.T, dir string) (m *Merged, puzzles []string) {
	t.Helper()
	m, err := Merge(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, found := range m.Found {
		puzzles = append(puzzles, texts(found.Grid, found.Puzzles)...)
	}
	return m, puzzles
}

func TestShardsTogetherEqualOneRun(t *testing.T) {
	a, b := gridOf(t, grid4a), gridOf(t, grid4b)
	for _, c := range []struct {
		name          string
		grids         []Grid
		clues, shards int
	}{
		{"one grid", []Grid{gridOf(t, grid6)}, 8, 5},
		{"more shards than pieces", []Grid{a}, 4, 30},
		{"each grid in some shards", slices.Repeat([]Grid{a, b}, 50), 4, 3},
		{"whole grids", slices.Repeat([]Grid{a, a, b}, 44), 4, 2},
	} {
		job := Job{Clues: c.clues, Threads: 2}
		want := puzzlesOf(t, job, c.grids...)
		job.Journal = t.TempDir()
		var written []string
		for index := range c.shards {
			job.Shard = shardOf(t, index, c.shards)
			written = append(written, puzzlesOf(t, job, c.grids...)...)
			m, _ := merge(t, job.Journal)
			if m.IsComplete() != (index == c.shards-1) || len(m.Missing) != c.shards-1-index {
				t.Errorf("%s: after shard %v, %v are missing", c.name, job.Shard, m.Missing)
			}
		}
		m, merged := merge(t, job.Journal)
		if len(want) == 0 || !slices.Equal(merged, want) || m.Grids != int64(len(c.grids)) {
			t.Errorf("%s: merged %d puzzles of %d grids, want %d", c.name, len(merged), m.Grids, len(want))
		}
		slices.Sort(written)
		if slices.Sort(want); !slices.Equal(written, want) {
			t.Errorf("%s: the shards wrote %d puzzles, want %d", c.name, len(written), len(want))
		}
	}
}

func TestShardsOfTheCatalogueEqualOneRun(t *testing.T) {
	var want []string
	job := Job{Clues: 4, Threads: 1}
	if _, err := job.Catalogue(t.Context(), 4, catalogue.Bands{}, collect(&want)); err != nil {
		t.Fatal(err)
	}
	job.Journal = t.TempDir()
	for index := range 5 {
		job.Shard = shardOf(t, index, 5)
		if _, err := job.Catalogue(t.Context(), 4, catalogue.Bands{}, collect(new([]string))); err != nil {
			t.Fatal(err)
		}
	}
	if m, got := merge(t, job.Journal); m.Grids != 2 || len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("merged %d puzzles of %d grids, want %d", len(got), m.Grids, len(want))
	}
}

// Each run is stopped after a few pieces, and some then lose the end of their last
// write.
func TestStoppedRunsLoseAndRepeatNothing(t *testing.T) {
	grids := []Grid{gridOf(t, grid4b), gridOf(t, grid4a), gridOf(t, grid4b)}
	want := puzzlesOf(t, Job{Clues: 5, Threads: 1}, grids...)
	for _, threads := range []int{1, 3} {
		dir := t.TempDir()
		path := filepath.Join(dir, "shard-1-of-1.journal")
		for runs := 1; ; runs++ {
			ctx, cancel := context.WithCancel(t.Context())
			pieces := 0
			job := Job{Clues: 5, Journal: dir, Threads: threads, Progress: func(s Status) {
				if s.Done > 0 {
					if pieces++; pieces == 7 {
						cancel()
					}
				}
			}}
			var got []string
			_, err := job.List(ctx, grids, collect(&got))
			cancel()
			m, merged := merge(t, dir)
			if err == nil {
				if runs < 3 || !m.IsComplete() || !slices.Equal(got, want) || !slices.Equal(merged, want) {
					t.Errorf("run %d wrote %d puzzles and merged %d, want %d", runs, len(got), len(merged), len(want))
				}
				break
			}
			if err != context.Canceled || runs > 200 || !slices.Equal(m.Unfinished, []int{1}) {
				t.Fatalf("run %d: %v, with %+v", runs, err, m)
			}
			if info, _ := os.Stat(path); runs%3 == 0 {
				if err := os.Truncate(path, info.Size()-int64(1+runs%20)); err != nil {
					t.Fatal(err)
				}
			}
		}

		before, _ := os.ReadFile(path)
		again := puzzlesOf(t, Job{Clues: 5, Journal: dir, Threads: threads, Progress: func(s Status) {
			if s.Done != 0 {
				t.Errorf("a finished search did more work: %+v", s)
			}
		}}, grids...)
		if after, _ := os.ReadFile(path); !slices.Equal(again, want) || !bytes.Equal(before, after) {
			t.Errorf("a finished search wrote %d puzzles, or changed its journal", len(again))
		}
	}
}

func TestAJournalOfAnotherSearchIsRefused(t *testing.T) {
	dir := t.TempDir()
	const both = "1234432121433412" // classic, or with the regions below
	classic := gridOf(t, both)
	jigsaw := gridOf(t, both, sudoku.Regions([]int{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3}))
	first, second := shardOf(t, 1, 2), shardOf(t, 2, 2)
	puzzlesOf(t, Job{Clues: 4, Shard: first, Journal: dir}, classic)
	for _, c := range []struct {
		job   Job
		grid  Grid
		cause string
	}{
		{Job{Clues: 5, Shard: first}, classic, "for 4 clues, not 5"},
		{Job{Clues: 5, Shard: second}, classic, "for 4 clues, not 5"},
		{Job{Clues: 4}, classic, "2 as its number of shards, not 1"},
		{Job{Clues: 4, Shard: first, Keep: parse(t, "1...............")}, classic, "keeps other clues"},
		{Job{Clues: 4, Shard: first}, gridOf(t, grid4a), "other grids or rules"},
		{Job{Clues: 4, Shard: first}, jigsaw, "other grids or rules"},
	} {
		c.job.Journal = dir
		_, err := c.job.List(t.Context(), []Grid{c.grid}, nil)
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("got %v, want %q", err, c.cause)
		}
	}

	// A copy under another shard's name is not that shard.
	text, _ := os.ReadFile(filepath.Join(dir, "shard-1-of-2.journal"))
	if err := os.WriteFile(filepath.Join(dir, "shard-2-of-2.journal"), text, 0o666); err != nil {
		t.Fatal(err)
	}
	job := Job{Clues: 4, Shard: second, Journal: dir}
	_, err := job.List(t.Context(), []Grid{classic}, nil)
	if err == nil || !strings.Contains(err.Error(), "of shard 1, not 2") {
		t.Errorf("got %v", err)
	}
	if m, _ := merge(t, dir); !slices.Equal(m.Missing, []int{2}) {
		t.Errorf("%v are missing", m.Missing)
	}
}

// If this fails, the work is cut up in a new way, and old journals would be
// misread: raise methodVersion, and then record the new sum.
func TestTheMethodIsPinnedToItsVersion(t *testing.T) {
	const version, sum = 1, "254be0997721f4a5"
	hash := sha256.New()
	for _, clues := range []int{14, 16, 17} {
		l := &lot{grid: gridOf(t, grid9), part: shardOf(t, 2, 3)}
		if err := (&Job{Clues: clues}).plan(t.Context(), l); err != nil {
			t.Fatal(err)
		}
		fmt.Fprintln(hash, l.pieces)
	}
	fmt.Fprintln(hash, lotsPerShard, maxPieces, setSize(18, 18), setSize(18, 10), pieceCount(20, 1))
	err := catalogue.Part{Size: 6, Shard: shardOf(t, 2, 3)}.List(t.Context(), 1, func(lines []byte) error {
		_, err := hash.Write(lines)
		return err
	})
	if got := fmt.Sprintf("%x", hash.Sum(nil)[:8]); err != nil || methodVersion != version || got != sum {
		t.Errorf("method %d has the sum %s, %v", methodVersion, got, err)
	}
}

func TestRanges(t *testing.T) {
	if got := Ranges([]int{1, 2, 3, 7, 9, 10}); got != "1-3,7,9-10" {
		t.Errorf("got %q", got)
	}
}

// Whatever records are accepted can be merged and written.
func FuzzRecords(f *testing.F) {
	f.Add(`{"method":1,"clues":4,"shards":2,"shard":1}`,
		`{"lots":1,"found":[{"grid":"`+grid4a+`","puzzles":["000000000000000001248"]}]}`)
	f.Fuzz(func(t *testing.T, header, checkpoint string) {
		var h history
		if h.add([]byte(header)) != nil || h.add([]byte(checkpoint)) != nil {
			return
		}
		for _, found := range join(h.found, false, false) {
			got := found.Grid.Solved().Givens.String()
			if got != found.Grid.symbols || len(texts(found.Grid, found.Puzzles)) != len(found.Puzzles) {
				t.Errorf("%q is read as %s", found.Grid.symbols, got)
			}
		}
	})
}
