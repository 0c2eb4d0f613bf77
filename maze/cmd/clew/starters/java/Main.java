// javac -encoding UTF-8 Main.java Maze.java
// clew check gen -- java Main
// clew check solve -- java Main
// Maze.java lists the functions that you can call.
import java.util.*;

public class Main {
    // Keep this first, and print as you like.
    static {
        Maze.connect();
    }

    static void generate(Maze maze) {
        // Remove walls until every cell can be reached, with no loops. This removes only one.
        List<Integer> neighbours = maze.neighbours(maze.start);
        if (!neighbours.isEmpty()) maze.carve(maze.start, neighbours.get(maze.random(neighbours.size())));
    }

    static List<Integer> solve(Maze maze) {
        // Extend the route from maze.start to a goal, or return it as a list of cells.
        // This makes only one move.
        List<Integer> exits = maze.exits(maze.start);
        if (!exits.isEmpty()) maze.advance(exits.get(0));
        return null;
    }

    public static void main(String[] args) {
        Maze maze = new Maze();
        if (maze.goals.isEmpty()) generate(maze);
        else maze.finish(solve(maze));
    }
}
