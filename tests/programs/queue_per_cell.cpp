// A plain queue that runs until it is empty, with one cost per cell and no visited marks.
#include <bits/stdc++.h>
using namespace std;

const int DOWN[] = {0, 1, 0, -1}, RIGHT[] = {1, 0, -1, 0};
string rows[100];
int best[100][100];

int main() {
    int width, height;
    cin >> width >> height;
    vector<pair<int, int>> lasers;
    for (int r = 0; r < height; r++) {
        cin >> rows[r];
        for (int c = 0; c < width; c++) {
            best[r][c] = 1e9;
            if (rows[r][c] == 'C') lasers.push_back({r, c});
        }
    }
    queue<array<int, 4>> waiting;
    best[lasers[0].first][lasers[0].second] = 0;
    for (int way = 0; way < 4; way++) waiting.push({0, lasers[0].first, lasers[0].second, way});
    for (; !waiting.empty(); waiting.pop()) {
        auto [cost, row, col, heading] = waiting.front();
        for (int way = 0; way < 4; way++) {
            int r = row + DOWN[way], c = col + RIGHT[way], price = cost + (way != heading);
            if (r < 0 || r >= height || c < 0 || c >= width || rows[r][c] == '*') continue;
            if (heading == (way + 2) % 4 || best[r][c] <= price) continue;
            best[r][c] = price;
            waiting.push({price, r, c, way});
        }
    }
    cout << best[lasers[1].first][lasers[1].second];
}
