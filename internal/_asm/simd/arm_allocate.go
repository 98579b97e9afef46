package simd

import (
	"cmp"
	"fmt"
	"slices"
)

// virtual is a register that has yet to be given a real one.
type virtual struct {
	isGeneral bool
	number    int

	// It is live from one time to another. Instruction i reads at 2i and writes at 2i+1.
	from, until int
	mentions    int

	home       string // its address, if it is a constant or has been spilled
	isConstant bool
	copyOf     *virtual // if it starts as one, the same register would spare the move
}

func newVector() *virtual { return new(virtual) }

// choices returns the registers that it may have. Of the general ones, 18 is the
// platform's, and those from 26 on are the pool's, the assembler's and Go's.
func (v *virtual) choices() (numbers []int) {
	for n := range 32 {
		if !v.isGeneral || n != 18 && n < 26 {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// allocate gives out registers by a linear scan, and starts again after each spill.
func (f *armFunction) allocate() {
	for {
		crowd := assignRegisters(f.lifetimes())
		if crowd == nil {
			return
		}
		if crowd[0].isGeneral {
			panic("out of general registers")
		}
		idleness := func(v *virtual) int { return (v.until - v.from) / v.mentions }
		f.spill(slices.MaxFunc(crowd, func(a, b *virtual) int { return cmp.Compare(idleness(a), idleness(b)) }))
	}
}

// lifetimes works out when each register is live, and returns them in the order that they start.
func (f *armFunction) lifetimes() (all []*virtual) {
	isSeen, marks := map[*virtual]bool{}, map[Label]int{}
	for i, in := range f.code {
		for j, v := range slices.Backward(in.operands) { // those that are read come first
			v.until = 2 * i
			if j < in.results {
				v.until++
			}
			if !isSeen[v] {
				isSeen[v], all = true, append(all, v)
				v.from, v.mentions = v.until, 0
				if in.text == moveText {
					v.copyOf = in.operands[1]
				}
			}
			v.mentions++
		}
		if in.label != "" {
			marks[in.label] = 2 * i
		}
		// What comes into a loop from outside must last until its end.
		if top, isLoop := marks[in.target]; isLoop {
			for _, v := range all {
				if v.from < top && top <= v.until {
					v.until = 2 * i
				}
			}
		}
	}
	return all
}

// assignRegisters returns nil, or else the registers that were live when it ran out.
func assignRegisters(all []*virtual) (crowd []*virtual) {
	live := map[bool][]*virtual{} // by whether they are general
	for _, v := range all {
		others := slices.DeleteFunc(live[v.isGeneral], func(o *virtual) bool { return o.until < v.from })
		choices := v.choices()
		if v.copyOf != nil {
			choices = slices.Insert(choices, 0, v.copyOf.number)
		}
		free := slices.IndexFunc(choices, func(n int) bool {
			return !slices.ContainsFunc(others, func(o *virtual) bool { return o.number == n })
		})
		if free < 0 {
			return others
		}
		v.number, live[v.isGeneral] = choices[free], append(others, v)
	}
	return nil
}

// spill keeps a vector in memory, and gives each instruction that mentions it a register
// for just that moment.
func (f *armFunction) spill(v *virtual) {
	if !v.isConstant {
		v.home = fmt.Sprint(spillOffset(f.spills), "(RSP)")
		f.spills++
	}
	var code []*instruction
	for _, in := range f.code {
		isWritten := slices.Contains(in.operands[:in.results], v)
		isRead := slices.Contains(in.operands[in.results:], v) || isWritten && in.amends
		if isWritten && v.isConstant {
			continue
		}
		brief := newVector()
		for i := range in.operands {
			if in.operands[i] == v {
				in.operands[i] = brief
			}
		}
		if isRead {
			code = append(code, reload(brief, v.home))
		}
		code = append(code, in)
		if isWritten {
			code = append(code, plain("FMOVQ F%d, "+v.home, 0, brief))
		}
	}
	f.code = code
}

// spillOffset returns the place of a slot in the frame, which starts with the return address.
func spillOffset(slot int) int { return partBytes * (1 + slot) }

func reload(to *virtual, home string) *instruction { return plain("FMOVQ "+home+", F%d", 1, to) }
