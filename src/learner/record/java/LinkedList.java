package recording;

import java.util.Collection;

/** The methods that are not overridden call those that are. */
@SuppressWarnings({"serial", "this-escape"})
public class LinkedList<E> extends java.util.LinkedList<E> {
    public LinkedList() {}

    public LinkedList(Collection<? extends E> entries) {
        addAll(entries);
    }

    @Override
    public boolean add(E entry) {
        Log.write("+back", this, entry);
        return super.add(entry);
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
    public void add(int index, E entry) {
        Log.write(index == 0 ? "+front" : "+back", this, entry);
        super.add(index, entry);
    }

    @Override
    public boolean addAll(Collection<? extends E> entries) {
        entries.forEach(entry -> Log.write("+back", this, entry));
        return super.addAll(entries);
    }

    @Override
    public E poll() {
        return Log.passOn("-front", this, super.poll());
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
    public E removeFirst() {
        return Log.passOn("-front", this, super.removeFirst());
    }

    @Override
    public E removeLast() {
        return Log.passOn("-back", this, super.removeLast());
    }

    @Override
    public E remove(int index) {
        return Log.passOn(index == 0 ? "-front" : "-back", this, super.remove(index));
    }

    @Override
    public E peek() {
        return Log.passOn("look", this, super.peek());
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
}
