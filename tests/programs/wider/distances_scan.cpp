// Dijkstra's search with no heap: it scans every node for the cheapest.
#include <cstdio>
#include <utility>
#include <vector>

const int INF = 1e9;
std::vector<std::pair<int, int>> lists[20001];

int main() {
    int n, m, start, a, b, weight;
    if (std::scanf("%d %d %d", &n, &m, &start) != 3) return 1;
    while (std::scanf("%d %d %d", &a, &b, &weight) == 3) lists[a].push_back({b, weight});
    std::vector<int> best(n + 1, INF), waiting(n + 1, INF);
    best[start] = 0;
    for (int node = start; node != 0;) {
        waiting[node] = INF;
        for (auto [other, cost] : lists[node])
            if (best[node] + cost < best[other]) waiting[other] = best[other] = best[node] + cost;
        node = 0;
        for (int other = 1, least = INF; other <= n; other++)
            if (waiting[other] < least) least = waiting[node = other];
    }
    for (int node = 1; node <= n; node++) best[node] == INF ? std::puts("INF") : std::printf("%d\n", best[node]);
}
