package recording;

import java.util.Collection;

/** The methods that are not overridden call those that are. */
@SuppressWarnings({"serial", "this-escape"})
public class ArrayDeque<E> extends java.util.ArrayDeque<E> {
    public ArrayDeque() {}

    public ArrayDeque(int capacity) {
        super(capacity);
    }

    public ArrayDeque(Collection<? extends E> entries) {
        addAll(entries);
    }

    @Override
    public void addFirst(E entry) {
        Log.write("+front", this, entry);
        super.addFirst(entry);
    }

    @Override
    public void addLast(E entry) {
        Log.write("+back", this, entry);
        super.addLast(entry);
    }

    @Override
    public E pollFirst() {
        return Log.passOn("-front", this, super.pollFirst());
    }

    @Override
    public E pollLast() {
        return Log.passOn("-back", this, super.pollLast());
    }

    @Override
    public E peekFirst() {
        return Log.passOn("look", this, super.peekFirst());
    }

    @Override
    public void clear() {
        Log.write("clear", this, null);
        super.clear();
    }

    @Override
    public ArrayDeque<E> clone() {
        return new ArrayDeque<>(this);
    }
}
