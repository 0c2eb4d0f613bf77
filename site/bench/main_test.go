//go:build bench

// Package bench measures the shipped build in Chromium. It prints figures beside
// their targets, and fails only if it cannot measure.
package bench

import (
	"flag"
	"os"
	"slices"
	"testing"
	"time"

	bt "clew/site/browsertest"
)

var (
	rounds = flag.Int("rounds", 5, "how many times to take a figure whose median is reported")
	beside = flag.String("beside", "", "the dist `folder` of another build, to time start-up beside")
)

func TestMain(m *testing.M) {
	began := time.Now()
	code := bt.RunAsShipped(m)
	printTable(time.Since(began))
	os.Exit(code)
}

// quantile returns the value that a share of the samples do not exceed.
func quantile(samples []float64, share float64) float64 {
	return slices.Sorted(slices.Values(samples))[int(share*float64(len(samples)-1)+0.5)]
}

func median(samples []float64) float64 { return quantile(samples, 0.5) }

// timed returns the milliseconds from an API call to its promise, once the page is quiet.
func timed(p *bt.Page, method, settings string) float64 {
	return bt.Eval[float64](p, `(async () => {
		await new Promise((resolve) => setTimeout(resolve, 250));
		const began = performance.now();
		await clew.`+method+`(`+bt.JS(settings)+`);
		return performance.now() - began;
	})()`)
}
