package format

// The formats in which setters exchange killers and other variants.
const (
	ISS          Format = "iss"           // the strings of Interactive Sudoku Solver
	ISSLink      Format = "iss-link"      // links that hold them
	FPuzzles     Format = "fpuzzles"      // links to f-puzzles
	FPuzzlesJSON Format = "fpuzzles-json" // the object that such a link holds
	SudokuPad    Format = "sudokupad"     // links to SudokuPad that hold the same
	Killer       Format = "killer"        // 81 sums and pointers
	JSudoku      Format = "jsudoku"       // JSudoku's killer codes
	IPuz         Format = "ipuz"          // the JSON of ipuz, for one puzzle
)
