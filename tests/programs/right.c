/* A BFS over whole rays. Its queue is a local array larger than the usual stack of 8 MB. */
#include <stdio.h>

char rows[100][101];
int runs[100][100];

int main(void) {
    const int down[] = {-1, 0, 1, 0}, right[] = {0, -1, 0, 1};
    int queue[3000000], head = 0, tail = 0, width, height, target = 0;
    scanf("%d %d", &width, &height);
    for (int r = 0; r < height; r++) {
        scanf("%s", rows[r]);
        for (int c = 0; c < width; c++) {
            if (rows[r][c] != 'C') continue;
            target = r * 100 + c;
            if (tail == 0) queue[tail++] = target, runs[r][c] = 1;
        }
    }
    while (head < tail) {
        int row = queue[head] / 100, col = queue[head] % 100;
        head++;
        for (int way = 0; way < 4; way++) {
            int r = row, c = col;
            for (; r >= 0 && r < height && c >= 0 && c < width && rows[r][c] != '*';
                 r += down[way], c += right[way]) {
                if (!runs[r][c]) runs[r][c] = runs[row][col] + 1, queue[tail++] = r * 100 + c;
            }
        }
    }
    printf("%d\n", runs[target / 100][target % 100] - 2);
    return 0;
}
