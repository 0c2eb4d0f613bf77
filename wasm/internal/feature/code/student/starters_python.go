package student

var pythonSkeletons = Code{
	`# At first, every cell has all its walls. Remove walls
# until there is exactly one route between any two cells.
def generate(maze):
    visited = set()

    def visit(cell):
        visited.add(cell)
        around = maze.shuffle(maze.neighbours(cell))

        # This removes one wall, and stops.
        # Which neighbours should you open a wall to?
        # And what should happen when you get there?
        if around:
            maze.carve(cell, around[0])

    visit(maze.start)
`,
	`# The route begins at maze.start. Make it end at the goal.
# If the goal cannot be reached, end with no route.
def solve(maze):
    visited = set()

    # Should return True if the goal was found from here.
    def search(cell):
        visited.add(cell)
        exits = maze.exits(cell)

        # This takes one step, and stops.
        # When are you finished? Which exits are worth trying?
        # What must you undo after a dead end?
        if exits:
            maze.advance(exits[0])
        return False

    search(maze.start)
`,
}

// pythonExamples make the same calls as those in JavaScript, and so the same mazes.
var pythonExamples = Code{
	`# Prim's algorithm: the maze grows outward from one cell.
def generate(maze):
    inside = set()
    walls = []  # pairs: (a cell inside, a neighbour)

    def add(cell):
        inside.add(cell)
        for other in maze.neighbours(cell):
            if other not in inside:
                walls.append((cell, other))

    add(maze.start)
    while walls:
        cell, other = walls.pop(maze.random(len(walls)))
        # Joining two cells that are both inside makes a loop.
        if other in inside:
            continue
        maze.carve(cell, other)
        add(other)
    print("Joined", len(inside), "cells")
`,
	`# Breadth-first search: the nearest cells are tried first.
from collections import deque

def solve(maze):
    came_from = {maze.start: None}
    queue = deque([maze.start])

    while queue:
        cell = queue.popleft()
        maze.mark(cell, "visited")

        if maze.is_goal(cell):
            route = []
            while cell is not None:
                route.append(cell)
                cell = came_from[cell]
            maze.route(route[::-1])
            return

        for other in maze.exits(cell):
            if other not in came_from:
                came_from[other] = cell
                queue.append(other)
                maze.mark(other, "frontier")
    maze.say("The queue is empty, so there is no route.")
`,
}
