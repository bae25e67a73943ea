package dev.lucerna.paging;

import static java.util.Objects.requireNonNull;

import dev.lucerna.io.FileOptions;
import dev.lucerna.io.Loss;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.CenteredGroup;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Reads tiles on threads of its own, which start when there is work and end when there has been none for a while. */
final class Loader {
    /** One core is left to the frames. */
    private static final int THREADS =
            Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() - 1));

    private static final int IDLE_SECONDS = 2;

    private final Runnable onResult;
    private final Deque<Tile> waiting = new ArrayDeque<>();
    private final List<Job> running = new ArrayList<>();
    private final Deque<Result> results = new ArrayDeque<>();
    private @Nullable ExecutorService threads;
    private @Nullable FileOptions options;
    private int workers;
    private long resultBytes;
    private long mostResultBytes;

    /**
     * A file that has been read.
     *
     * @param content null if the file is missing or unreadable
     * @param paged the content's own paged nodes
     */
    record Result(
            Tile tile,
            @Nullable Path file,
            @Nullable Node content,
            long bytes,
            List<CenteredGroup> paged,
            List<Loss> losses) {
        static Result failure(Tile tile, String subject, String detail) {
            return new Result(tile, null, null, 0, List.of(), List.of(new Loss(Loss.Kind.FILE, subject, detail)));
        }
    }

    private static final class Job {
        final Tile tile;
        volatile boolean cancelled;

        Job(Tile tile) {
            this.tile = tile;
        }
    }

    /** {@code onResult} runs on a loading thread whenever a read has ended. */
    Loader(Runnable onResult) {
        this.onResult = onResult;
    }

    synchronized void setOptions(FileOptions options) {
        this.options = options;
    }

    /**
     * Replaces what is waiting, and cancels the reads that {@code frame} did not need.
     *
     * @param backlog how many bytes may wait to be taken before reading pauses
     */
    synchronized void request(List<Tile> mostUrgentFirst, long frame, long backlog) {
        mostResultBytes = backlog;
        for (int i = 0; i < running.size(); i++) {
            if (running.get(i).tile.neededInFrame != frame) {
                running.get(i).cancelled = true;
            }
        }
        waiting.clear();
        for (int i = 0; i < mostUrgentFirst.size(); i++) {
            if (!isUnderWay(mostUrgentFirst.get(i))) {
                waiting.add(mostUrgentFirst.get(i));
            }
        }
        startWorkers();
    }

    /** Returns the oldest result without taking it, or null. */
    synchronized @Nullable Result peek() {
        return results.peek();
    }

    synchronized Result take() {
        Result result = results.remove();
        resultBytes -= result.bytes();
        startWorkers();
        return result;
    }

    /** Waits for a result, and returns false if none is to come. */
    synchronized boolean awaitResult() throws InterruptedException {
        while (results.isEmpty() && workers > 0) {
            wait();
        }
        return !results.isEmpty();
    }

    /** Returns how many files are waiting, being read, or ready. */
    synchronized int pending() {
        return waiting.size() + running.size() + results.size();
    }

    /** Stops all work. A thread that is stuck in a read is left to end by itself. */
    void close() {
        ExecutorService stopping;
        synchronized (this) {
            request(List.of(), Long.MIN_VALUE, 0);
            results.clear();
            stopping = threads;
        }
        if (stopping != null) {
            stopping.shutdownNow();
            try {
                stopping.awaitTermination(1, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private boolean isUnderWay(Tile tile) {
        return running.stream().anyMatch(job -> job.tile == tile)
                || results.stream().anyMatch(result -> result.tile() == tile);
    }

    private boolean hasWork() {
        return !waiting.isEmpty() && (results.isEmpty() || resultBytes < mostResultBytes);
    }

    private void startWorkers() {
        for (; hasWork() && workers < Math.min(THREADS, waiting.size() + running.size()); workers++) {
            if (threads == null) {
                var pool = new ThreadPoolExecutor(
                        THREADS,
                        THREADS,
                        IDLE_SECONDS,
                        TimeUnit.SECONDS,
                        new LinkedBlockingQueue<>(),
                        Loader::newThread);
                pool.allowCoreThreadTimeOut(true);
                threads = pool;
            }
            threads.execute(this::work);
        }
    }

    private static Thread newThread(Runnable work) {
        var thread = new Thread(work, "lucerna-pager");
        thread.setDaemon(true);
        return thread;
    }

    private void work() {
        for (Job job = nextJob(); job != null; job = nextJob()) {
            Result result = read(job);
            synchronized (this) {
                running.remove(job);
                if (!job.cancelled) {
                    results.add(result);
                    resultBytes += result.bytes();
                }
                notifyAll();
            }
            onResult.run();
        }
    }

    private synchronized @Nullable Job nextJob() {
        if (!hasWork()) {
            workers--;
            notifyAll();
            return null;
        }
        var job = new Job(waiting.remove());
        running.add(job);
        return job;
    }

    private synchronized FileOptions options() {
        if (options == null) {
            options = FileOptions.defaults();
        }
        return options;
    }

    private Result read(Job job) {
        Tile tile = job.tile;
        FileReference reference = requireNonNull(tile.file);
        try {
            Path file = reference.find(options());
            if (file == null) {
                return Result.failure(
                        tile,
                        "paged files",
                        "where one is missing, as " + reference.name() + " is, the coarser level stays");
            }
            if (tile.liesIn(file)) {
                return Result.failure(tile, reference.name(), "it was left out, because it includes itself");
            }
            ReadResult read = SceneFiles.read(file, options().withProgress((done, all) -> {
                if (job.cancelled) {
                    throw new CancellationException();
                }
            }));
            read.node().getBound(); // Here, and not in a frame.
            List<Node> nodes = read.node().findAll(Node.class);
            List<CenteredGroup> paged = nodes.stream()
                    .filter(Pages::isPaged)
                    .map(CenteredGroup.class::cast)
                    .toList();
            paged.stream().filter(node -> node.getSourceFile() == null).forEach(node -> node.setSourceFile(file));
            return new Result(tile, file.toRealPath(), read.node(), Footprint.of(nodes), paged, read.losses());
        } catch (IOException | RuntimeException | LinkageError | VirtualMachineError e) {
            String cause = e instanceof IOException ? e.getMessage() : e.toString();
            return Result.failure(tile, reference.name(), "it was left out, because of " + cause);
        }
    }
}
