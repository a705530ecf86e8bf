package airsup.selfplay;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Numbered trials, from the first to the last, of which each core takes the next as soon as it is free. */
record Batch(int first, int last) {
    /** A count, which begins at 0, or a range such as 100-199. */
    static final String FORM = "[1-9]\\d{0,6}|\\d{1,7}-\\d{1,7}";

    static Batch of(int count) {
        return new Batch(0, count - 1);
    }

    static Batch parse(String text) {
        String[] ends = text.split("-", -1);
        return ends.length == 1
                ? of(Integer.parseInt(text))
                : new Batch(Integer.parseInt(ends[0]), Integer.parseInt(ends[1]));
    }

    int size() {
        return last - first + 1;
    }

    void forEach(IntConsumer trial) {
        AtomicInteger next = new AtomicInteger(first);
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .forEach(core -> {
                    for (int number = next.getAndIncrement(); number <= last; number = next.getAndIncrement()) {
                        trial.accept(number);
                    }
                });
    }

    /** Prints each trial's faults as they are found, and the count so far after every so many trials. */
    void findFaults(String trials, int every, IntFunction<List<String>> trial) {
        long start = System.nanoTime();
        AtomicInteger done = new AtomicInteger();
        AtomicInteger faulty = new AtomicInteger();
        forEach(number -> {
            List<String> faults = trial.apply(number);
            faults.stream().limit(2).forEach(System.out::println);
            faulty.addAndGet(faults.isEmpty() ? 0 : 1);
            int count = done.incrementAndGet();
            if (count % every == 0 || count == size()) {
                System.out.println(count + " of " + size() + " " + trials + ", " + faulty + " with faults, "
                        + (System.nanoTime() - start) / 1_000_000_000 + " s");
            }
        });
    }
}
