#include <cstdio>
#include <deque>

const int SIDE = 1000, STEP[] = {0, 1, 0, -1, 0};
int width, height, box[SIDE][SIDE];
std::deque<std::pair<int, int>> waiting;

void spread() {
    while (!waiting.empty()) {
        auto [row, col] = waiting.front(); waiting.pop_front();
        for (int way = 0; way < 4; way++) {
            int r = row + STEP[way], c = col + STEP[way + 1];
            if (r < 0 || r >= height || c < 0 || c >= width || box[r][c] != 0) continue;
            box[r][c] = box[row][col] + 1;
            waiting.push_back({r, c});
        }
    }
}

int main() {
    scanf("%d %d", &width, &height);
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++) scanf("%d", &box[r][c]);
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++)
            if (box[r][c] == 1) waiting.push_back({r, c});
    spread();
    int last = 1;
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++) {
            if (box[r][c] == 0) return !puts("-1");
            if (box[r][c] > last) last = box[r][c];
        }
    printf("%d\n", last - 1);
}
