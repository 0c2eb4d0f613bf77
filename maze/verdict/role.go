package verdict

// A Role is what a program is for.
type Role int

// The two roles.
const (
	Generator Role = iota
	Solver
)

// Roles lists both, the generator first.
var Roles = [...]Role{Generator, Solver}

// Name returns the role as the command and the page's API spell it.
func (r Role) Name() string { return [...]string{"gen", "solve"}[r] }

// Entry returns the name of the function that the student writes.
func (r Role) Entry() string { return [...]string{"generate", "solve"}[r] }

// Noun returns the role in a sentence.
func (r Role) Noun() string { return [...]string{"generator", "solver"}[r] }

// Title returns the role as a heading. Marks are stored under it.
func (r Role) Title() string { return [...]string{"Generator", "Solver"}[r] }

// RoleNamed returns the role that has this [Role.Name].
func RoleNamed(name string) (role Role, ok bool) {
	if name == Solver.Name() {
		return Solver, true
	}
	return Generator, name == Generator.Name()
}
