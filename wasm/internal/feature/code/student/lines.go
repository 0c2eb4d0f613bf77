package student

// LineAt returns the line that made a step, or 0.
func (r *JudgedRun) LineAt(step int) int {
	if step < 1 || step > len(r.steps) {
		return 0
	}
	return r.Algorithm.Events[r.steps[step-1].Event].Line
}

// StepLines returns the lines that made any step, in order.
func (r *JudgedRun) StepLines() (lines []int) {
	made := make([]bool, len(r.Algorithm.Pseudocode)+1)
	for step := range r.Steps {
		made[r.LineAt(step+1)] = true
	}
	for line := 1; line < len(made); line++ {
		if made[line] {
			lines = append(lines, line)
		}
	}
	return lines
}

// StepOfLine returns the nearest step that a line made after from, or before it if way is -1. It returns 0 if there is none.
func (r *JudgedRun) StepOfLine(line, from, way int) int {
	for step := from + way; step >= 1 && step <= r.Steps; step += way {
		if r.LineAt(step) == line {
			return step
		}
	}
	return 0
}
