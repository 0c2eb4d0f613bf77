package verdict

import (
	"slices"
	"strings"

	"clew/maze"
)

// A Try runs one program on one task, and judges it.
//
// Its error is for a run that says nothing about the program: it could not be started, its sandbox
// was lost, or the backstop clock rang. A program that passes a limit of counted work, processor time
// or memory gets a [Timeout] verdict, and no error.
type Try func(Task) (Verdict, error)

func (try Try) withRetry(task Task) (Verdict, error) {
	v, err := try(task)
	if err != nil {
		return try(task)
	}
	return v, nil
}

// A Result is one program's mark.
type Result struct {
	// Tasks and Verdicts have an entry for every task, tried or not.
	Tasks    []Task
	Verdicts []Verdict
	Passed   int
	// Untried counts the last tasks, which were left because the program kept having to be stopped.
	// Their verdicts are a [Timeout] at step 0.
	Untried int
}

// Total returns the number of tasks.
func (r Result) Total() int { return len(r.Tasks) }

// FirstFault returns the index of the failure to show first, or -1 if there is none.
// That is never a [NoWork], which only follows from the others.
func (r Result) FirstFault() int {
	return slices.IndexFunc(r.Verdicts, func(v Verdict) bool { return !v.OK() && v.Problem != NoWork })
}

// NotChecked says which rules could not be checked on tasks that passed, or is empty. A teacher should see it.
func (r Result) NotChecked() string {
	var sentences []string
	for _, v := range r.Verdicts {
		for sentence := range strings.SplitAfterSeq(v.NotChecked, ".") {
			sentence = strings.TrimSpace(sentence)
			if sentence != "" && !slices.Contains(sentences, sentence) {
				sentences = append(sentences, sentence)
			}
		}
	}
	return strings.Join(sentences, " ")
}

// Score marks one program on tasks of one role. It is the only rule, for the page and the command:
//
//   - Each task that passes is one point.
//   - An error from try leads to one more try. A second is returned, and means "No mark", which is not 0.
//   - Once the program has been stopped more than three times, and more often than it has passed, the rest are not tried.
//   - A generator must give different mazes for different seeds: see [Task.JudgeRandomness].
//   - A task that needs no work counts only if one that needs some has passed.
//
// try is called for the tasks in order, and then for a generator's probes. The last two rules may
// change a verdict that it gave, so show those of the result.
func Score(tasks []Task, try Try) (Result, error) {
	r := Result{Tasks: tasks}
	if err := r.tryEach(try); err != nil {
		return Result{}, err
	}
	if err := r.requireRandomness(try); err != nil {
		return Result{}, err
	}
	r.requireWork()
	r.Passed = r.count("")
	return r, nil
}

func (r *Result) count(problem Problem) (n int) {
	for _, v := range r.Verdicts {
		if v.Problem == problem {
			n++
		}
	}
	return n
}

func (r *Result) tryEach(try Try) error {
	// A suite begins with three odd grids, and code that hangs only there has earned its marks on the others.
	const oddGrids = 3
	for _, task := range r.Tasks {
		// An endless loop would take its full time on every maze.
		if r.count(Timeout) > max(oddGrids, r.count("")) {
			r.Untried++
			r.Verdicts = append(r.Verdicts, Verdict{}.failed(Timeout, "Not tried, because the program had to be stopped too many times."))
			continue
		}
		v, err := try.withRetry(task)
		if err != nil {
			return err
		}
		r.Verdicts = append(r.Verdicts, v)
	}
	return nil
}

func (r *Result) requireRandomness(try Try) error {
	var atStake []int
	for i, task := range r.Tasks {
		if task.needsRandomness(r.Verdicts[i]) {
			atStake = append(atStake, i)
		}
	}
	if atStake == nil {
		return nil
	}
	repeats, err := repeatsItself(try)
	if repeats {
		for _, i := range atStake {
			r.Verdicts[i] = r.Verdicts[i].notRandom()
		}
	}
	return err
}

func (r *Result) requireWork() {
	var free []int
	for i, task := range r.Tasks {
		if !task.needsWork() {
			free = append(free, i)
		} else if r.Verdicts[i].OK() {
			return
		}
	}
	if len(free) == len(r.Tasks) {
		return
	}
	for _, i := range free {
		if r.Verdicts[i].OK() {
			r.Verdicts[i] = r.Verdicts[i].failed(NoWork, "Even a program that does nothing passes this maze. So it counts only if the program also passes a maze that needs work.")
		}
	}
}

// needsWork reports whether a program that does nothing fails.
func (t Task) needsWork() bool {
	if t.Maze == nil {
		return t.Layout.Graph.Present() > 1
	}
	return len(t.Maze.Route(nil)) > 1
}

// failed returns a verdict at the same step, for a fault that no cell shows.
func (v Verdict) failed(problem Problem, message string) Verdict {
	return Verdict{Problem: problem, Step: v.Step, Message: message, At: maze.NoCell, From: maze.NoCell}
}
