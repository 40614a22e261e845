// Solutions in several styles, in one file so that it is compiled once. The tests replace
// STYLE_FILE with the path of a file that names the style to run.
#include <algorithm>
#include <array>
#include <fstream>
#include <iostream>
#include <queue>
#include <stack>
#include <string>
#include <tuple>
using namespace std;

int n, m, best[102][102][4];
string map[102];
const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

void read_map(int& first, int& second) {
    cin >> first >> second;
    for (int r = 0; r < n; r++) cin >> map[r];
    fill_n(&best[0][0][0], 102 * 102 * 4, 1 << 20);
}

bool inside(int r, int c) { return 0 <= r && r < n && 0 <= c && c < m; }

bool improves(int r, int c, int layer, int cost) {
    return cost < best[r][c][layer] && (best[r][c][layer] = cost, true);
}

// Pairs, a queue for each level, and the pop after the pushes.
int maze_pairs() {
    read_map(n, m);
    std::queue<pair<int, int>> now, next;
    now.push({0, 0});
    for (int cells = 1; !now.empty(); cells++, now.swap(next)) {
        for (; !now.empty(); now.pop()) {
            if (now.front() == make_pair(n - 1, m - 1)) return cells;
            for (int d = 0; d < 4; d++) {
                int r = now.front().first + dr[d], c = now.front().second + dc[d];
                if (inside(r, c) && map[r][c] == '1' && improves(r, c, 0, cells)) next.emplace(r, c);
            }
        }
    }
    return -1;
}

// A stack of arrays, which goes back over cells until nothing improves.
int maze_stack() {
    read_map(n, m);
    stack<array<int, 3>> todo;
    todo.push({0, 0, 1});
    while (!todo.empty()) {
        auto [r, c, cells] = todo.top();
        todo.pop();
        for (int d = 0; d < 4; d++) {
            int a = r + dr[d], b = c + dc[d];
            if (inside(a, b) && map[a][b] == '1' && improves(a, b, 0, cells + 1)) todo.push({a, b, cells + 1});
        }
    }
    return best[n - 1][m - 1][0];
}

// A struct of mixed sizes.
int break_struct() {
    struct Node { short x, y; bool broken; long long cells; };
    read_map(n, m);
    queue<Node> q;
    q.push({0, 0, false, 1});
    while (!q.empty()) {
        Node at = q.front();
        q.pop();
        if (at.y == n - 1 && at.x == m - 1) return at.cells;
        for (int d = 0; d < 4; d++) {
            short y = at.y + dr[d], x = at.x + dc[d];
            if (!inside(y, x)) continue;
            int broken = at.broken + (map[y][x] - '0');
            if (broken < 2 && improves(y, x, broken, at.cells)) q.push({x, y, broken > 0, at.cells + 1});
        }
    }
    return -1;
}

// Negated costs in nested pairs.
int dig_negated() {
    read_map(m, n);
    priority_queue<pair<int, pair<int, int>>> heap;
    heap.push({0, {0, 0}});
    while (heap.top().second != make_pair(n - 1, m - 1)) {
        auto [cost, at] = heap.top();
        heap.pop();
        for (int d = 0; d < 4; d++) {
            int r = at.first + dr[d], c = at.second + dc[d];
            if (!inside(r, c)) continue;
            int dug = map[r][c] - '0' - cost;
            if (improves(r, c, 0, dug)) heap.push({-dug, {r, c}});
        }
    }
    return -heap.top().first;
}

// Tuples in a deque that is sorted in place.
int dig_sorted() {
    read_map(m, n);
    deque<tuple<int, int, int>> q{{0, 0, 0}};
    while (true) {
        auto [cost, r, c] = q.front();
        q.pop_front();
        if (r == n - 1 && c == m - 1) return cost;
        for (int d = 0; d < 4; d++) {
            int a = r + dr[d], b = c + dc[d];
            if (!inside(a, b)) continue;
            int dug = cost + map[a][b] - '0';
            if (improves(a, b, 0, dug)) q.emplace_back(dug, a, b);
        }
        sort(q.begin(), q.end());
    }
}

// Bare positions, with the times in a table.
int warp_bare() {
    cin >> n >> m;
    vector<int> time(2 * max(n, m) + 2, 1 << 20);
    deque<int> q(1, n);
    time[n] = 0;
    while (q.front() != m) {
        int x = q.front();
        q.pop_front();
        if (2 * x < int(time.size()) && time[x] < time[2 * x]) time[2 * x] = time[x], q.push_front(2 * x);
        for (int y : {x - 1, x + 1})
            if (0 <= y && y < int(time.size()) && time[x] + 1 < time[y]) time[y] = time[x] + 1, q.push_back(y);
    }
    return time[m];
}

// A class with a constructor, a heap with its own order, and four starts.
int laser_class() {
    struct Beam {
        int r, c;
        char way;
        int mirrors;
        Beam(int r, int c, int way, int mirrors) : r(r), c(c), way(way), mirrors(mirrors) {}
    };
    read_map(m, n);
    auto later = [](const Beam& a, const Beam& b) { return a.mirrors > b.mirrors; };
    priority_queue<Beam, vector<Beam>, decltype(later)> heap(later);
    for (int at = 0; heap.empty(); at++)
        for (int d = 0; d < 4 && map[at / m][at % m] == 'C'; d++) heap.emplace(at / m, at % m, d, 0);
    map[heap.top().r][heap.top().c] = '.';
    while (!heap.empty()) {
        Beam at = heap.top();
        heap.pop();
        if (map[at.r][at.c] == 'C') return at.mirrors;
        for (int d = 0; d < 4; d++) {
            int r = at.r + dr[d], c = at.c + dc[d], mirrors = at.mirrors + (d != at.way);
            if (inside(r, c) && map[r][c] != '*' && improves(r, c, d, mirrors)) heap.emplace(r, c, d, mirrors);
        }
    }
    return -1;
}

int main() {
    string style;
    ifstream("STYLE_FILE") >> style;
    if (style == "maze_pairs") cout << maze_pairs();
    if (style == "maze_stack") cout << maze_stack();
    if (style == "break_struct") cout << break_struct();
    if (style == "dig_negated") cout << dig_negated();
    if (style == "dig_sorted") cout << dig_sorted();
    if (style == "warp_bare") cout << warp_bare();
    if (style == "laser_class") cout << laser_class();
}
