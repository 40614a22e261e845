// Included before a solution, this logs each push and pop. program_search/log.rs describes the log.
//
// It includes as little as it can, since solutions have globals named `map` or `visit`.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <queue>
#include <stack>
#include <type_traits>
#include <utility>

namespace mirrorbeam_record {

// One line of the log.
class Line {
public:
    Line(const char* event, int container) {
        static long room = limit();
        if (room-- == 0) {
            std::fputs("!\n", file());
            std::fflush(file());
            std::_Exit(0);
        }
        std::fprintf(file(), "%s %d", event, container);
    }

    // Nothing stays in the buffer, so a crash loses nothing.
    ~Line() {
        std::fputc('\n', file());
        std::fflush(file());
    }

    void add(long long number) {
        if (numbers++ < 8) std::fprintf(file(), " %lld", number);
    }

private:
    int numbers = 0;

    static std::FILE* file() {
        static std::FILE* log = std::fopen(std::getenv("MIRRORBEAM_LOG"), "ab");
        return log;
    }

    static long limit() {
        long lines = 0;
        std::FILE* text = std::fopen(std::getenv("MIRRORBEAM_LIMIT"), "r");
        if (!text || std::fscanf(text, "%ld", &lines) != 1) std::abort();
        std::fclose(text);
        return lines;
    }
};

struct Anything {
    template <class T> operator T() const;
};

// A plain struct has as many members as its braces take values.
template <class T, class = void, class... Values> struct Members {
    static constexpr int count = sizeof...(Values);
};
template <class T, class... Values>
struct Members<T, decltype(void(T{Values{}..., Anything{}})), Values...>
    : Members<T, void, Values..., Anything> {};

template <class T, class = void> constexpr bool is_range = false;
template <class T> constexpr bool is_range<T, decltype(void(std::declval<T>().begin()))> = true;

// How many names a structured binding of it takes, or 0 if that cannot be known.
template <class T, class = decltype(std::tuple_size<T>::value)> constexpr int parts(int) {
    return std::tuple_size<T>::value;
}
template <class T> constexpr int parts(long) {
    if constexpr (__is_aggregate(T)) return Members<T>::count;
    return 0;
}

// The members of a class with a constructor cannot be counted, so its bytes are read as numbers.
template <class T> void add_bytes(Line& line, T value) {
#if defined(__has_builtin)
#if __has_builtin(__builtin_clear_padding)
    if constexpr (std::is_trivially_copyable<T>::value) __builtin_clear_padding(&value);
#endif
#endif
    using Narrow = std::conditional_t<alignof(T) == 1, signed char, short>;
    using Word = std::conditional_t<alignof(T) < alignof(int), Narrow, int>;
    Word words[sizeof(T) / sizeof(Word)];
    std::memcpy(words, static_cast<const void*>(&value), sizeof words);
    for (Word word : words) line.add(word);
}

template <class T> void add(Line& line, const T& value);

template <class... Parts> void add_each(Line& line, const Parts&... each) {
    (mirrorbeam_record::add(line, each), ...);
}

template <class T> void add(Line& line, const T& value) {
    if constexpr (std::is_arithmetic<T>::value || std::is_enum<T>::value) {
        line.add(static_cast<long long>(value));
    } else if constexpr (is_range<T>) {
        for (const auto& part : value) mirrorbeam_record::add(line, part);
    } else if constexpr (parts<T>(0) == 1) {
        const auto& [a] = value;
        add_each(line, a);
    } else if constexpr (parts<T>(0) == 2) {
        const auto& [a, b] = value;
        add_each(line, a, b);
    } else if constexpr (parts<T>(0) == 3) {
        const auto& [a, b, c] = value;
        add_each(line, a, b, c);
    } else if constexpr (parts<T>(0) == 4) {
        const auto& [a, b, c, d] = value;
        add_each(line, a, b, c, d);
    } else if constexpr (parts<T>(0) == 5) {
        const auto& [a, b, c, d, e] = value;
        add_each(line, a, b, c, d, e);
    } else if constexpr (parts<T>(0) == 6) {
        const auto& [a, b, c, d, e, f] = value;
        add_each(line, a, b, c, d, e, f);
    } else if constexpr (std::is_class<T>::value && std::is_trivially_copy_constructible<T>::value) {
        add_bytes(line, value);
    }
}

inline int next_number() {
    static int containers = 0;
    return ++containers;
}

// What the log knows of a container. It goes with the entries when they are moved or swapped.
class Tag {
public:
    // A container gets its number when it is first used, and may hold its starts by then.
    template <class Entries> Tag& meet(const char* event, const Entries& entries) {
        if (number == 0) {
            number = next_number();
            for (const auto& entry : entries) write(event, entry);
        }
        return *this;
    }

