package recording;

import java.util.Collection;
import java.util.Comparator;

/** The methods that are not overridden call those that are. */
@SuppressWarnings({"serial", "this-escape"})
public class PriorityQueue<E> extends java.util.PriorityQueue<E> {
    public PriorityQueue() {}

    public PriorityQueue(int capacity) {
        super(capacity);
    }

    public PriorityQueue(Comparator<? super E> order) {
        super(order);
    }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        super(capacity, order);
    }

    public PriorityQueue(Collection<? extends E> entries) {
        super(entries);
        forEach(entry -> Log.write("+heap", this, entry));
    }

    @Override
    public boolean offer(E entry) {
        Log.write("+heap", this, entry);
        return super.offer(entry);
    }

    @Override
    public E poll() {
        return Log.passOn("-heap", this, super.poll());
    }

    @Override
    public void clear() {
        Log.write("clear", this, null);
        super.clear();
    }
}
