package recording;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Logs each push and pop. program_search/log.rs describes the log. */
final class Log {
    private static final int MAX_NUMBERS = 8;
    private static final Map<Object, Integer> containers = new IdentityHashMap<>();
    private static OutputStream file;
    private static long room;

    private Log() {}

    /** Logs an entry that a container gave out, unless it had none. */
    static <E> E passOn(String event, Object container, E entry) {
        if (entry != null) write(event, container, entry);
        return entry;
    }

    /** Nothing is buffered, so a crash loses nothing. */
    static synchronized void write(String event, Object container, Object entry) {
        containers.putIfAbsent(container, containers.size());
        List<String> numbers = new ArrayList<>();
        add(numbers, entry, 0);
        StringBuilder line = new StringBuilder(event).append(' ').append(containers.get(container));
        for (String number : numbers) line.append(' ').append(number);
        try {
            if (file == null) {
                String limit = System.getenv("MIRRORBEAM_LIMIT");
                room = Long.parseLong(Files.readAllLines(Paths.get(limit)).get(0));
                file = new FileOutputStream(System.getenv("MIRRORBEAM_LOG"), true);
            }
            if (room-- == 0) {
                file.write(new byte[] {'!', '\n'});
                Runtime.getRuntime().halt(0);
            }
            file.write(line.append('\n').toString().getBytes(StandardCharsets.US_ASCII));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Adds the numbers in a value, in order. Anything else is "_". */
    private static void add(List<String> numbers, Object value, int depth) {
        if (numbers.size() == MAX_NUMBERS) return;
        if (value instanceof Number) {
            numbers.add(Long.toString(((Number) value).longValue()));
        } else if (value instanceof Boolean) {
            numbers.add((Boolean) value ? "1" : "0");
        } else if (value instanceof Enum) {
            numbers.add(Integer.toString(((Enum<?>) value).ordinal()));
        } else if (value instanceof Character || value instanceof String) {
            numbers.add(Integer.toString(value.hashCode()));
        } else if (value == null || depth > 2) {
            numbers.add("_");
        } else {
            for (Object part : parts(value)) add(numbers, part, depth + 1);
        }
    }

    private static List<Object> parts(Object value) {
        List<Object> parts = new ArrayList<>();
        if (value.getClass().isArray()) {
            int length = Math.min(Array.getLength(value), MAX_NUMBERS);
            for (int index = 0; index < length; index++) parts.add(Array.get(value, index));
        } else if (value instanceof List) {
            parts.addAll((List<?>) value);
        } else if (value instanceof Map.Entry) {
            parts.add(((Map.Entry<?, ?>) value).getKey());
            parts.add(((Map.Entry<?, ?>) value).getValue());
        } else {
            addFields(parts, value, value.getClass());
        }
        return parts;
    }

    private static void addFields(List<Object> parts, Object value, Class<?> type) {
        if (type.getSuperclass() != null) addFields(parts, value, type.getSuperclass());
        for (Field field : type.getDeclaredFields()) {
            boolean isLink = field.getType() == type;
            if (isLink || field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
            try {
                field.setAccessible(true);
                parts.add(field.get(value));
            } catch (IllegalAccessException | RuntimeException closed) {
                parts.add(null);
            }
        }
    }
}
