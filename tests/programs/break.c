#include <stdio.h>
#include <stdlib.h>

const int STEP[] = {0, 1, 0, -1, 0};
char rows[1000][1001];
int height, width;
struct entry { int row, col, broken, cells; } queue[2000001];

/* The fewest cells on a route through at most this many walls, or -1. */
int search(int walls) {
    char (*seen)[width][2] = calloc(height, 2 * width);
    int head = 0, tail = 1, found = -1;
    for (queue[0] = (struct entry){0, 0, 0, 1}; head < tail && found < 0; head++) {
        struct entry now = queue[head];
        if (now.row == height - 1 && now.col == width - 1) found = now.cells;
        for (int way = 0; way < 4; way++) {
            int r = now.row + STEP[way], c = now.col + STEP[way + 1];
            if (r < 0 || r >= height || c < 0 || c >= width) continue;
            int broken = now.broken + (rows[r][c] == '1');
            if (broken > walls || seen[r][c][broken]) continue;
            seen[r][c][broken] = 1;
            queue[tail++] = (struct entry){r, c, broken, now.cells + 1};
        }
    }
    free(seen);
    return found;
}

int search_for_each_wall(void) {
    unsigned best = search(0);
    for (int r = 0; r < height; r++)
        for (char *cell = rows[r]; *cell; cell++) {
            if (*cell != '1') continue;
            *cell = '0';
            unsigned cells = search(0);
            *cell = '1';
            if (cells < best) best = cells;
        }
    return best;
}

int main(void) {
    scanf("%d %d", &height, &width);
    for (int r = 0; r < height; r++) scanf("%s", rows[r]);
    printf("%d\n", search(1));
    return 0;
}
