package dev.lucerna.paging;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Internal;
import dev.lucerna.internal.Require;
import dev.lucerna.io.FileOptions;
import dev.lucerna.io.Loss;
import dev.lucerna.scene.CenteredGroup;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PageListener;
import dev.lucerna.scene.PagedLOD;
import dev.lucerna.scene.ProxyNode;
import dev.lucerna.scene.Viewpoint;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Loads the files of {@link PagedLOD}s and deferred {@link ProxyNode}s in the background, largest on screen first, and
 * unloads them again to stay within a budget. A frame never waits for a file: it shows the coarser level meanwhile.
 *
 * <p>Every viewer has one, which belongs to the thread that runs the frames.
 */
public final class DatabasePager implements PageListener, AutoCloseable {
    /** How many files wait at most. The others are asked for again by a later frame. */
    public static final int LONGEST_QUEUE = 64;

    /** No real site is this deep. */
    static final int GREATEST_DEPTH = 64;

    /** Files that each name the next twice would fill any budget with copies, and take minutes over it. */
    static final int MOST_INSIDE_REPEATS = 2048;

    private static final System.Logger LOG = System.getLogger(DatabasePager.class.getName());
    private static final long MEBIBYTE = 1 << 20;
    private static final int MOST_REPORTS = 1000;
    private static final String REPEATS = "paged files that are loaded in several places";

    private final Residents residents;
    private final Loader loader;
    private final Runnable requestFrame;

    /** What the latest frame lacked, the most urgent first. */
    private final List<Tile> wanted = new ArrayList<>();

    private final Set<String> reported = new HashSet<>();
    private Consumer<Loss> lossListener = loss -> LOG.log(System.Logger.Level.WARNING, loss.toString());
    private long memoryBudget = Math.min(1024 * MEBIBYTE, Runtime.getRuntime().maxMemory() / 3);
    private long uploadBudget = 8 * MEBIBYTE;
    private long expiryNanos = Duration.ofSeconds(30).toNanos();
    private long frame;
    private long now;
    private long filesRead;

    /**
     * Makes a pager, which starts no thread until a file is needed.
     *
     * @param release frees what the renderer holds for a subtree that has been unloaded
     * @param requestFrame is called, on any thread, when a frame would show more than the last
     */
    @Internal
    public DatabasePager(Consumer<Node> release, Runnable requestFrame) {
        this.requestFrame = requestFrame;
        residents = new Residents(release);
        loader = new Loader(requestFrame);
    }

    public long getMemoryBudget() {
        return memoryBudget;
    }

    /**
     * Sets how many bytes of arrays and pixels the loaded files may hold. A view that needs more stays coarser where
     * that shows least. The default is a third of Java's greatest heap, and at most 1 GiB.
     */
    public void setMemoryBudget(long bytes) {
        memoryBudget = (long) Require.notNegative((double) bytes, "memory budget", "a pager");
        requestFrame.run();
    }

    public long getUploadBudget() {
        return uploadBudget;
    }

    /**
     * Sets how many bytes of new tiles one frame takes in, and so sends to OpenGL; at least one tile. Default: 8 MiB.
     */
    public void setUploadBudget(long bytes) {
        uploadBudget = (long) Require.notNegative((double) bytes, "upload budget", "a pager");
    }

    public Duration getExpiry() {
        return Duration.ofNanos(expiryNanos);
    }

    /** Sets the real time after which a tile that no frame has needed goes, even if there is room. Default: 30 s. */
    public void setExpiry(Duration time) {
        Require.notNegative((double) time.toSeconds(), "expiry", "a pager");
        expiryNanos = Math.min(TimeUnit.NANOSECONDS.convert(time), Long.MAX_VALUE / 2);
    }

    /** Sets the formats and the search path for the files. The options' progress listener is not used. */
    public void setFileOptions(FileOptions options) {
        loader.setOptions(requireNonNull(options, "options"));
    }

    /** Sets who hears, once for each subject, of files that are missing or damaged. By default they are logged. */
    public void setLossListener(Consumer<Loss> listener) {
        lossListener = requireNonNull(listener, "listener");
    }

    /** Returns the bytes that count against the memory budget. */
    public long getResidentBytes() {
        return residents.bytes();
    }

    /** Returns how many files are in the scene. */
    public int getResidentTiles() {
        return residents.count();
    }

    /** Returns how many files are waiting, being read, or ready for the next frames. */
    public int getPendingTiles() {
        return loader.pending();
    }

    /** Returns how many files have been read so far, counting each time. */
    public long getFilesRead() {
        return filesRead;
    }

    /**
     * Takes in what has been read, up to the upload budget, and unloads what has expired or is over the budget.
     */
    @Internal
    public void beginFrame() {
        now = System.nanoTime();
        residents.expire(frame, now - expiryNanos);
        residents.shrinkTo(memoryBudget);
        long taken = 0;
        for (Loader.Result next = loader.peek(); next != null; next = loader.peek()) {
            if (taken > 0 && taken + next.bytes() > uploadBudget) {
                break;
            }
            taken += merge(loader.take());
        }
        frame++;
        wanted.clear();
    }

