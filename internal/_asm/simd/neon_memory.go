package simd

import (
	"fmt"
	"slices"
)

// NEON takes no operand from memory, but can move two neighbouring registers at once. So a
// load is remembered until the next store, for reuse and to pair it with a later one, and
// a store until the next load, to pair it likewise. Constants are loaded on entry.

const partBytes = 16

func useNEONMoves() {
	Load = func(v Vec) Vec { return neonRegisters(v) }
	Variable = func(v Vec) Vec {
		from := neonRegisters(v)
		to := make(neonVector, len(from))
		for i := range to {
			to[i] = newVector()
			arm.emit(move(from[i], to[i]))
		}
		return to
	}
	Store = neonStore
	SetAside = func(v, scratch Vec) Vec {
		if Lanes > 8 { // there are only 16 pairs
			return setAsideInMemory(v, scratch)
		}
		return v
	}
	LoadParts = func(part func(int) Mem) Vec {
		return neonParts(func(i int) *virtual { return arm.load(withoutIndex(part(i))) })
	}
	StoreParts = func(v Vec, part func(int) Mem) {
		for i, r := range neonRegisters(v) {
			arm.store(r, withoutIndex(part(i)))
		}
	}
	Spread = func(from Mem) Vec {
		if from != (Mem{Base: from.Base}) {
			from = Mem{Base: AddressOf(from)}
		}
		r := newVector()
		clear(arm.stores)
		arm.emit(plain("VLD1R (R%[2]d), [V%[1]d.S4]", 1, r, arm.general(from.Base)))
		return inEveryPart(r)
	}
	SpreadPart = func(from Mem) Vec { return inEveryPart(arm.load(withoutIndex(from))) }
	Compressor = func(lanes Reg) func(Vec, Mem) {
		orders := armScalar("MOVD $" + data(compressionOrders()).Asm() + ", R%d")
		order := Load(Mem{Base: orders, Index: lanes, Shift: 4})
		return func(v Vec, to Mem) { Store(LookUp(v, order), to) }
	}
}

// neonRegisters returns a vector in registers.
func neonRegisters(v Vec) neonVector {
	switch v := v.(type) {
	case inMemory:
		from := withoutIndex(v.address())
		return neonParts(func(i int) *virtual { return arm.load(from.Offset(i * partBytes)) })
	case constant:
		return neonParts(func(i int) *virtual { return arm.constant(v[i*partBytes:][:partBytes]) })
	}
	return v.(neonVector)
}

func neonStore(v, to Vec) {
	from := neonRegisters(v)
	if variable, ok := to.(neonVector); ok {
		for i := range variable {
			arm.emit(move(from[i], variable[i]))
		}
		clear(arm.stores) // one of them may be of the old value
		return
	}
	address := withoutIndex(to.(inMemory).address())
	for i, r := range from {
		arm.store(r, address.Offset(i*partBytes))
	}
}

func withoutIndex(m Mem) Mem {
	if m.Index == 0 {
		return m
	}
	sum := armScalar(fmt.Sprintf("ADD R%%[2]d<<%d, R%%[3]d, R%%[1]d", m.Shift), m.Index, m.Base)
	return Mem{Base: sum, Disp: m.Disp}
}

// transfer is a load or a store of one register. Its instruction is nil once it is paired.
type transfer struct {
	register    *virtual
	instruction *instruction
}

// pairUp looks in some earlier transfers for a neighbour of r's, which is at m. It returns
// that one's instruction, if there is one, and the displacement and registers of the pair.
func pairUp(earlier map[Mem]*transfer, r *virtual, m Mem) (replaced *instruction, disp int, pair []*virtual) {
	const reach = 1024
	for _, step := range []int{-partBytes, partBytes} {
		t, disp := earlier[m.Offset(step)], m.Disp+min(step, 0)
		if t == nil || t.instruction == nil || disp%partBytes != 0 || disp < -reach || disp >= reach {
			continue
		}
		replaced, t.instruction = t.instruction, nil
		if step < 0 {
			return replaced, disp, []*virtual{t.register, r}
		}
		return replaced, disp, []*virtual{r, t.register}
	}
	return nil, 0, nil
}

func (f *armFunction) load(from Mem) *virtual {
	if t := f.loads[from]; t != nil {
		return t.register
	}
	clear(f.stores)
	t, base := &transfer{register: newVector()}, f.general(from.Base)
	if earlier, disp, pair := pairUp(f.loads, t.register, from); earlier != nil {
		*earlier = *plain(fmt.Sprint("FLDPQ ", disp, "(R%[3]d), (F%[1]d, F%[2]d)"), 2, pair[0], pair[1], base)
	} else {
		t.instruction = f.emit(plain(fmt.Sprint("FMOVQ ", from.Disp, "(R%[2]d), F%[1]d"), 1, t.register, base))
	}
	f.loads[from] = t
	return t.register
}

func (f *armFunction) store(r *virtual, to Mem) {
	clear(f.loads)
	for m := range f.stores {
		if m.Base != to.Base || (m.Disp-to.Disp)%partBytes != 0 { // they may overlap, so keep their order
			delete(f.stores, m)
		}
	}
	t, base := &transfer{register: r}, f.general(to.Base)
	if earlier, disp, pair := pairUp(f.stores, r, to); earlier != nil {
		f.code = slices.DeleteFunc(f.code, func(in *instruction) bool { return in == earlier })
		f.emit(plain(fmt.Sprintf("FSTPQ (F%%d, F%%d), %d(R%%d)", disp), 0, pair[0], pair[1], base))
	} else {
		t.instruction = f.emit(plain(fmt.Sprintf("FMOVQ F%%d, %d(R%%d)", to.Disp), 0, r, base))
	}
	f.stores[to] = t
}

// constant returns the register for 16 bytes, which it adds to the function's pool.
func (f *armFunction) constant(bytes constant) *virtual {
	if f.constants[bytes] == nil {
		r := newVector()
		r.home, r.isConstant = fmt.Sprintf("%d(%s)", len(f.pool), poolRegister), true
		f.constants[bytes], f.pool = r, append(f.pool, bytes...)
		f.code = slices.Insert(f.code, 0, reload(r, r.home))
	}
	return f.constants[bytes]
}
