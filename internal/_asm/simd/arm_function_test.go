package simd

import "testing"

func assemblyOf(f form) (text string, isAccepted bool) {
	defer func() { isAccepted = recover() == nil }()
	in := instruction{form: f, operands: []*virtual{{number: 31}, {number: 2}, {number: 17}}}
	return in.assembly(), true
}

// Every word in the assembly has passed this check, so it is the check that needs a test.
func TestEncodingsAreHeldToTheDisassembler(t *testing.T) {
	const uqsub = 0x6e602c00
	const want = "WORD $0x6e712c5f // uqsub v31.8h, v2.8h, v17.8h" // as llvm-mc encodes it
	if got, _ := assemblyOf(alike("uqsub", "8h", uqsub)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	const registerBits = 0x001f03ff
	for bit := uint32(1); bit != 0; bit <<= 1 {
		if got, isAccepted := assemblyOf(alike("uqsub", "8h", uqsub^bit)); isAccepted && bit&registerBits == 0 {
			t.Errorf("a form with the wrong bit %#x gave %q", bit, got)
		}
	}
}
