package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL21.glDrawElements;
import static org.lwjgl.opengl.GL21.nglMultiDrawElements;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.draw.Ranges;
import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;

/** Draws stretches of the bound index buffer with one call. */
final class MultiDraw {
    private IntBuffer counts = BufferUtils.createIntBuffer(0);
    private PointerBuffer offsets = BufferUtils.createPointerBuffer(0);

    void draw(PrimitiveMode mode, Ranges ranges) {
        int size = ranges.size();
        if (size == 1) {
            glDrawElements(mode.glValue(), ranges.count(0), GL_UNSIGNED_INT, (long) ranges.first(0) * Integer.BYTES);
            return;
        }
        if (size > counts.capacity()) {
            counts = BufferUtils.createIntBuffer(2 * size);
            offsets = BufferUtils.createPointerBuffer(2 * size);
        }
        for (int range = 0; range < size; range++) {
            counts.put(range, ranges.count(range));
            offsets.put(range, (long) ranges.first(range) * Integer.BYTES);
        }
        nglMultiDrawElements(mode.glValue(), MemoryUtil.memAddress(counts), GL_UNSIGNED_INT, offsets.address(), size);
    }
}
