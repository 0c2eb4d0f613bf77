//go:build bench

// Package bench measures the shipped build in Chromium. It prints figures beside
// their targets, and fails only if it cannot measure.
package bench

import (
	"fmt"
	"slices"
	"testing"

	bt "clew/site/browsertest"
)

func TestMain(m *testing.M) { bt.MainAsShipped(m) }

// quantile returns the value that a share of the samples do not exceed.
func quantile(samples []float64, share float64) float64 {
	return slices.Sorted(slices.Values(samples))[int(share*float64(len(samples)-1)+0.5)]
}

func median(samples []float64) float64 { return quantile(samples, 0.5) }

// result prints one figure with its target.
func result(name, figure, target string, met bool) {
	verdict := "met"
	if !met {
		verdict = "MISSED"
	}
	fmt.Printf("%-44s %-46s %-18s %s\n", name, figure, target, verdict)
}

// atMost prints the ratio of two times in milliseconds.
func atMost(name string, ours, theirs, limit float64) {
	result(name, fmt.Sprintf("%.2f× (%.1f ms against %.1f ms)", ours/theirs, ours, theirs), fmt.Sprintf("at most %g×", limit), ours/theirs <= limit)
}

// fasterThan prints how many times faster Clew is than a peer.
func fasterThan(name string, ours, theirs float64) {
	result(name, fmt.Sprintf("%.1f× faster (%.0f ms against %.0f ms)", theirs/ours, ours, theirs), "at least 3×", theirs/ours >= 3)
}

// timed returns the milliseconds from an API call to its promise, once the page is quiet.
func timed(p *bt.Page, method, settings string) float64 {
	return bt.Eval[float64](p, `(async () => {
		await new Promise((resolve) => setTimeout(resolve, 400));
		const began = performance.now();
		await clew.`+method+`(`+bt.JS(settings)+`);
		return performance.now() - began;
	})()`)
}
