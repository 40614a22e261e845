// With a weight of 1 for doubling, this solves `line`.
#include <cstdio>
#include <deque>
#include <vector>

const int DOUBLING = 0, UNSEEN = 1e9;

int main() {
    int from, to;
    scanf("%d %d", &from, &to);
    const int last = 100000;
    std::vector<int> best(last + 1, UNSEEN);
    std::deque<int> waiting = {from};
    best.at(from) = 0;
    while (!waiting.empty()) {
        int at = waiting.front();
        waiting.pop_front();
        if (at == to) return !printf("%d\n", best.at(at));
        const int moves[][2] = {{at - 1, 1}, {at + 1, 1}, {2 * at, DOUBLING}};
        for (auto [next, weight] : moves) {
            if (next < 0 || next > last || best.at(next) <= best.at(at) + weight) continue;
            best.at(next) = best.at(at) + weight;
            weight ? waiting.push_back(next) : waiting.push_front(next);
        }
    }
}
