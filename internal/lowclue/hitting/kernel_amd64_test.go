//go:build !purego

package hitting

import (
	"math/rand/v2"
	"testing"

	"golang.org/x/sys/cpu"
)

func TestVectorCodeAgreesWithPortable(t *testing.T) {
	if !cpu.X86.HasAVX2 {
		t.Skip("this CPU has no AVX2")
	}
	random := rand.New(rand.NewPCG(8, 3))
	for round := range 40 {
		d := newDescent(random)
		for range 20 {
			twin := d.batch
			sweep(&d.batch, d.table.members, &d.table.all)
			sweepPortable(&twin, d.table.members, &d.table.all)
			var got, want bounds
			assess(&got, &d.batch, d.table.count, &d.table.bonuses)
			assessPortable(&want, &twin, d.table.count, &d.table.bonuses)
			if d.batch != twin || got != want {
				t.Fatalf("round %d: the bounds are %v, want %v", round, got, want)
			}
			d.step(random)
		}
	}
}