    @Internal
    @Override
    public void visited(CenteredGroup node, Viewpoint viewpoint) {
        if (!Pages.isPaged(node)) {
            return;
        }
        Tile tile = residents.firstOf(node);
        tile.seenInFrame = frame;
        tile.seenAtNanos = now;
        int last = Pages.lastNeeded(node, viewpoint);
        double pixels = node.getBound().isValid()
                ? viewpoint.pixelSize(node.getBound().center(), node.getBound().radius())
                : Double.MAX_VALUE;
        while (tile.index <= last) {
            need(tile, Pages.priority(node, tile.index, pixels));
            if (tile.index >= node.getNumChildren()) {
                want(tile);
                return;
            }
            if (tile.next == null) {
                tile.next = new Tile(node, tile.index + 1, tile);
            }
            tile = tile.next;
        }
    }

    /**
     * Asks for the files that the frame lacked, and cancels the requests that it no longer made.
     */
    @Internal
    public void endFrame() {
        // What comes after a tile that has no room has even less claim to any.
        for (int i = 0; i < wanted.size(); i++) {
            if (!residents.canFit(wanted.get(i), frame, memoryBudget)) {
                while (wanted.size() > i) {
                    wanted.remove(wanted.size() - 1);
                }
            }
        }
        loader.request(wanted, frame, 2 * Math.min(uploadBudget, memoryBudget / 8));
        if (loader.peek() != null) {
            requestFrame.run();
        }
    }

    /**
     * Waits for the files that the latest frame asked for, and takes them all in. Call it between frames.
     *
     * @return whether there were any; the next frame may then ask for finer ones
     */
    public boolean awaitRequests() throws InterruptedException {
        // A read that was cancelled just before it was wanted again ends with no result.
        boolean any = !wanted.isEmpty();
        while (loader.awaitResult()) {
            merge(loader.take());
        }
        return any;
    }

    /**
     * Stops loading, and unloads all that this pager has loaded, which leaves the scene as it was given.
     */
    @Internal
    @Override
    public void close() {
        loader.close();
        wanted.clear();
        residents.clear();
    }

    private void need(Tile tile, double priority) {
        double limit = tile.parent == null ? Double.MAX_VALUE : tile.parent.priority;
        double own = priority > 0 ? Math.min(priority, limit) : 0;
        tile.priority = tile.neededInFrame == frame ? Math.max(tile.priority, own) : own;
        tile.neededInFrame = frame;
        tile.neededAtNanos = now;
    }

    private void want(Tile tile) {
        if (tile.file == null) {
            tile.file = Pages.fileOf(tile.owner, tile.index);
            tile.givenUp |= tile.file.name().isEmpty();
            if (tile.depth >= GREATEST_DEPTH && !tile.givenUp) {
                tile.givenUp = true;
                report(new Loss(
                        Loss.Kind.FILE, tile.file.name(), "it lies more than " + GREATEST_DEPTH + " files deep"));
            }
        }
        if (tile.givenUp || tile.bytes > memoryBudget) {
            return;
        }
        if (tile.insideRepeat && residents.insideRepeats() >= MOST_INSIDE_REPEATS) {
            reportRepeats();
            return;
        }
        wanted.remove(tile);
        int place = wanted.size();
        while (place > 0 && wanted.get(place - 1).priority < tile.priority) {
            place--;
        }
        wanted.add(place, tile);
        if (wanted.size() > LONGEST_QUEUE) {
            wanted.remove(LONGEST_QUEUE);
        }
    }

    /** Returns how many bytes have entered the scene. */
    private long merge(Loader.Result result) {
        Tile tile = result.tile();
        Node content = result.content();
        result.losses().forEach(this::report);
        tile.givenUp |= content == null;
        tile.bytes = tile.content == null ? result.bytes() : tile.bytes;
        filesRead += content == null ? 0 : 1;
        if (content == null || tile.givenUp || !tile.isNext() || tile.neededInFrame != frame) {
            return 0;
        }
        if (!residents.canFit(tile, frame, memoryBudget)) {
            return 0;
        }
        residents.unload(tile); // In case somebody else removed its earlier content.
        tile.bytes = result.bytes();
        tile.path = result.file();
        residents.shrinkTo(memoryBudget - tile.bytes);
        residents.attach(tile, content, result.paged());
        return tile.bytes;
    }

    private void reportRepeats() {
        if (!reported.contains(REPEATS)) {
            report(new Loss(
                    Loss.Kind.FILE,
                    REPEATS,
                    "they name more than " + MOST_INSIDE_REPEATS + " further files in view; the rest stay coarse"));
        }
    }

    private void report(Loss loss) {
        if (reported.size() < MOST_REPORTS && reported.add(loss.subject())) {
            lossListener.accept(loss);
        }
    }
}
