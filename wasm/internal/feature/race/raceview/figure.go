//go:build js && wasm

package raceview

import "clew/wasm/internal/shell"

// Lanes is shell.Lanes, through which the whole race is saved as a figure.
func (v *view) Lanes() (lanes []shell.Lane) {
	if v.race == nil || v.pictures[0] == nil {
		return nil
	}
	for i, lane := range v.race.Lanes {
		lanes = append(lanes, shell.Lane{Run: lane.Run, Picture: v.pictures[i], Stage: v.stages[i], Standing: v.status(lane)})
	}
	return lanes
}
