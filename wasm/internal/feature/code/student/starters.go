package student

import "clew/maze/verdict"

// skeletons run, and show the calls, but leave the algorithm to the student.
var skeletons = [...]Code{JavaScript: scriptSkeletons, Python: pythonSkeletons}

var scriptSkeletons = Code{
	`// At first, every cell has all its walls. Remove walls
// until there is exactly one route between any two cells.
function generate(maze) {
  const visited = new Set();

  function visit(cell) {
    visited.add(cell);
    const around = maze.shuffle(maze.neighbours(cell));

    // This removes one wall, and stops.
    // Which neighbours should you open a wall to?
    // And what should happen when you get there?
    if (around.length > 0) {
      maze.carve(cell, around[0]);
    }
  }

  visit(maze.start);
}
`,
	`// The route begins at maze.start. Make it end at the goal.
// If the goal cannot be reached, end with no route.
function solve(maze) {
  const visited = new Set();

  // Should return true if the goal was found from here.
  function search(cell) {
    visited.add(cell);
    const exits = maze.exits(cell);

    // This takes one step, and stops.
    // When are you finished? Which exits are worth trying?
    // What must you undo after a dead end?
    if (exits.length > 0) {
      maze.advance(exits[0]);
    }
    return false;
  }

  search(maze.start);
}
`,
}

// examples use no recursion, so that they do not give the exercise away.
var examples = [...]Code{JavaScript: scriptExamples, Python: pythonExamples}

var scriptExamples = Code{
	`// Prim's algorithm: the maze grows outward from one cell.
function generate(maze) {
  const inside = new Set();
  const walls = []; // pairs: [a cell inside, a neighbour]

  function add(cell) {
    inside.add(cell);
    for (const next of maze.neighbours(cell)) {
      if (!inside.has(next)) walls.push([cell, next]);
    }
  }

  add(maze.start);
  while (walls.length > 0) {
    const i = maze.random(walls.length);
    const [from, to] = walls.splice(i, 1)[0];
    // Joining two cells that are both inside makes a loop.
    if (inside.has(to)) continue;
    maze.carve(from, to);
    add(to);
  }
  console.log("Joined", inside.size, "cells");
}
`,
	`// Breadth-first search: the nearest cells are tried first.
function solve(maze) {
  const cameFrom = new Map([[maze.start, null]]);
  const queue = [maze.start];

  while (queue.length > 0) {
    const cell = queue.shift();
    maze.mark(cell, "visited");

    if (maze.isGoal(cell)) {
      const route = [];
      for (let c = cell; c !== null; c = cameFrom.get(c)) {
        route.push(c);
      }
      maze.route(route.reverse());
      return;
    }

    for (const next of maze.exits(cell)) {
      if (cameFrom.has(next)) continue;
      cameFrom.set(next, cell);
      queue.push(next);
      maze.mark(next, "frontier");
    }
  }
  maze.say("The queue is empty, so there is no route.");
}
`,
}

// Subject begins a sentence about some code, without taking the worked example for the student's own.
func Subject(role verdict.Role, source string) string {
	if source == examples[JavaScript][role] || source == examples[Python][role] {
		return "The worked example"
	}
	return "Your " + role.Noun()
}

// Skeleton returns the code that a student starts from.
func Skeleton(role verdict.Role, language Language) string { return skeletons[language][role] }
