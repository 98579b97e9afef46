package sat

// What the analysis of one conflict knows about a variable. Its lesson is the clause
// that it learns.
const (
	unmarked  uint8 = iota
	inLesson        // it is in the lesson, or on the way to it
	redundant       // it follows from the lesson's literals
	needed          // it does not
)

// maxRedundancyDepth bounds the recursion that shortens a lesson.
const maxRedundancyDepth = 200

// analysis is the working memory of learn.
type analysis struct {
	marks  []uint8 // by variable
	marked []uint32
	lesson []Literal
	levels []bool // by level: whether the lesson has a literal there
	one    [1]Literal
}

func (a *analysis) mark(variable uint32, mark uint8) {
	a.marks[variable] = mark
	a.marked = append(a.marked, variable)
}

// causes returns the literals of a reason, valid until the next call. They may
// include the one that it made true.
func (s *Solver) causes(why reason) []Literal {
	if why&byLiteral != 0 {
		s.analysis.one[0] = Literal(why &^ byLiteral)
		return s.analysis.one[:]
	}
	return s.clauses.literals(clause(why))
}

// learn derives a clause that rules out a conflict, backjumps to where that has
// one literal left, and sets it. It returns the clause's glue.
func (s *Solver) learn(c conflict) (glue int) {
	a := &s.analysis
	s.traceToCut(c)
	glue = s.shorten()
	for _, variable := range a.marked {
		a.marks[variable] = unmarked
	}
	a.marked = a.marked[:0]

	lesson, backTo := a.lesson, uint32(0)
	for i := 1; i < len(lesson); i++ {
		if level := s.vars[lesson[i].variable()].level; level > backTo {
			backTo, lesson[1], lesson[i] = level, lesson[i], lesson[1]
		}
	}
	s.backtrack(max(int(backTo), s.floor))
	if len(lesson) == 1 {
		s.assign(lesson[0], decided)
	} else {
		s.assign(lesson[0], s.attach(lesson, glue))
	}
	s.activity.decay()
	return glue
}

// traceToCut follows a conflict's causes back until just one lies in the latest
// level. That one, negated, starts the lesson, and the earlier causes follow it.
func (s *Solver) traceToCut(c conflict) {
	a := &s.analysis
	a.lesson = append(a.lesson[:0], 0)
	latest, pending := uint32(len(s.levels)), 0
	blame := func(l Literal) {
		variable := l.variable()
		level := s.vars[variable].level
		if level == 0 || a.marks[variable] != unmarked {
			return
		}
		a.mark(variable, inLesson)
		s.activity.bump(variable)
		if level == latest {
			pending++
		} else {
			a.lesson = append(a.lesson, l)
		}
	}
	blame(c.literal)
	why := c.reason
	for at := len(s.trail); ; {
		if why&byLiteral == 0 {
			s.clauses.markUsed(clause(why))
		}
		for _, l := range s.causes(why) {
			blame(l)
		}
		at--
		for a.marks[s.trail[at].variable()] == unmarked {
			at--
		}
		pending--
		if pending == 0 {
			a.lesson[0] = s.trail[at].Not()
			return
		}
		why = s.vars[s.trail[at].variable()].reason
	}
}

// shorten drops the literals of the lesson that follow from the others, and
// returns the number of levels in it.
func (s *Solver) shorten() (glue int) {
	a := &s.analysis
	a.levels = append(a.levels[:0], make([]bool, len(s.levels)+1)...)
	for _, l := range a.lesson {
		if level := s.vars[l.variable()].level; !a.levels[level] {
			a.levels[level] = true
			glue++
		}
	}
	kept := a.lesson[:1]
	for _, l := range a.lesson[1:] {
		if !s.follows(l.variable(), 0) {
			kept = append(kept, l)
		}
	}
	a.lesson = kept
	return glue
}

// follows reports whether a variable's causes all lead back into the lesson.
func (s *Solver) follows(variable uint32, depth int) bool {
	a, why := &s.analysis, s.vars[variable].reason
	if why == decided || depth > maxRedundancyDepth {
		return false
	}
	for _, l := range s.causes(why) {
		cause := l.variable()
		level := s.vars[cause].level
		if level == 0 || cause == variable {
			continue
		}
		if a.marks[cause] == unmarked {
			if a.levels[level] && s.follows(cause, depth+1) {
				a.mark(cause, redundant)
			} else {
				a.mark(cause, needed)
			}
		}
		if a.marks[cause] == needed {
			return false
		}
	}
	return true
}
