// The parts of the API's answers that the page uses. openapi.json describes them in full.

/**
 * A puzzle and its rules, as every route takes them.
 * @typedef {{
 *   puzzle: string, box?: string, regions?: string, rules?: string, candidates?: string, constraints?: Constraint[],
 * }} Puzzle
 * @typedef {{kind: string, cells: string[], value?: number, values?: number[]}} Constraint
 *
 * @typedef {{kind: string, number: number}} UnitName
 * @typedef {UnitName & {cells: number[]}} Unit
 * @typedef {{name: string, cells: number[], combinations?: string[]}} Clue one for each constraint, in their order
 * @typedef {{
 *   form: "path" | "circle" | "label", layer: "ground" | "under" | "over", points: number[][],
 *   fill?: string, stroke?: string, width?: number, dashes?: number[],
 *   closed?: boolean, radius?: number, text?: string, size?: number,
 * }} Shape
 * @typedef {Puzzle & {
 *   size: number, units: Unit[], pairs: [number, number][], shapes?: Shape[], sentences?: string[], clues?: Clue[],
 *   broken?: number[], title?: string, entries?: string, marks?: string, source_alphabet?: string, unread?: string,
 *   total: number,
 * }} Inspection
 * @typedef {{line: number, title?: string, size?: number, givens?: number, fault?: string}} Listed
 *
 * @typedef {{name: string, title: string}} Choice
 * @typedef {{least: number, most: number}} Count
 * @typedef {Choice & {sentence: string, usage?: string, values: Count, outside?: boolean}} Kind
 * @typedef {{
 *   extras: Kind[], clues: Kind[], variants: Choice[], techniques: Choice[], technique_titles: Record<string, string>,
 * }} Choices
 *
 * @typedef {{cell: string, digit: number}} Candidate
 * @typedef {Candidate & {true: boolean, from?: number[], cells?: string[], set?: Candidate[]}} ChainNode
 * @typedef {{
 *   name: string, text: string, technique: string, rating: number, grid: string, candidates: string,
 *   places?: Candidate, removes?: Candidate[], pattern?: Candidate[], extras?: Candidate[], support?: Candidate[],
 *   units?: UnitName[], covers?: UnitName[], sets?: Candidate[][], after?: Candidate[], clues?: Constraint[],
 *   form?: string, chains?: ChainNode[][], details?: string[],
 * }} Step
 * @typedef {{er: number, level: string, hardest?: string, exceeded?: boolean}} Rating
 * @typedef {{status: string, solution: string | null, message?: string}} Verdict
 * @typedef {Verdict & {kind: string, text: string, cells?: string[], units?: UnitName[], step?: Step}} Hint
 * @typedef {Verdict & {
 *   fault?: string, cells?: string[], clues?: Constraint[], count: number, exact: boolean, repair?: Candidate[],
 * }} Report
 *
 * @typedef {{cell: number, digit?: number, candidates?: string, guessed?: boolean}} Change
 * @typedef {{
 *   step: number, kind: string, text: string, depth: number, guesses: number, changes?: Change[],
 *   cell?: string, unit?: string, pattern?: string[], removed_from?: string[],
 * }} Move
 * @typedef {{status: string, moves: Move[], total?: number}} Trace
 *
 * @typedef {{
 *   inspect: Inspection,
 *   list: {puzzles: Listed[]},
 *   choices: Choices,
 *   generate: Puzzle & {minutes?: number},
 *   candidates: Verdict & {candidates?: number[][]},
 *   steps: Verdict & {steps: Step[], mistake?: Hint},
 *   solve: Verdict,
 *   check: Report,
 *   rate: Verdict & Rating,
 *   hint: Hint,
 *   explain: Verdict & {rating: Rating, steps: Step[]},
 *   trace: Trace,
 * }} Answers
 */

export {};
