#include <stdio.h>

const int STEP[] = {0, 1, 0, -1, 0};
char rows[100][101], seen[100][100];
int height, width, best[100][100], head = 1 << 20, tail = 1 << 20;
struct entry { int row, col; } deque[1 << 22];

int main(void) {
    scanf("%d %d", &width, &height);
    for (int r = 0; r < height; r++) scanf("%s", rows[r]);
    for (seen[0][0] = 1, tail++; head < tail;) {
        struct entry now = deque[head++];
        if (now.row == height - 1 && now.col == width - 1) break;
        for (int way = 0; way < 4; way++) {
            int r = now.row + STEP[way], c = now.col + STEP[way + 1];
            if (r < 0 || r >= height || c < 0 || c >= width) continue;
            int weight = rows[r][c] - '0', price = best[now.row][now.col] + weight;
            if (seen[r][c] && best[r][c] <= price) continue;
            seen[r][c] = 1, best[r][c] = price;
            deque[weight ? tail++ : --head] = (struct entry){r, c};
        }
    }
    printf("%d\n", best[height - 1][width - 1]);
    return 0;
}
