package dev.lucerna.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Each owner here counts as a megabyte. */
class ResourcesTest {
    private final List<Object> owners = new ArrayList<>();
    private final List<Object> closed = new ArrayList<>();
    private final Resources<Object, Object> resources =
            new Resources<>(owner -> new Object(), closed::add, owner -> 1 << 20);
    private long frame;

    /** Makes frames that each use some owners, and one new one. */
    private void churn(int frames, Object... used) {
        for (int i = 0; i < frames; i++) {
            resources.beginFrame(frame++);
            List.of(used).forEach(resources::of);
            owners.add(new Object());
            resources.of(owners.get(owners.size() - 1));
        }
    }

    @Test
    void idleResourcesDoNotPileUp() {
        churn(1000);
        assertTrue(resources.size() <= 128, resources.size() + " are open");
        assertEquals(1000, closed.size() + resources.size());
    }

    @Test
    void whatIsInUseStays() {
        Object first = resources.of("used");
        churn(1000, "used");
        assertSame(first, resources.of("used"));
    }

    @Test
    void nothingIsSweptWhileLittleIsMade() {
        churn(60);
        LongStream.range(frame, 10_000).forEach(resources::beginFrame);
        assertEquals(List.of(), closed);
    }

    @Test
    void oneViewDoesNotSweepAwayWhatAnotherMadeInTheSameFrame() {
        for (int view = 0; view < 400; view++) {
            frame = 100;
            churn(1);
        }
        assertEquals(List.of(), closed);
    }

    @Test
    void whatComesBackIsNeverSweptAgain() {
        Object first = resources.of("returning");
        churn(300);
        Object second = resources.of("returning");
        assertTrue(closed.contains(first));
        churn(1000);
        assertSame(second, resources.of("returning"));
    }

    @Test
    void whatIsKeptIsNeverSwept() {
        Object kept = resources.keep("kept", 1);
        churn(1000);
        assertSame(kept, resources.of("kept"));
    }

    @Test
    void keptResourcesPromptACollectionAsTheyPileUp() throws InterruptedException {
        for (int i = 0; i < 8; i++) {
            resources.keep(new Object(), 64 << 20);
        }
        for (int attempt = 0; attempt < 500 && resources.size() > 0; attempt++) {
            resources.beginFrame(attempt);
            Thread.sleep(2);
        }
        assertEquals(8, closed.size());
    }
}
