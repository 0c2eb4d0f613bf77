package student

import (
	"cmp"
	"fmt"
	"strings"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
)

// Programs are the code that one request runs. Later typing does not change them.
type Programs struct {
	// Arrived is set if the request brought other code than was chosen.
	Arrived bool

	workspace *Workspace
	sandbox   Sandbox
	set       *draftSet
	settings  settings.Settings
	programs  [2]program
	// runs are those of the request's own maze, once made.
	runs [2]*JudgedRun
	// replaces is set if a link or a file decided both drafts.
	replaces bool
	// consent is nil once the request is on screen. Until then, one that takes its place inherits it.
	consent *Consent
}

type program struct {
	draft   *Draft
	source  string
	waiting bool
	attempt int
}

// A Request is what the page is to show, as far as it bears on the student's code.
type Request struct {
	Settings settings.Settings
	// FromLink is set if the settings replace all others, so that no code in them means the student's own.
	FromLink bool
	// Afresh takes the generator as it is now typed. Otherwise half-typed code would
	// replace the maze for a change of speed, or on going on to solve.
	Afresh bool
	// HandIn, if not nil, takes the place of its role's code.
	HandIn *HandInReplay
	// Consent is nil unless the user has pressed a button that runs code.
	Consent *Consent
	// Sandbox runs the programs, as part of the request's own work.
	Sandbox Sandbox
}

// Prepare returns the programs for a request, or why it is refused. before are those
// of the last request, or nil. The workspace stays as it is until [Programs.Commit].
func (w *Workspace) Prepare(request Request, before *Programs) (*Programs, error) {
	s := request.Settings
	runsCode := Uses(s, verdict.Generator) || Uses(s, verdict.Solver)
	if runsCode && !s.Has(settings.Maze) && s.Cells() > MaxCells {
		return nil, settings.Size.Refuse(s.Get(settings.Size), "your own code can run on up to "+words.Number(MaxCells)+" cells")
	}
	var code Code
	if s.Has(settings.Code) {
		var err error
		code, err = Unpack(s.Get(settings.Code))
		if err != nil {
			return nil, fmt.Errorf("the code setting cannot be read: %w", err)
		}
	}
	at, err := w.draftSetFor(s)
	if err != nil {
		return nil, err
	}
	omitted := s.OmittedID(settings.Code)
	var digests [2]string
	digests[verdict.Generator], digests[verdict.Solver], _ = strings.Cut(omitted, ".")
	bringsCode := code != Code{} || omitted != "" || request.HandIn != nil
	linksToOwnCode := request.FromLink && (runsCode || s.Get(settings.View) == settings.CodeView)
	p := &Programs{workspace: w, sandbox: request.Sandbox, set: at, settings: s, replaces: at != w.set || bringsCode || linksToOwnCode, consent: request.Consent}
	if before != nil {
		p.consent = cmp.Or(p.consent, before.consent)
	}
	chosen, attempts := w.under(p.consent)
	for role, d := range chosen {
		if request.HandIn != nil && request.HandIn.Role == verdict.Role(role) {
			d = w.draftOfHandIn(request.HandIn)
		} else if code[role] != "" {
			d = w.draftFor(at, verdict.Role(role), code[role])
		} else if digests[role] != "" {
			d = w.draftForDigest(at, verdict.Role(role), digests[role])
		} else if p.replaces && d.Origin != Page {
			d = at.mine[role]
		}
		p.Arrived = p.Arrived || d != chosen[role]
		waiting := d.NeedsConsent && !p.consent.covers(d) || d.Origin == Missing
		p.programs[role] = program{d, d.Text, waiting, attempts[role]}
	}
	if before != nil {
		now, earlier := &p.programs[verdict.Generator], before.programs[verdict.Generator]
		isSameAttempt := now.draft == earlier.draft && now.attempt == earlier.attempt
		if !request.Afresh && Uses(before.settings, verdict.Generator) && isSameAttempt {
			now.source = earlier.source
		}
		p.runs = before.runs
	}
	return p, nil
}

