package simd

import (
	"slices"

	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// dropNeedlessCopies is a pass for AVX-512, many of whose instructions overwrite an
// operand. Our operations give them a copy, which is needless if the original has no
// further use. Only originals made since the last label count: a loop may need the others again.
func dropNeedlessCopies(fn *ir.Function) error {
	for i := 0; i < len(fn.Nodes); i++ {
		move, ok := fn.Nodes[i].(*ir.Instruction)
		if !ok || move.Opcode != "VMOVDQU64" {
			continue
		}
		from, isFromRegister := move.Operands[0].(reg.VecVirtual)
		to, isToRegister := move.Operands[1].(reg.VecVirtual)
		if !isFromRegister || !isToRegister {
			continue
		}
		before, after := fn.Nodes[:i], fn.Nodes[i+1:]
		if mentions(before, to) || mentions(after, from) || mentions(upToLastLabel(before), from) {
			continue
		}
		rename(after, to, from)
		fn.Nodes = slices.Delete(fn.Nodes, i, i+1)
		i--
	}
	return nil
}

func upToLastLabel(nodes []ir.Node) []ir.Node {
	for i, node := range slices.Backward(nodes) {
		if _, isLabel := node.(ir.Label); isLabel {
			return nodes[:i]
		}
	}
	return nil
}

func mentions(nodes []ir.Node, r operand.Op) bool {
	return slices.ContainsFunc(nodes, func(node ir.Node) bool {
		instruction, ok := node.(*ir.Instruction)
		return ok && slices.Contains(instruction.Operands, r)
	})
}

func rename(nodes []ir.Node, from, to operand.Op) {
	for _, node := range nodes {
		instruction, ok := node.(*ir.Instruction)
		if !ok {
			continue
		}
		for _, operands := range [][]operand.Op{instruction.Operands, instruction.Inputs, instruction.Outputs} {
			for i := range operands {
				if operands[i] == from {
					operands[i] = to
				}
			}
		}
	}
}
