#include "clew.hpp"

#include <cmath>
#include <map>
#include <set>
#include <tuple>

int early = std::printf("before main\n");

void visit(Maze& maze, int cell, std::set<int>& seen) {
    seen.insert(cell);
    for (int there : maze.shuffle(maze.neighbours(cell))) {
        if (seen.count(there)) continue;
        maze.carve(cell, there);
        visit(maze, there, seen);
    }
}

std::vector<int> solve(Maze& maze) {
    std::cout << "Zoë → 迷路\n";
    maze.say("two\nlines at " + std::to_string(std::lround(maze.position(maze.goals[0]).x * 1000)));
    maze.advance(maze.start);
    maze.retreat();
    std::set<std::tuple<int, int, int>> queue{{0, maze.start, -1}};
    std::map<int, int> cameFrom;
    std::vector<int> route;
    while (!queue.empty()) {
        auto [cost, cell, before] = *queue.begin();
        queue.erase(queue.begin());
        if (!cameFrom.emplace(cell, before).second) continue;
        maze.mark(cell);
        if (maze.isGoal(cell)) {
            for (; cell != -1; cell = cameFrom[cell]) route.insert(route.begin(), cell);
            break;
        }
        for (int there : maze.exits(cell)) queue.emplace(cost + maze.cost(cell, there), there, cell);
    }
    return route;
}

int main() {
    std::cout << "carve 0 0" << std::endl;
    Maze maze;
    std::set<int> seen;
    if (maze.goals.empty()) visit(maze, maze.cells[maze.random(maze.cells.size())], seen);
    else maze.finish(solve(maze));
}