// Commit is for when the request is on screen. It records any consent, and opens the drafts that a link or a file brought.
func (p *Programs) Commit() {
	w := p.workspace
	if p.consent != nil {
		w.Allow(p.consent)
		p.consent = nil
	}
	if !p.replaces {
		return
	}
	code, _ := Unpack(p.settings.Get(settings.Code))
	isNewSet := p.set != w.set
	w.use(p.set)
	for role, program := range p.programs {
		w.drafts[role][Shared], w.drafts[role][Earlier], w.drafts[role][HandIn] = nil, nil, nil
		w.choose(program.draft)
		if program.draft.Origin == HandIn {
			w.Showing = verdict.Role(role)
		}
	}
	if code[w.Showing] == "" && code[1-w.Showing] != "" {
		w.Showing = 1 - w.Showing
	}
	if e := w.Exercise(); e != nil && (!e.Asks(w.Showing) || isNewSet && code == Code{}) {
		w.Showing = e.Roles()[0]
	}
}

// GeneratorID is part of plans.Programs.
func (p *Programs) GeneratorID() string {
	g := p.programs[verdict.Generator]
	return fmt.Sprintf("%d %t %t %s %s", g.attempt, g.waiting, g.draft.Origin == Missing, g.draft.Language.Name(), g.source)
}

// Algorithm is part of plans.Programs. It runs the code, unless it has just done so.
func (p *Programs) Algorithm(task verdict.Task, pace maze.Pace) *maze.Algorithm {
	role := task.Role()
	task = task.Under(verdict.SuiteOf(p.settings))
	program, run := p.programs[role], p.runs[role]
	if program.waiting {
		p.runs[role] = nil
		return standIn(program.draft)
	}
	// A worksheet also runs the generator on other seeds and sizes.
	isOwnMaze := role == verdict.Solver || task.Seed == p.settings.Get(settings.Seed) && task.Layout.Size == p.settings.Size()
	task.Seed = cmp.Or(program.draft.secretSeed, task.Seed)
	if run == nil || run.Task != task || !program.made(run) {
		run = p.sandbox.Try(Program{Language: program.draft.Language, Source: program.source, Helpers: program.draft.Helpers}, task, pace)
		run.attempt = program.attempt
		// Elsewhere a student may well try a fixed pattern on purpose.
		if p.set.exercise != nil || program.draft.Origin == HandIn {
			run.judgeRandomness(p.sandbox, pace)
		}
	}
	if isOwnMaze {
		p.runs[role] = run
	}
	return run.Algorithm
}

// Run returns a role's latest run, or nil if the request makes none.
func (p *Programs) Run(role verdict.Role) *JudgedRun {
	if !Uses(p.settings, role) || p.programs[role].waiting {
		return nil
	}
	return p.runs[role]
}

// NeedingConsent returns the drafts that the request would run, if they had the user's consent.
func (p *Programs) NeedingConsent() (drafts []*Draft) {
	for role, program := range p.programs {
		if program.waiting && program.draft.Origin != Missing && Uses(p.settings, verdict.Role(role)) {
			drafts = append(drafts, program.draft)
		}
	}
	return drafts
}

// Missing returns the drafts that the request's link named but lacked.
func (p *Programs) Missing() (drafts []*Draft) {
	for role, program := range p.programs {
		if program.draft.Origin == Missing && (Uses(p.settings, verdict.Role(role)) || p.settings.Get(settings.View) == settings.CodeView) {
			drafts = append(drafts, program.draft)
		}
	}
	return drafts
}

func standIn(d *Draft) *maze.Algorithm {
	a := placeholder(d.Role, d.Text)
	if d.Origin == Missing {
		a.Events[0].Say = "The link lacks its " + d.Role.Noun() + ", so nothing has run."
	}
	return a
}

// made reports whether a run is of this program, at this press of Run.
func (p program) made(run *JudgedRun) bool {
	return run.Source == p.source && run.Language == p.draft.Language && run.attempt == p.attempt
}

// A HandInReplay is a student's program that a teacher is to watch on one task.
type HandInReplay struct {
	Program
	Role verdict.Role
	// Seed is the task's own, which is secret. It stays out of the settings, and so out of every link.
	Seed string
}

func (w *Workspace) draftOfHandIn(replay *HandInReplay) *Draft {
	d := w.load(replay.Role, HandIn, replay.Language, "", replay.Source)
	d.Helpers, d.secretSeed = replay.Helpers, replay.Seed
	return d
}
