package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL21.glDrawElements;
import static org.lwjgl.opengl.GL21.nglMultiDrawElements;
import static org.lwjgl.opengl.GL40.GL_DRAW_INDIRECT_BUFFER;
import static org.lwjgl.opengl.GL42C.glDrawElementsInstancedBaseInstance;
import static org.lwjgl.opengl.GL43C.nglMultiDrawElementsIndirect;

import dev.lucerna.draw.Buffer;
import dev.lucerna.draw.Commands;
import dev.lucerna.draw.Ranges;
import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;

/** Draws many stretches of the bound index buffer with one call. */
final class DrawCalls {
    private IntBuffer counts = BufferUtils.createIntBuffer(0);
    private PointerBuffer offsets = BufferUtils.createPointerBuffer(0);

    void draw(int mode, Ranges ranges) {
        int size = ranges.size();
        if (size == 1) {
            glDrawElements(mode, ranges.count(0), GL_UNSIGNED_INT, (long) ranges.first(0) * Integer.BYTES);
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
        nglMultiDrawElements(mode, MemoryUtil.memAddress(counts), GL_UNSIGNED_INT, offsets.address(), size);
    }

    void draw(int mode, Commands commands, int from, int to, Buffer commandBuffer) {
        int[] words = commands.words();
        int at = from * Commands.WORDS;
        if (to == from + 1) {
            long firstByte = (long) words[at + Commands.FIRST_INDEX] * Integer.BYTES;
            glDrawElementsInstancedBaseInstance(
                    mode,
                    words[at + Commands.INDEX_COUNT],
                    GL_UNSIGNED_INT,
                    firstByte,
                    words[at + Commands.INSTANCE_COUNT],
                    words[at + Commands.FIRST_INSTANCE]);
            return;
        }
        long offset = commandBuffer.append(words, at, (to - from) * Commands.WORDS);
        GlBuffers.bind(GL_DRAW_INDIRECT_BUFFER, commandBuffer);
        nglMultiDrawElementsIndirect(mode, GL_UNSIGNED_INT, offset * Integer.BYTES, to - from, 0);
    }
}
