package lanes

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
	"github.com/sudoku/sudoku/internal/testkit/reference"
)

const testLimit = 8

// sample is a puzzle and its count up to testLimit, by the reference solver.
type sample struct {
	text  [81]byte
	count uint64
}

// allows reports whether a kernel may give a count for the sample. Wide lanes can
// spend their whole budget on the many paths through a nearly empty grid.
func (s sample) allows(count, limit uint64) bool {
	return count == min(s.count, limit) || count == Unsettled && bytes.Count(s.text[:], []byte{'.'}) > 70
}

func nodeOf(puzzle *[81]byte) Node {
	return NodeOf(board.Classic9().Problem(corpus.Digits(string(puzzle[:])), nil))
}

func countOf(n Node) uint64 { return reference.Count(n.Problem(), testLimit) }

func textOf(digits []uint8) (text [81]byte) {
	for cell, digit := range digits {
		text[cell] = board.Symbol(int(digit))
	}
	return text
}

// hasRightSolution is also true of a puzzle that claims none.
func hasRightSolution(b *Block, i int) bool {
	start := nodeOf(b.Puzzle(i))
	return b.Count(i) == 0 || !b.Settled(i) || reference.Solves(start.Problem(), corpus.Digits(string(b.Solution(i)[:])))
}

// samples mixes full, unique, ambiguous, sparse, unsolvable and clashing puzzles.
var samples = sync.OnceValue(func() (all []sample) {
	rng := rand.New(rand.NewPCG(2, 0))
	add := func(digits []uint8) {
		text := textOf(digits)
		all = append(all, sample{text, countOf(nodeOf(&text))})
	}
	for _, named := range []string{
		corpus.Euler1, corpus.Top1, corpus.Inkala2006, corpus.Inkala2010, corpus.Inkala2012, corpus.WorstCase,
	} {
		add(corpus.Isomorph(rng, corpus.Digits(named)))
	}
	for _, givens := range slices.Repeat([]int{81, 60, 45, 38, 34, 31, 28, 25, 8, 0}, 8) {
		digits := corpus.Thin(rng, corpus.RandomSolution(rng, board.Classic9()), givens)
		add(digits)
		if givens > 20 { // the reference can take very long to refute a sparse grid
			digits[rng.IntN(81)] = uint8(1 + rng.IntN(9))
			add(digits)
		}
	}
	rng.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
})

func eachKernel(t *testing.T, test func(*testing.T, *Kernel)) {
	for _, k := range Kernels {
		t.Run(k.Name(), func(t *testing.T) { test(t, k) })
	}
}

func TestSamplesCoverEveryVerdict(t *testing.T) {
	seen := map[uint64]int{}
	for _, s := range samples() {
		seen[s.count]++
	}
	if seen[0] < 20 || seen[1] < 20 || seen[2] < 2 || seen[testLimit] < 20 {
		t.Errorf("counts seen: %v", seen)
	}
}

func TestKernelsAgreeWithTheReferenceAtEveryBatchSize(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *Kernel) {
		var block Block
		for size := 1; size <= 40; size++ {
			limit := []uint64{2, 1, testLimit}[size%3]
			for part := range slices.Chunk(samples(), size) {
				block.Reset()
				for _, s := range part {
					block.Add(&s.text)
				}
				k.Try(&block, limit)
				for i, s := range part {
					if got := block.Count(i); !s.allows(got, limit) || !hasRightSolution(&block, i) {
						t.Fatalf("batch of %d, limit %d: %s has %d solutions, got %d and %s",
							size, limit, s.text, s.count, got, block.Solution(i))
					}
				}
			}
		}
	})
}

func TestBlocksLongerThanABatch(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *Kernel) {
		var block Block
		all := samples()
		for i := range batchLen + 100 {
			block.Add(&all[i%len(all)].text)
		}
		k.Try(&block, 2)
		// Among sparse grids, which stall at once, a hard puzzle is split after too few
		// sweeps, and now and then spends its budget.
		unsettled := 0
		for i := range block.Len() {
			s := all[i%len(all)]
			if !block.Settled(i) && !s.allows(Unsettled, 2) {
				unsettled++
			} else if !s.allows(block.Count(i), 2) || !hasRightSolution(&block, i) {
				t.Fatalf("%s: got %d and %s, want %d", s.text, block.Count(i), block.Solution(i)[:], s.count)
			}
		}
		if unsettled > block.Len()/100 {
			t.Errorf("%d puzzles were left unsettled", unsettled)
		}
	})
}

