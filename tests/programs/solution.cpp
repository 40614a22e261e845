// A 0-1 BFS. The tests make each common mistake by changing the line that names one.
#include <cstdio>
#include <cstring>
#include <deque>
using namespace std;

const char *MISTAKE = "none";
const int INF = 1e9, DOWN[] = {-1, 0, 1, 0}, RIGHT[] = {0, -1, 0, 1};

struct Entry {
    int row, col, heading, cost;
};

bool makes(const char *mistake) { return strcmp(MISTAKE, mistake) == 0; }

char rows[100][101];
int best[100][100][4];

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int width, height;
    scanf("%d %d", &width, &height);
    if (makes("swapped-sides")) swap(width, height);
    deque<Entry> lasers;
    for (int r = 0; r < height; r++) {
        scanf("%s", rows[r]);
        for (int c = 0; c < width; c++) {
            fill_n(best[r][c], 4, INF);
            if (rows[r][c] == 'C') lasers.push_back({r, c, -1, 0});
        }
    }
    lasers.resize(2);
    const bool ties = makes("ties-again"), per_cell = ties || makes("no-heading");
    const bool once = makes("visit-on-push"), queue = makes("plain-queue");

    deque<Entry> waiting = {lasers[0]};
    while (!waiting.empty()) {
        auto [row, col, heading, cost] = waiting.front();
        waiting.pop_front();
        if (row == lasers[1].row && col == lasers[1].col) {
            printf("%d", cost + makes("off-by-one"));
            return 0;
        }
        for (int way = 0; way < 4; way++) {
            int r = row + DOWN[way], c = col + RIGHT[way];
            if (r < 0 || r >= height || c < 0 || c >= width || rows[r][c] == '*') continue;
            if (heading == (way + 2) % 4) continue;
            bool turns = heading >= 0 && way != heading;
            int price = cost + turns, &known = best[r][c][per_cell ? 0 : way];
            if (once ? known != INF : ties ? price > known : price >= known) continue;
            known = price;
            if (turns || queue) waiting.push_back({r, c, way, price});
            else waiting.push_front({r, c, way, price});
        }
    }
    puts("-1");
}
