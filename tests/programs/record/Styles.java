// Solutions in several styles, in one file so that it is compiled once. The tests replace
// STYLE_FILE with the path of a file that names the style to run.
package boj.graphs;

import java.awt.Point;
import java.io.*;
import java.util.*;
import java.util.LinkedList;

public class Styles {
    static final int[] DR = {-1, 0, 1, 0}, DC = {0, 1, 0, -1};
    static StringTokenizer input;
    static int n, m;
    static char[][] map;
    static ArrayDeque<int[]> deque = new ArrayDeque<>();

    enum Way { NORTH, EAST, SOUTH, WEST }

    static class Beam implements Comparable<Beam> {
        private final int x, y, mirrors;
        private final Way way;
        private final Beam previous;

        Beam(int x, int y, int mirrors, Way way, Beam previous) {
            this.x = x;
            this.y = y;
            this.mirrors = mirrors;
            this.way = way;
            this.previous = previous;
        }

        public int compareTo(Beam other) {
            return mirrors - other.mirrors;
        }
    }

    static int number() {
        return Integer.parseInt(input.nextToken());
    }

    static void readMap(boolean rowsFirst) {
        int first = number(), second = number();
        n = rowsFirst ? first : second;
        m = rowsFirst ? second : first;
        map = new char[n][];
        for (int r = 0; r < n; r++) map[r] = input.nextToken().toCharArray();
    }

    static boolean inside(int r, int c) {
        return 0 <= r && r < n && 0 <= c && c < m;
    }

    // Two linked lists of points, which take turns.
    static Object fireTurns() {
        readMap(true);
        Queue<Point> fire = new LinkedList<>(), runner = new LinkedList<>();
        for (int at = 0; at < n * m; at++) {
            if (map[at / m][at % m] == 'F') fire.add(new Point(at % m, at / m));
            if (map[at / m][at % m] == 'J') runner.offer(new Point(at % m, at / m));
        }
        for (int minute = 1; !runner.isEmpty(); minute++) {
            spread(fire, 'F');
            if (spread(runner, 'J')) return minute;
        }
        return "IMPOSSIBLE";
    }

    static boolean spread(Queue<Point> queue, char who) {
        for (int left = queue.size(); left > 0; left--) {
            Point at = queue.remove();
            for (int d = 0; d < 4; d++) {
                int r = at.y + DR[d], c = at.x + DC[d];
                if (!inside(r, c)) {
                    if (who == 'J') return true;
                } else if (("#F" + who).indexOf(map[r][c]) < 0) {
                    map[r][c] = who;
                    queue.add(new Point(c, r));
                }
            }
        }
        return false;
    }

    // Arrays in a deque that is a field.
    static Object digArrays() {
        readMap(false);
        deque.push(new int[] {0, 0, 0});
        map[0][0] = 'x';
        while (true) {
            int[] at = deque.poll();
            if (at[0] == n - 1 && at[1] == m - 1) return at[2];
            for (int d = 0; d < 4; d++) {
                int r = at[0] + DR[d], c = at[1] + DC[d];
                if (!inside(r, c)) continue;
                if (map[r][c] == '0') deque.offerFirst(new int[] {r, c, at[2]});
                if (map[r][c] == '1') deque.add(new int[] {r, c, at[2] + 1});
                map[r][c] = 'x';
            }
        }
    }

    // Boxed positions, and a first entry that comes through the constructor.
    static Object lineBoxed() {
        int from = number(), to = number();
        Map<Integer, Integer> time = new HashMap<>(Collections.singletonMap(from, 0));
        Deque<Integer> queue = new ArrayDeque<>(time.keySet());
        while (queue.peek() != to) {
            int x = queue.pop();
            for (int y : new int[] {x - 1, x + 1, 2 * x})
                if (y >= 0 && time.putIfAbsent(y, time.get(x) + 1) == null) queue.addLast(y);
        }
        return time.get(to);
    }

    // Lists on a stack, which goes back over cells until nothing improves.
    static Object mazeStack() {
        readMap(true);
        int[][] best = new int[n][m];
        Stack<List<Integer>> todo = new Stack<>();
        todo.push(Arrays.asList(1, 0, 0));
        while (!todo.empty()) {
            List<Integer> at = todo.pop();
            for (int d = 0; d < 4; d++) {
                int cells = at.get(0) + 1, r = at.get(1) + DR[d], c = at.get(2) + DC[d];
                if (inside(r, c) && map[r][c] == '1' && (best[r][c] == 0 || cells < best[r][c]))
                    todo.add(Arrays.asList(best[r][c] = cells, r, c));
            }
        }
        return best[n - 1][m - 1];
    }

    // Objects with private fields, an enum and a link to the one before.
    static Object laserObjects() {
        readMap(false);
        PriorityQueue<Beam> heap = new PriorityQueue<>();
        for (int at = 0; heap.isEmpty(); at++)
            if (map[at / m][at % m] == 'C') heap.add(new Beam(at % m, at / m, 0, null, null));
        map[heap.peek().y][heap.peek().x] = '*';
        boolean[][][] done = new boolean[n][m][4];
        while (!heap.isEmpty()) {
            Beam at = heap.poll();
            if (map[at.y][at.x] == 'C') return at.mirrors;
            if (at.way != null && done[at.y][at.x][at.way.ordinal()]) continue;
            if (at.way != null) done[at.y][at.x][at.way.ordinal()] = true;
            for (Way way : Way.values()) {
                int r = at.y + DR[way.ordinal()], c = at.x + DC[way.ordinal()];
                int mirrors = at.mirrors + (at.way == null || at.way == way ? 0 : 1);
                if (inside(r, c) && map[r][c] != '*') heap.offer(new Beam(c, r, mirrors, way, at));
            }
        }
        return -1;
    }

    public static void main(String[] arguments) throws IOException {
        StringBuilder text = new StringBuilder();
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = reader.readLine()) != null; ) text.append(line).append(' ');
        input = new StringTokenizer(text.toString());
        switch (new BufferedReader(new FileReader("STYLE_FILE")).readLine()) {
            case "fire_turns": System.out.println(fireTurns()); break;
            case "dig_arrays": System.out.println(digArrays()); break;
            case "line_boxed": System.out.println(lineBoxed()); break;
            case "maze_stack": System.out.println(mazeStack()); break;
            case "laser_objects": System.out.println(laserObjects()); break;
        }
    }
}
