package browsertest

import "strings"

// State is what the page's API returns.
type State struct {
	Link     string
	Phase    string
	Step     int
	Done     bool
	Playing  bool
	Solved   bool
	Moves    int
	Expanded int
	Cost     float64
	Game     *struct {
		Cell, Floor, Moves, Par, Minotaur int
		Keys                              []int
		Facing                            string
		Won, Caught                       bool
	}
	Verdict *struct {
		OK                     bool
		Half, Problem, Message string
		Step                   int
	}
}

func apiCall(method string, args []any) string {
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = JS(arg)
	}
	return "clew." + method + "(" + strings.Join(texts, ",") + ")"
}

// Call calls a method of window.clew that returns the state.
func (p *Page) Call(method string, args ...any) State {
	p.T.Helper()
	return Eval[State](p, apiCall(method, args))
}

// State returns clew.state().
func (p *Page) State() State {
	p.T.Helper()
	return p.Call("state")
}

// Refusal calls a method that must reject with an Error, and returns the message.
func (p *Page) Refusal(method string, args ...any) string {
	p.T.Helper()
	return Eval[string](p, apiCall(method, args)+`.then(
		() => { throw new Error("the call was not refused") },
		(error) => { if (error instanceof Error) return error.message; throw error })`)
}

// Save returns the bytes of clew.save(format), text or binary.
func (p *Page) Save(format string) []byte {
	p.T.Helper()
	return Eval[[]byte](p, apiCall("save", []any{format})+`.then((data) => new Promise((resolve) => {
		const reader = new FileReader();
		reader.onload = () => resolve(reader.result.split(",")[1]);
		reader.readAsDataURL(new Blob([data]));
	}))`)
}
