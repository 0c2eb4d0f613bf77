import java.util.*;

public class Main {
    static {
        Maze.connect();
        System.out.println("carve 0 0");
    }

    static void visit(Maze maze, int cell, Set<Integer> seen) {
        seen.add(cell);
        for (int there : maze.shuffle(maze.neighbours(cell))) {
            if (seen.contains(there)) continue;
            maze.carve(cell, there);
            visit(maze, there, seen);
        }
    }

    static List<Integer> solve(Maze maze) {
        return solve(maze, "Zoë → 迷路");
    }

    static List<Integer> solve(Maze maze, String greeting) {
        System.out.println(greeting);
        maze.say("two\nlines at " + Math.round(maze.position(maze.goals.get(0)).x * 1000));
        maze.advance(maze.start);
        maze.retreat();
        PriorityQueue<int[]> queue = new PriorityQueue<>(Arrays::compare);
        Map<Integer, Integer> cameFrom = new HashMap<>();
        LinkedList<Integer> route = new LinkedList<>();
        queue.add(new int[] {0, maze.start, -1});
        while (!queue.isEmpty()) {
            int[] entry = queue.poll();
            int cell = entry[1];
            if (cameFrom.putIfAbsent(cell, entry[2]) != null) continue;
            maze.mark(cell);
            if (maze.isGoal(cell)) {
                for (; cell != -1; cell = cameFrom.get(cell)) route.addFirst(cell);
                break;
            }
            for (int there : maze.exits(cell)) queue.add(new int[] {entry[0] + maze.cost(cell, there), there, cell});
        }
        return route;
    }

    public static void main(String[] args) {
        Maze maze = new Maze();
        if (maze.goals.isEmpty()) visit(maze, maze.cells.get(maze.random(maze.cells.size())), new HashSet<>());
        else maze.finish(solve(maze));
    }
}
