/* Both searches count from minute 1, so 0 means never. */
#include <stdio.h>

const int STEP[] = {0, 1, 0, -1, 0};
char rows[1000][1001];
int height, width, burns[1000][1000], runs[1000][1000], queue[1000000];

void search(char start, int minutes[][1000]) {
    int head = 0, tail = 0;
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++)
            if (rows[r][c] == start) minutes[r][c] = 1, queue[tail++] = 1000 * r + c;
    for (; head < tail; head++) {
        int row = queue[head] / 1000, col = queue[head] % 1000, next = minutes[row][col] + 1;
        for (int way = 0; way < 4; way++) {
            int r = row + STEP[way], c = col + STEP[way + 1];
            if (r < 0 || r >= height || c < 0 || c >= width) continue;
            if (rows[r][c] == '#' || minutes[r][c]) continue;
            if (start == 'J' && burns[r][c] && burns[r][c] <= next) continue;
            minutes[r][c] = next, queue[tail++] = 1000 * r + c;
        }
    }
}

int main(void) {
    scanf("%d %d", &height, &width);
    for (int r = 0; r < height; r++) scanf("%s", rows[r]);
    search('F', burns);
    search('J', runs);
    int best = 0;
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++) {
            int is_edge = r == 0 || c == 0 || r == height - 1 || c == width - 1;
            if (is_edge && runs[r][c] > 0 && (!best || runs[r][c] < best)) best = runs[r][c];
        }
    best ? printf("%d\n", best) : puts("IMPOSSIBLE");
    return 0;
}
