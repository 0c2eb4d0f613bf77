// Speaks to `clew check`. There is no need to change this file.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace clew {

// The calls get the real input and output to themselves. Whatever else is printed goes to the console.
struct Pipes {
    std::FILE* calls = fdopen(dup(1), "w");
    std::FILE* answers = fdopen(dup(0), "r");

    Pipes() {
        dup2(2, 1);
        std::setvbuf(stdout, nullptr, _IONBF, 0);  // so that a crash loses nothing
        std::cin.setstate(std::ios::eofbit);
    }
};

inline Pipes& pipes() {
    static Pipes only;
    return only;
}

// Made before main, and before any global that follows the #include.
static const Pipes& connected = pipes();

inline void tell(std::string line, const std::vector<int>& numbers = {}) {
    for (int n : numbers) line += " " + std::to_string(n);
    std::replace(line.begin(), line.end(), '\n', ' ');
    std::fprintf(pipes().calls, "%s\n", line.c_str());
    std::fflush(pipes().calls);
}

template <class T = int>
std::vector<T> ask(const std::string& name, const std::vector<int>& numbers = {}) {
    tell(name, numbers);
    std::stringstream line;
    for (int c; (c = std::fgetc(pipes().answers)) != '\n'; line.put(static_cast<char>(c))) {
        if (c == EOF) {
            std::fputs("Run this with clew check, as in: clew check gen -- ./main\n", stderr);
            std::exit(1);
        }
    }
    std::vector<T> answer;
    for (T word; line >> word;) answer.push_back(word);
    return answer;
}

}  // namespace clew

// A cell is a whole number.
struct Maze {
    struct Position {
        double x, y;
        int floor;
    };

    std::vector<int> cells = clew::ask("cells");
    int start = clew::ask("start")[0];
    // Only a solver's maze has goals.
    std::vector<int> goals = clew::ask("goals");

    // The adjacent cells, wall or no wall.
    std::vector<int> neighbours(int cell) const { return clew::ask("neighbours", {cell}); }

    // The adjacent cells with no wall between.
    std::vector<int> exits(int cell) const { return clew::ask("exits", {cell}); }

    bool isGoal(int cell) const { return clew::ask<std::string>("isGoal", {cell})[0] == "true"; }

    // From the top left: column and row on a grid, otherwise the centre.
    Position position(int cell) const {
        std::vector<double> p = clew::ask<double>("position", {cell});
        return {p[0], p[1], static_cast<int>(p[2])};
    }

    // The cost of the move from a to its neighbour b.
    int cost(int a, int b) const { return clew::ask("cost", {a, b})[0]; }

    // A whole number from 0 to n - 1, decided by the maze's seed.
    int random(int n) { return clew::ask("random", {n})[0]; }

    // Puts items in random order.
    template <class T>
    std::vector<T>& shuffle(std::vector<T>& items) {
        for (int i = static_cast<int>(items.size()) - 1; i > 0; i--) std::swap(items[i], items[random(i + 1)]);
        return items;
    }

    template <class T>
    std::vector<T> shuffle(std::vector<T>&& items) { return shuffle(items); }

    // Removes the wall between two adjacent cells.
    void carve(int a, int b) { clew::tell("carve", {a, b}); }

    // Extends the route by one cell.
    void advance(int cell) { clew::tell("advance", {cell}); }

    // Takes the route's last cell back.
    void retreat() { clew::tell("retreat"); }

    // Replaces the route by these cells, the start first. {} is no route.
    void route(const std::vector<int>& path) { clew::tell("route", path); }

    // Takes what solve returned: a route, or {} to keep the one that it made with calls.
    void finish(const std::vector<int>& returned) {
        if (!returned.empty()) route(returned);
    }

    // Colours a cell in a replay: "visited", "frontier", "dead-end" or "none".
    void mark(int cell, const std::string& kind = "visited") { clew::tell("mark " + std::to_string(cell) + " " + kind); }

    // Makes a step with this sentence.
    void say(const std::string& text) { clew::tell("say " + text); }
};
