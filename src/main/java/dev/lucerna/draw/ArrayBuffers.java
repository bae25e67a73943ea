package dev.lucerna.draw;

import dev.lucerna.data.VertexArray;
import java.util.HashMap;
import java.util.Map;

/** The driver's copies of vertex arrays: one for each array, for as long as some geometry's mesh uses it. */
final class ArrayBuffers {
    private final Pipeline pipeline;
    private final Map<VertexArray, Copy> copies = new HashMap<>();

    ArrayBuffers(Pipeline pipeline) {
        this.pipeline = pipeline;
    }

    /** Returns an array's copy, which the caller must {@link Copy#release()}. */
    Copy acquire(VertexArray array) {
        Copy copy = copies.computeIfAbsent(array, Copy::new);
        copy.users++;
        return copy;
    }

    final class Copy implements VertexArray.RangeConsumer {
        final VertexArray array;
        final Buffer buffer = pipeline.createBuffer();
        private long revision = -1;
        private int capacity;
        private int users;

        private Copy(VertexArray array) {
            this.array = array;
        }

        /** Uploads whatever has been written since the last call. */
        void catchUp() {
            if (revision != array.revision()) {
                array.reportWritesSince(revision, this);
                revision = array.revision();
            }
        }

        @Override
        public void accept(VertexArray written, int from, int to) {
            if (array.size() <= capacity) {
                upload(from, to);
                return;
            }
            // An array that has grown once will grow again, as a trail does.
            capacity = Math.max(array.size(), capacity + capacity / 2);
            buffer.allocate((long) capacity * array.components());
            upload(0, array.size());
        }

        void release() {
            if (--users == 0) {
                copies.remove(array);
                buffer.close();
            }
        }

        private void upload(int from, int to) {
            int first = from * array.components();
            buffer.write(first, array.numbers(), first, (to - from) * array.components());
        }
    }
}
