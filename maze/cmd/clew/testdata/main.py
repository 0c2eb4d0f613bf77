import heapq
import os

import clew

print("before the first call")


def generate(maze):
    print("carve 0 0")
    os.write(1, b"straight to the descriptor\n")
    seen = set()

    def visit(cell):
        seen.add(cell)
        for there in maze.shuffle(maze.neighbours(cell)):
            if there not in seen:
                maze.carve(cell, there)
                visit(there)

    visit(maze.cells[maze.random(len(maze.cells))])


def solve(maze):
    maze.say("two\nlines at", round(maze.position(maze.goals[0]).x * 1000))
    print("Zoë → 迷路")
    maze.advance(maze.start)
    maze.retreat()
    queue, came_from = [(0, maze.start, -1)], {}
    while queue:
        cost, cell, before = heapq.heappop(queue)
        if cell in came_from:
            continue
        came_from[cell] = before
        maze.mark(cell)
        if maze.is_goal(cell):
            route = []
            while cell != -1:
                route.insert(0, cell)
                cell = came_from[cell]
            return route
        for there in maze.exits(cell):
            heapq.heappush(queue, (cost + maze.cost(cell, there), there, cell))
    maze.route([])


clew.run(generate, solve)
