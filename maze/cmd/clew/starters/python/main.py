# clew check gen -- python3 main.py
# clew check solve -- python3 main.py
# clew.py lists the functions that you can call. Keep its import first, and print as you like.
import clew


def generate(maze):
    # Remove walls until every cell can be reached, with no loops. This removes only one.
    neighbours = maze.neighbours(maze.start)
    if neighbours:
        maze.carve(maze.start, neighbours[maze.random(len(neighbours))])


def solve(maze):
    # Extend the route from maze.start to a goal, or return it as a list of cells.
    # This makes only one move.
    exits = maze.exits(maze.start)
    if exits:
        maze.advance(exits[0])


if __name__ == "__main__":
    clew.run(generate, solve)