    template <class T> void write(const char* event, const T& entry) {
        Line line(event, number);
        mirrorbeam_record::add(line, entry);
        if (event[0] == '-') was_looked_at = false;
    }

    template <class T> void look(const T& entry) {
        if (!std::exchange(was_looked_at, true)) write("look", entry);
    }

    void clear() { Line line("clear", number); }

private:
    int number = 0;
    bool was_looked_at = false;
};

}  // namespace mirrorbeam_record

// These are in `std` so that `std::queue` finds them too.
namespace std {

template <class T, class Allocator = allocator<T>>
class recorded_deque : public deque<T, Allocator> {
    using Plain = deque<T, Allocator>;
    mirrorbeam_record::Tag tag;
    mirrorbeam_record::Tag& log() { return tag.meet("+back", *this); }

public:
    using Plain::front;
    using Plain::Plain;
    void push_back(const T& entry) { log().write("+back", entry), Plain::push_back(entry); }
    void push_front(const T& entry) { log().write("+front", entry), Plain::push_front(entry); }
    template <class... Values> T& emplace_back(Values&&... values) {
        return push_back(T(std::forward<Values>(values)...)), Plain::back();
    }
    template <class... Values> T& emplace_front(Values&&... values) {
        return push_front(T(std::forward<Values>(values)...)), Plain::front();
    }
    T& front() { return log().look(Plain::front()), Plain::front(); }
    void pop_front() { log().write("-front", Plain::front()), Plain::pop_front(); }
    void pop_back() { log().write("-back", Plain::back()), Plain::pop_back(); }
    void clear() { log().clear(), Plain::clear(); }
    void swap(recorded_deque& other) { std::swap(*this, other); }
};

template <class T, class Entries = deque<T>> class recorded_queue : public queue<T, Entries> {
    using Plain = queue<T, Entries>;
    mirrorbeam_record::Tag tag;
    mirrorbeam_record::Tag& log() { return tag.meet("+back", this->c); }

public:
    using Plain::front;
    using Plain::Plain;
    void push(const T& entry) { log().write("+back", entry), Plain::push(entry); }
    template <class... Values> void emplace(Values&&... values) {
        push(T(std::forward<Values>(values)...));
    }
    T& front() { return log().look(Plain::front()), Plain::front(); }
    void pop() { log().write("-front", Plain::front()), Plain::pop(); }
    void swap(recorded_queue& other) { std::swap(*this, other); }
};

template <class T, class Entries = deque<T>> class recorded_stack : public stack<T, Entries> {
    using Plain = stack<T, Entries>;
    mirrorbeam_record::Tag tag;
    mirrorbeam_record::Tag& log() { return tag.meet("+top", this->c); }

public:
    using Plain::Plain;
    void push(const T& entry) { log().write("+top", entry), Plain::push(entry); }
    template <class... Values> void emplace(Values&&... values) {
        push(T(std::forward<Values>(values)...));
    }
    void pop() { log().write("-top", Plain::top()), Plain::pop(); }
    void swap(recorded_stack& other) { std::swap(*this, other); }
};

template <class T, class Entries = vector<T>, class Order = less<T>>
class recorded_priority_queue : public priority_queue<T, Entries, Order> {
    using Plain = priority_queue<T, Entries, Order>;
    mirrorbeam_record::Tag tag;
    mirrorbeam_record::Tag& log() { return tag.meet("+heap", this->c); }

public:
    using Plain::Plain;
    void push(const T& entry) { log().write("+heap", entry), Plain::push(entry); }
    template <class... Values> void emplace(Values&&... values) {
        push(T(std::forward<Values>(values)...));
    }
    void pop() { log().write("-heap", Plain::top()), Plain::pop(); }
    void swap(recorded_priority_queue& other) { std::swap(*this, other); }
};

}  // namespace std

#define deque recorded_deque
#define queue recorded_queue
#define stack recorded_stack
#define priority_queue recorded_priority_queue