// A kernel suits its search to the puzzles that came before, which must not cost the next a count.
func TestPuzzlesAmongOthersOfOneKind(t *testing.T) {
	all := samples()
	for _, kind := range []struct {
		count       uint64
		every, size int // how often a puzzle of any kind comes, and how many there are in all
	}{{testLimit, 4, 1500}, {1, batchLen + 100, 2 * batchLen}} {
		usual := slices.DeleteFunc(slices.Clone(all), func(s sample) bool { return s.count != kind.count })
		rng := rand.New(rand.NewPCG(6, 0))
		var block Block
		var want []sample
		for i := range kind.size {
			s := usual[rng.IntN(len(usual))]
			if i > 0 && i%kind.every == 0 {
				s = all[rng.IntN(len(all))]
			}
			text := textOf(corpus.Isomorph(rng, corpus.Digits(string(s.text[:]))))
			block.Add(&text)
			want = append(want, s)
		}
		eachKernel(t, func(t *testing.T, k *Kernel) {
			for _, limit := range []uint64{1, 2, 5, testLimit} {
				k.Try(&block, limit)
				for i, s := range want {
					if got := block.Count(i); !s.allows(got, limit) || !hasRightSolution(&block, i) {
						t.Fatalf("limit %d: %s has %d solutions, got %d", limit, block.Puzzle(i), s.count, got)
					}
				}
			}
		})
	}
}

func TestAnswersSurviveIsomorphs(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *Kernel) {
		rng := rand.New(rand.NewPCG(3, 0))
		for _, s := range samples()[:60] {
			var block Block
			for range 10 {
				text := textOf(corpus.Isomorph(rng, corpus.Digits(string(s.text[:]))))
				block.Add(&text)
			}
			k.Try(&block, testLimit)
			for i := range block.Len() {
				if !s.allows(block.Count(i), testLimit) {
					t.Fatalf("%s has %d solutions, and its isomorph %s got %d", s.text, s.count, block.Puzzle(i), block.Count(i))
				}
			}
		}
	})
}

func TestFirstIsTheSameOnEveryKernel(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 0))
	puzzles := slices.Clone(samples())
	for _, row := range corpus.ReadRows(t, "../../../testdata/adversarial.txt")[:30] {
		count, _ := strconv.ParseUint(row[1], 10, 64)
		puzzles = append(puzzles, sample{[81]byte([]byte(row[0])), count})
	}
	for _, s := range puzzles {
		for range 3 {
			text := textOf(corpus.Isomorph(rng, corpus.Digits(string(s.text[:]))))
			var start Node
			var want, got [81]byte
			start.Parse(&text)
			count := portable.First(&start, &want)
			isRightCount := count == Unsettled || count == min(s.count, 1)
			if !isRightCount || count == 1 && !reference.Solves(start.Problem(), corpus.Digits(string(want[:]))) {
				t.Fatalf("%s: got %d and %s", text, count, want)
			}
			if Kernels[0].First(&start, &got) != count || count == 1 && got != want {
				t.Fatalf("%s: got %s, and portably %s", text, got, want)
			}
		}
	}
}

func TestExclusions(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 0))
	var block Block
	var want []sample
	for _, s := range samples() {
		cell, digit := rng.IntN(81), 1+rng.IntN(9)
		n := nodeOf(&s.text)
		if s.text[cell] == '.' {
			block.AddExcluding(&s.text, cell, digit)
			*n.cell(cell) &^= 1 << (digit - 1)
		} else {
			block.Add(&s.text)
		}
		want = append(want, sample{s.text, countOf(n)})
	}
	eachKernel(t, func(t *testing.T, k *Kernel) {
		k.Try(&block, testLimit)
		for i := range want {
			if got := block.Count(i); !want[i].allows(got, testLimit) || !hasRightSolution(&block, i) {
				t.Errorf("%s: got %d and %s, want %d", block.Puzzle(i), got, block.Solution(i), want[i].count)
			}
		}
	})
}

