import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Speaks to clew check. There is no need to change this file. A cell is a whole number. */
public final class Maze {
    private static final OutputStream calls = new FileOutputStream(FileDescriptor.out);
    private static final BufferedReader answers = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private static boolean recursive = false;

    /** Gives the calls the real input and output to themselves. Whatever else is printed goes to the console. */
    public static void connect() {
        try {
            System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, "UTF-8"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        System.setOut(System.err);
        System.setIn(new ByteArrayInputStream(new byte[0]));
    }

    static {
        connect();
    }

    {
        tell("recursive", "no");
    }

    public final List<Integer> cells = numbers("cells");
    public final int start = numbers("start").get(0);
    /** Only a solver's maze has goals. */
    public final List<Integer> goals = numbers("goals");

    /** The adjacent cells, wall or no wall. */
    public List<Integer> neighbours(int cell) { return numbers("neighbours", cell); }

    /** The adjacent cells with no wall between. */
    public List<Integer> exits(int cell) { return numbers("exits", cell); }

    public boolean isGoal(int cell) { return ask("isGoal", cell).equals("true"); }

    /** From the top left: column and row on a grid, otherwise the centre. */
    public Position position(int cell) { return new Position(ask("position", cell).split(" ")); }

    /** The cost of the move from a to its neighbour b. */
    public int cost(int a, int b) { return numbers("cost", a, b).get(0); }

    /** A whole number from 0 to n - 1, decided by the maze's seed. */
    public int random(int n) { return numbers("random", n).get(0); }

    /** Puts a list in random order, and returns it. */
    public <T> List<T> shuffle(List<T> items) {
        for (int i = items.size() - 1; i > 0; i--) Collections.swap(items, i, random(i + 1));
        return items;
    }

    /** Removes the wall between two adjacent cells. */
    public void carve(int a, int b) { tell("carve", a, b); }

    /** Extends the route by one cell. */
    public void advance(int cell) { tell("advance", cell); }

    /** Takes the route's last cell back. */
    public void retreat() { tell("retreat"); }

    /** Replaces the route by these cells, the start first. An empty list is no route. */
    public void route(List<Integer> route) { tell("route", route.toArray()); }

    /** Takes what solve returned: a route, or null to keep the one that it made with calls. */
    public void finish(List<Integer> returned) {
        if (returned != null) route(returned);
    }

    /** Colours a cell in a replay: "visited", "frontier", "dead-end" or "none". */
    public void mark(int cell, String kind) { tell("mark", cell, kind); }

    public void mark(int cell) { tell("mark", cell); }

    /** Makes a step with this sentence. */
    public void say(Object text) { tell("say", text); }

    public static final class Position {
        public final double x, y;
        public final int floor;

        private Position(String[] words) {
            x = Double.parseDouble(words[0]);
            y = Double.parseDouble(words[1]);
            floor = Integer.parseInt(words[2]);
        }
    }

    /** Whether one of your methods is running inside itself. */
    private static boolean inRecursion() {
        Set<StackTraceElement> places = new HashSet<>();
        Map<String, Integer> depths = new HashMap<>();
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (frame.getClassName().startsWith("java.") || frame.getClassName().startsWith("jdk.")) continue;
            int depth = depths.merge(frame.getClassName() + "." + frame.getMethodName(), 1, Integer::sum);
            if (!places.add(frame) || depth > 1 && depth > overloads(frame)) return true;
        }
        return false;
    }

    /** A frame gives only its method's name, and solve(maze) calling solve(maze, cell) is no recursion. */
    private static int overloads(StackTraceElement frame) {
        int count = 0;
        try {
            for (Method method : Class.forName(frame.getClassName()).getDeclaredMethods()) {
                if (method.getName().equals(frame.getMethodName())) count++;
            }
        } catch (ClassNotFoundException e) {
            return 1;
        }
        return count;
    }

    private static void tell(String name, Object... parts) {
        if (!recursive && inRecursion()) {
            recursive = true;
            tell("recursive", "yes");
        }
        StringBuilder line = new StringBuilder(name);
        for (Object part : parts) line.append(' ').append(String.valueOf(part).replace('\n', ' '));
        try {
            calls.write(line.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String ask(String name, Object... parts) {
        tell(name, parts);
        try {
            String answer = answers.readLine();
            if (answer == null) throw new IOException("Run this with clew check, as in: clew check gen -- java Main");
            return answer;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Integer> numbers(String name, Object... parts) {
        List<Integer> numbers = new ArrayList<>();
        for (String word : ask(name, parts).split(" ")) {
            if (!word.isEmpty()) numbers.add(Integer.valueOf(word));
        }
        return numbers;
    }
}
