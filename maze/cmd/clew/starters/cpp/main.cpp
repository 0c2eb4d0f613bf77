// g++ -std=c++17 -o main main.cpp
// clew check gen -- ./main
// clew check solve -- ./main
// clew.hpp lists the functions that you can call. Keep its #include first, and print as you like.
#include "clew.hpp"

void generate(Maze& maze) {
    // Remove walls until every cell can be reached, with no loops. This removes only one.
    std::vector<int> neighbours = maze.neighbours(maze.start);
    if (!neighbours.empty()) maze.carve(maze.start, neighbours[maze.random(neighbours.size())]);
}

std::vector<int> solve(Maze& maze) {
    // Extend the route from maze.start to a goal, or return it as a vector of cells.
    // This makes only one move.
    std::vector<int> exits = maze.exits(maze.start);
    if (!exits.empty()) maze.advance(exits[0]);
    return {};
}

int main() {
    Maze maze;
    if (maze.goals.empty()) generate(maze);
    else maze.finish(solve(maze));
}