// Counting all of an empty grid spends any budget, and fills the stack.
func TestStubbornPuzzlesLeaveTheirNeighboursAlone(t *testing.T) {
	empty := [81]byte(bytes.Repeat([]byte{'.'}, 81))
	eachKernel(t, func(t *testing.T, k *Kernel) {
		for _, size := range []int{2, 100} {
			var block Block
			for range size / 2 {
				block.Add(&empty)
				block.Add((*[81]byte)([]byte(corpus.Inkala2012)))
			}
			k.Try(&block, 0)
			for i := 0; i < size; i += 2 {
				if block.Settled(i) || block.Count(i+1) != 1 {
					t.Fatalf("block of %d: counts %d and %d", size, block.Count(i), block.Count(i+1))
				}
			}
		}
	})
}

func walk(k *Kernel, n Node) (count uint64) {
	var left []Node
	k.Walk(n, func(found uint64) bool { count += found; return true }, func(n *Node) { left = append(left, *n) })
	for _, n := range left {
		count += walk(k, n)
	}
	return count
}

func TestWalkAndDrainLoseNoSolution(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *Kernel) {
		for _, row := range corpus.ReadRows(t, "../../../testdata/counts.txt") {
			want, _ := strconv.ParseUint(row[1], 10, 64)
			if want > 3000 {
				continue
			}
			start := nodeOf((*[81]byte)([]byte(row[0])))
			s := k.newSearch()
			s.start(start)
			interrupted, _ := s.advance(50)
			s.drain(func(n *Node) { interrupted += walk(k, *n) })
			if whole := walk(k, start); whole != want || interrupted != want {
				t.Errorf("%s: got %d, and %d when drained; want %d", row[0], whole, interrupted, want)
			}
		}
	})
}

func TestHotCallsAllocateNothing(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *Kernel) {
		s := k.newSearch()
		kept := &Kernel{newSearch: func() search { return s }} // the race detector empties pools
		text := []byte(strings.Repeat(corpus.Top1+"\n", 50))
		var block Block
		allocations := testing.AllocsPerRun(20, func() {
			for _, lines := range []int{1, 50} {
				block.Reset()
				block.AddLines(text, lines)
				kept.Try(&block, 2)
			}
		})
		if allocations != 0 || block.Count(49) != 1 {
			t.Errorf("%v allocations, count %d", allocations, block.Count(49))
		}
	})
}

var wellFormedLine = regexp.MustCompile(`\A[0-9._]{81}\r?\n`)

func checkCopyLines(t *testing.T, text []byte) {
	var want []byte
	rest := text
	for line := wellFormedLine.Find(rest); line != nil; line = wellFormedLine.Find(rest) {
		want, rest = fmt.Appendf(want, "%s\n", line[:81]), rest[len(line):]
	}
	for _, k := range Kernels {
		got := make([]byte, len(text))
		lines, taken := k.copyLines(got, text)
		if !bytes.Equal(got[:lines*LineLen], want) || taken != len(text)-len(rest) {
			t.Fatalf("%s took %d lines in %d bytes of %q", k.Name(), lines, taken, text)
		}
	}
}

func TestEveryByteIsChecked(t *testing.T) {
	for _, end := range []string{"\n", "\r\n"} {
		line := corpus.Top1 + end
		for at := range len(line) {
			for b := at % 3; b < 256; b += 3 {
				text := []byte(line + line + line)
				text[len(line)+at] = byte(b)
				checkCopyLines(t, text)
			}
			checkCopyLines(t, []byte(line+line[:at]))
		}
		checkCopyLines(t, []byte(strings.Repeat(line, 600)))
	}
}

func FuzzCopyLines(f *testing.F) {
	f.Add([]byte(corpus.Top1 + "\n" + corpus.Euler1 + "\r\n" + corpus.Top1 + " x\n"))
	f.Fuzz(checkCopyLines)
}

// The generator would use these registers without a word if it ran short.
func TestAVX2AssemblyHasNoAVX512Registers(t *testing.T) {
	text, err := os.ReadFile("avx2_amd64.s")
	if err != nil {
		t.Fatal(err)
	}
	if register := regexp.MustCompile(`\b([XY](1[6-9]|[23]\d)|[ZK]\d+)\b`).Find(text); register != nil {
		t.Errorf("avx2_amd64.s uses %s", register)
	}
}
