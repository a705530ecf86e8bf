package airsup.game;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Searches of immutable lists and maps, and changed copies of them. They are loops, since most runs end before Java has
 * compiled its streams.
 */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(List<T> list, T last) {
        return join(list, List.of(last));
    }

    public static <T> List<T> join(List<? extends T> first, List<? extends T> second) {
        List<T> both = new ArrayList<>(first.size() + second.size());
        both.addAll(first);
        both.addAll(second);
        return Collections.unmodifiableList(both);
    }

    public static <T, R> List<R> map(Collection<T> items, Function<? super T, ? extends R> change) {
        List<R> changed = new ArrayList<>(items.size());
        for (T item : items) {
            changed.add(change.apply(item));
        }
        return Collections.unmodifiableList(changed);
    }

    public static <T, R> List<R> flatMap(Collection<T> items, Function<? super T, Collection<? extends R>> parts) {
        List<R> all = new ArrayList<>();
        for (T item : items) {
            all.addAll(parts.apply(item));
        }
        return Collections.unmodifiableList(all);
    }

    public static <T> List<T> filter(Collection<T> items, Predicate<? super T> test) {
        List<T> kept = new ArrayList<>();
        for (T item : items) {
            if (test.test(item)) {
                kept.add(item);
            }
        }
        return Collections.unmodifiableList(kept);
    }

    public static <T> Optional<T> first(Collection<T> items, Predicate<? super T> test) {
        for (T item : items) {
            if (test.test(item)) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }

    public static <T> boolean any(Collection<T> items, Predicate<? super T> test) {
        return first(items, test).isPresent();
    }

    public static <T> boolean all(Collection<T> items, Predicate<? super T> test) {
        for (T item : items) {
            if (!test.test(item)) {
                return false;
            }
        }
        return true;
    }

    public static <T> boolean none(Collection<T> items, Predicate<? super T> test) {
        return !any(items, test);
    }

    public static <T> long count(Collection<T> items, Predicate<? super T> test) {
        return filter(items, test).size();
    }

    public static <T> List<T> rest(List<T> list) {
        return List.copyOf(list.subList(1, list.size()));
    }

    public static <T> List<T> with(List<T> list, int index, T replacement) {
        List<T> changed = new ArrayList<>(list);
        changed.set(index, replacement);
        return Collections.unmodifiableList(changed);
    }

    /** With the item in the place of the first that it matches, or else at the end. */
    public static <T> List<T> put(List<T> list, Predicate<? super T> matches, T item) {
        int index = indexOf(list, matches);
        return index < 0 ? plus(list, item) : with(list, index, item);
    }

    /** Of the first that passes the test, or -1. */
    public static <T> int indexOf(List<T> list, Predicate<? super T> test) {
        for (int i = 0; i < list.size(); i++) {
            if (test.test(list.get(i))) {
                return i;
            }
        }
        return -1;
    }

    public static <T> Optional<T> last(List<T> list) {
        return list.isEmpty() ? Optional.empty() : Optional.of(list.get(list.size() - 1));
    }

    public static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
        Map<K, V> changed = new LinkedHashMap<>(map);
        changed.put(key, value);
        return Collections.unmodifiableMap(changed);
    }
}
