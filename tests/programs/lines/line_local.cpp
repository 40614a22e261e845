#include <cstdio>
#include <queue>
int n, k;
__attribute__((noinline)) int search() {
    int steps[10000];
    for (int &each : steps) each = -1;
    std::queue<int> q;
    q.push(n);
    steps[n] = 0;
    while (!q.empty()) {
        int x = q.front();
        q.pop();
        for (int y : {x - 1, x + 1, 2 * x}) {
            if (y < 0 || y > 20 || steps[y] >= 0) continue;
            steps[y] = steps[x] + 1;
            q.push(y);
        }
    }
    return steps[k];
}
// What `steps` begins with would differ between machines. This leaves two zeros and two sevens, over and over.
__attribute__((noinline)) void fill_the_stack() {
    volatile int left[12000];
    for (int i = 0; i < 12000; i++) left[i] = i % 4 < 2 ? 0 : 7;
}
int main() {
    scanf("%d %d", &n, &k);
    fill_the_stack();
    printf("%d\n", search());
}
