package dev.lucerna.io.model;

import com.sun.management.OperatingSystemMXBean;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The process in which Assimp runs. It reads a model's name, asks for files by name, and answers with a {@link Model}
 * or a {@link Refusal}, until its input ends.
 */
final class AssimpWorker implements AssimpImport.Source {
    static final int TOO_SLOW = 71;
    static final int TOO_LARGE = 72;

    /** What any model may take, and what each byte of its files adds to that. */
    private static final long BASE_NANOS = TimeUnit.SECONDS.toNanos(30);

    private static final long NANOS_PER_BYTE = 5000;
    private static final long BASE_MEMORY = 1L << 30;
    private static final long MEMORY_PER_BYTE = 200;
    private static final int WATCH_MILLIS = 200;

    private final DataInputStream requests = new DataInputStream(System.in);
    private final OutputStream replies = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
    private final AtomicLong bytesRead = new AtomicLong();

    /** Why a model could not be read. */
    record Refusal(String message) implements Serializable {}

    private AssimpWorker() {}

    public static void main(String[] arguments) throws IOException {
        System.setOut(System.err);
        var worker = new AssimpWorker();
        while (true) {
            worker.serve(worker.requests.readUTF());
        }
    }

    @Override
    public byte @Nullable [] read(String reference) throws IOException {
        send(reference);
        int length = requests.readInt();
        if (length < 0) {
            return null;
        }
        bytesRead.addAndGet(length);
        var content = new byte[length];
        requests.readFully(content);
        return content;
    }

    private void serve(String name) throws IOException {
        bytesRead.set(0);
        var watchdog = new Thread(this::watch);
        watchdog.setDaemon(true);
        watchdog.start();
        Serializable reply;
        try {
            reply = AssimpImport.read(name, this);
        } catch (IOException e) {
            reply = new Refusal(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            reply = new Refusal("it does not fit in memory; give Java more with -Xmx");
        } catch (RuntimeException e) {
            reply = new Refusal("Assimp's reading of it makes no sense (" + e + ")");
        }
        watchdog.interrupt();
        send(reply);
    }

    private void send(Serializable reply) throws IOException {
        var out = new ObjectOutputStream(replies);
        out.writeObject(reply);
        out.flush();
    }

    /** Ends the process if Assimp loops or allocates without end. */
    private void watch() {
        long start = System.nanoTime();
        try {
            Thread.sleep(2 * WATCH_MILLIS);
            long memoryAtStart = memoryInUse();
            while (System.nanoTime() - start < BASE_NANOS + NANOS_PER_BYTE * bytesRead.get()) {
                if (memoryInUse() - memoryAtStart > BASE_MEMORY + MEMORY_PER_BYTE * bytesRead.get()) {
                    Runtime.getRuntime().halt(TOO_LARGE);
                }
                Thread.sleep(WATCH_MILLIS);
            }
            Runtime.getRuntime().halt(TOO_SLOW);
        } catch (InterruptedException finished) {
            Thread.currentThread().interrupt();
        }
    }

    private static long memoryInUse() {
        boolean measurable = ModuleLayer.boot().findModule("jdk.management").isPresent();
        return measurable && ManagementFactory.getOperatingSystemMXBean() instanceof OperatingSystemMXBean system
                ? system.getCommittedVirtualMemorySize()
                : 0;
    }
}
