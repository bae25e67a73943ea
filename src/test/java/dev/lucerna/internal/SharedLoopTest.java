package dev.lucerna.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SharedLoopTest {
    @Test
    void everyNumberIsDoneOnceWhateverTheSize() {
        var counts = new int[5000];
        var loop = new SharedLoop(() -> (from, to) -> IntStream.range(from, to).forEach(i -> counts[i]++));
        for (int size = 0; size <= counts.length; size += 10) {
            loop.run(size, 7);
        }
        assertArrayEquals(
                IntStream.range(0, counts.length).map(i -> 500 - i / 10).toArray(), counts);
    }

    @Test
    void aFailureReachesTheCallerAfterTheOtherPiecesAndTheLoopGoesOn() {
        var done = new AtomicInteger();
        var loop = new SharedLoop(() -> (from, to) -> done.addAndGet(from == 99 ? 1 / (to - 100) : 1));
        assertThrows(ArithmeticException.class, () -> loop.run(200, 1));
        assertEquals(199, done.get());
        loop.run(50, 1);
        assertEquals(249, done.get());
    }

    @Test
    @Timeout(20)
    void aBusyPoolHoldsNothingUp() {
        var gate = new Semaphore(0);
        int threads = ForkJoinPool.getCommonPoolParallelism();
        for (int i = 0; i < threads; i++) {
            ForkJoinPool.commonPool().execute(gate::acquireUninterruptibly);
        }
        try {
            var done = new AtomicInteger();
            var loop = new SharedLoop(() -> (from, to) -> done.incrementAndGet());
            loop.run(1000, 1);
            loop.run(1000, 1);
            assertEquals(2000, done.get());
        } finally {
            gate.release(threads);
        }
    }
}
