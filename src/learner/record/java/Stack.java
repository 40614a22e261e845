package recording;

/** The methods that are not overridden call those that are. */
@SuppressWarnings({"serial", "this-escape"})
public class Stack<E> extends java.util.Stack<E> {
    @Override
    public E push(E entry) {
        Log.write("+top", this, entry);
        return super.push(entry);
    }

    @Override
    public boolean add(E entry) {
        Log.write("+top", this, entry);
        return super.add(entry);
    }

    @Override
    public E pop() {
        return Log.passOn("-top", this, super.pop());
    }

    @Override
    public void clear() {
        Log.write("clear", this, null);
        super.clear();
    }
}
