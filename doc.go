// Package sudoku solves Sudoku puzzles and counts their solutions.
//
// Make a [Grid] with [ParseGrid], put it in a [Puzzle], and call [Solve]. For
// many puzzles, [SolveAll] is several times faster. [Count] and [Solutions]
// are for puzzles that may have more than one solution.
//
// Sizes run from 4×4 to 25×25. [NewRules] describes other boxes, jigsaw
// regions, extra rules and the clues of package variant, and [Candidates] a
// puzzle that is given as pencil marks.
//
// Rows and columns count from 0 and digits from 1; the digit 0 is a blank.
// Every value is immutable, and every function may be called from any
// goroutine. A search stops soon after its context is done.
package sudoku
