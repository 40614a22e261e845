// A 0-1 BFS. The tests make each common mistake by changing the line that names one.
// The package and the class are not the judge's, nor is the class named like its file.
package boj.gold;

import java.io.*;
import java.util.*;

public class Laser6087 {
    static final String MISTAKE = "none";
    static final int INF = Integer.MAX_VALUE;
    static final int[] DOWN = {-1, 0, 1, 0}, RIGHT = {0, -1, 0, 1};

    public static class Entry {
        final int row, col, heading, cost;

        Entry(int row, int col, int heading, int cost) {
            this.row = row;
            this.col = col;
            this.heading = heading;
            this.cost = cost;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] sides = in.readLine().split(" ");
        int first = MISTAKE.equals("swapped-sides") ? 1 : 0;
        int width = Integer.parseInt(sides[first]), height = Integer.parseInt(sides[1 - first]);
        char[][] rows = new char[height][];
        int[][][] best = new int[height][width][4];
        List<Entry> lasers = new ArrayList<>();
        for (int r = 0; r < height; r++) {
            rows[r] = in.readLine().toCharArray();
            for (int c = 0; c < width; c++) {
                Arrays.fill(best[r][c], INF);
                if (rows[r][c] == 'C') lasers.add(new Entry(r, c, -1, 0));
            }
        }
        boolean ties = MISTAKE.equals("ties-again"), perCell = ties || MISTAKE.equals("no-heading");
        boolean once = MISTAKE.equals("visit-on-push"), queue = MISTAKE.equals("plain-queue");

        Deque<Entry> waiting = new ArrayDeque<>(lasers.subList(0, 1));
        while (!waiting.isEmpty()) {
            Entry now = waiting.pollFirst();
            if (now.row == lasers.get(1).row && now.col == lasers.get(1).col) {
                System.out.println(now.cost + (MISTAKE.equals("off-by-one") ? 1 : 0));
                return;
            }
            for (int way = 0; way < 4; way++) {
                int r = now.row + DOWN[way], c = now.col + RIGHT[way];
                if (r < 0 || r >= height || c < 0 || c >= width || rows[r][c] == '*') continue;
                if (now.heading == (way + 2) % 4) continue;
                boolean turns = now.heading >= 0 && way != now.heading;
                int price = now.cost + (turns ? 1 : 0), slot = perCell ? 0 : way;
                int known = best[r][c][slot];
                if (once ? known != INF : ties ? price > known : price >= known) continue;
                best[r][c][slot] = price;
                if (turns || queue) waiting.addLast(new Entry(r, c, way, price));
                else waiting.addFirst(new Entry(r, c, way, price));
            }
        }
    }
}
