package simd

import (
	"fmt"
	"strings"

	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
	"golang.org/x/arch/arm64/arm64asm"
)

// armFunction is a routine for arm64, before it has real registers.
type armFunction struct {
	code          []*instruction
	generals      map[Reg]*virtual
	loads, stores map[Mem]*transfer // the recent ones
	constants     map[constant]*virtual
	pool          []byte // the constants
	spills        int
}

// arm is the routine that is being written.
var arm *armFunction

const poolRegister = "R26"

func newArmFunction() *armFunction {
	return &armFunction{
		generals:  map[Reg]*virtual{},
		loads:     map[Mem]*transfer{},
		stores:    map[Mem]*transfer{},
		constants: map[constant]*virtual{},
	}
}

func compileArm(body func()) {
	arm = newArmFunction()
	body()
	arm.allocate()
	if arm.spills > 0 {
		avo.AllocLocal(spillOffset(arm.spills))
	}
	if len(arm.pool) > 0 {
		plain("MOVD $"+data(arm.pool).Asm()+", "+poolRegister, 0).write()
	}
	for _, in := range arm.code {
		in.write()
	}
}

func (f *armFunction) emit(in *instruction) *instruction {
	f.code = append(f.code, in)
	return in
}

func (f *armFunction) general(r Reg) *virtual {
	if f.generals[r] == nil {
		f.generals[r] = &virtual{isGeneral: true}
	}
	return f.generals[r]
}

// form is the text of an instruction, with a verb for the number of each register.
//
// Go's assembler lacks many of NEON's instructions, so all that compute are encoded here.
// Their text is in Arm's syntax, and bits is their encoding with every register 0.
// For the others, bits is 0 and the text is in Go's syntax.
type form struct {
	text string
	bits uint32
}

type instruction struct {
	form
	operands []*virtual
	results  int  // how many of the first operands it writes
	amends   bool // whether it reads those too

	label  Label // set if it is only the mark of a label
	target Label // set if it is a jump
}

func plain(text string, results int, operands ...*virtual) *instruction {
	return &instruction{form: form{text: text}, operands: operands, results: results}
}

const moveText = "VMOV V%[2]d.B16, V%[1]d.B16"

func move(from, to *virtual) *instruction { return plain(moveText, 1, to, from) }

// write hands the instruction to avo, which follows its jumps and otherwise only prints it.
func (in *instruction) write() {
	switch {
	case in.label != "":
		avo.Label(string(in.label))
	case in.target != "":
		to := []operand.Op{operand.LabelRef(in.target)}
		avo.Instruction(&ir.Instruction{Opcode: in.text, Operands: to, IsBranch: true, IsConditional: true})
	case in.text == "RET":
		avo.RET()
	case in.text == moveText && in.operands[0].number == in.operands[1].number:
	default:
		opcode, operands, _ := strings.Cut(in.assembly(), " ")
		asText := operand.LabelRef(operands) // the one kind that avo prints as it is
		avo.Instruction(&ir.Instruction{Opcode: opcode, Operands: []operand.Op{asText}})
	}
}

// assembly returns the instruction for Go's assembler. It holds each word that it
// encodes to a disassembler, so a wrong form cannot reach a file.
func (in *instruction) assembly() string {
	var numbers []any
	word := in.bits
	for i, r := range in.operands {
		numbers = append(numbers, r.number)
		word |= uint32(r.number) << [...]int{0, 5, 16}[i]
	}
	text := fmt.Sprintf(in.text, numbers...)
	if in.bits == 0 {
		return text
	}
	decoded, err := arm64asm.Decode([]byte{byte(word), byte(word >> 8), byte(word >> 16), byte(word >> 24)})
	if err != nil || arm64asm.GNUSyntax(decoded) != text {
		panic(fmt.Sprintf("%#08x is not %q, but %q", word, text, arm64asm.GNUSyntax(decoded)))
	}
	return fmt.Sprintf("WORD $%#08x // %s", word, text)
}
