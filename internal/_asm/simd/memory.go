package simd

import (
	"encoding/binary"
	"fmt"
	"reflect"

	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// Mem is the address Base + Index<<Shift + Disp. As a Vec, it is the vector that is there.
type Mem struct {
	Base, Index Reg
	Shift, Disp int
}

func (Mem) isVec() {}

// Offset returns the address so many bytes further on.
func (m Mem) Offset(bytes int) Mem { return Mem{m.Base, m.Index, m.Shift, m.Disp + bytes} }

// Pointer loads a parameter that is an address.
func Pointer(name string) Mem { return Mem{Base: Argument(name)} }

// Ref is a typed address, so that offsets come from the Go types.
type Ref struct {
	Mem
	Type reflect.Type
}

// Field returns the address of a field of a struct.
func (r Ref) Field(name string) Ref {
	f, ok := r.Type.FieldByName(name)
	if !ok {
		panic("no field " + name + " in " + r.Type.String())
	}
	return Ref{r.Offset(int(f.Offset)), f.Type}
}

// At returns the address of an element of an array.
func (r Ref) At(i int) Ref { return Ref{r.Offset(i * int(r.Type.Elem().Size())), r.Type.Elem()} }

// Vectors returns the first n elements of an array.
func (r Ref) Vectors(n int) []Vec { return Each(n, func(i int) Vec { return r.At(i) }) }

// Cursor returns r with a register of its own, which Advance can move.
func (r Ref) Cursor() Ref { return Ref{Mem{Base: AddressOf(r.Mem)}, r.Type} }

// Advance moves a cursor on an array along by n elements.
func (r Ref) Advance(n int) { Advance(r.Base, n*int(r.Type.Elem().Size())) }

// inMemory is a Mem or a Ref.
type inMemory interface{ address() Mem }

func (m Mem) address() Mem { return m }

// constant is the bytes of a vector.
type constant string

func (constant) isVec() {}

// PerLane returns a constant vector.
func PerLane(value func(lane int) int) Vec { return constant(laneBytes(value)) }

func laneBytes(value func(lane int) int) (bytes []byte) {
	for lane := range Lanes {
		bytes = binary.LittleEndian.AppendUint16(bytes, uint16(value(lane)))
	}
	return bytes
}

// Every returns a constant vector with one value in every lane.
func Every(value int) Vec { return PerLane(func(int) int { return value }) }

// Table returns a constant for LookUp, of up to 16 entries.
func Table(entries ...byte) Vec {
	bytes := make([]byte, 2*Lanes)
	for at := 0; at < len(bytes); at += 16 {
		copy(bytes[at:at+16], entries)
	}
	return constant(bytes)
}

var symbols = map[string]operand.Mem{}

// data returns read-only memory that holds the bytes, which are written only once.
func data(bytes []byte) operand.Mem {
	m, ok := symbols[string(bytes)]
	if !ok {
		m = avo.GLOBL(fmt.Sprint("constant", len(symbols)), avo.RODATA|avo.NOPTR)
		symbols[string(bytes)] = m
		padded := append(bytes[:len(bytes):len(bytes)], make([]byte, 7)...)
		for at := 0; at < len(bytes); at += 8 {
			avo.DATA(at, operand.U64(binary.LittleEndian.Uint64(padded[at:])))
		}
	}
	return m
}

// compressionOrders returns, for each set of eight lanes, the 16 indexes for LookUp
// that move them to the front.
func compressionOrders() []byte {
	orders := make([]byte, 256*16)
	for lanes := range 256 {
		order := orders[16*lanes:][:0]
		for lane := range byte(8) {
			if lanes>>lane&1 != 0 {
				order = append(order, 2*lane, 2*lane+1)
			}
		}
	}
	return orders
}
