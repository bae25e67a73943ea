package dev.lucerna.viewer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL11;
import org.lwjgl.system.Platform.Architecture;

class ColorFormatTest {
    @Test
    void onlyLlvmpipeOnArmGetsShorts() {
        String llvmpipe = "llvmpipe (LLVM 15.0.6, 128 bits)";
        assertEquals(ColorFormat.SHORTS, ColorFormat.quickest(llvmpipe, Architecture.ARM64));
        assertEquals(ColorFormat.BYTES, ColorFormat.quickest(llvmpipe, Architecture.X64));
        assertEquals(ColorFormat.BYTES, ColorFormat.quickest("Apple M2", Architecture.ARM64));
    }

    @Test
    void everyShortBecomesTheNearestByte() {
        ByteBuffer pixels = BufferUtils.createByteBuffer(Long.BYTES << 16);
        for (int red = 0; red <= 0xFFFF; red++) {
            pixels.putShort((short) red).putShort((short) ~red).putShort((short) (7 * red));
            pixels.putShort((short) (3 * red));
        }
        var argb = new int[1 << 16];
        ColorFormat.SHORTS.toArgb(pixels.flip().asIntBuffer(), 0, argb);
        for (int red = 0; red <= 0xFFFF; red++) {
            assertEquals(0xFF, argb[red] >>> 24);
            assertEquals(red / 257.0, argb[red] >> 16 & 0xFF, 0.5);
            assertEquals((0xFFFF - red) / 257.0, argb[red] >> 8 & 0xFF, 0.5);
            assertEquals((7 * red & 0xFFFF) / 257.0, argb[red] & 0xFF, 0.5);
        }
    }

    @ParameterizedTest
    @EnumSource(ColorFormat.class)
    void aFramebufferGivesBackItsColourWithAndWithoutAntialiasing(ColorFormat format) {
        try (GlContext context = GlContext.openHeadless(PipelineKind.FIXED)) {
            context.makeCurrent();
            for (int samples : new int[] {1, 4}) {
                try (var framebuffer = new Framebuffer(samples, format)) {
                    framebuffer.resize(5, 3);
                    GL11.glClearColor(1, 0.4f, 0.2f, 0);
                    GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
                    assertArrayEquals(
                            IntStream.generate(() -> 0xFFFF6633).limit(15).toArray(),
                            framebuffer.readback().picture().getRGB(0, 0, 5, 3, null, 0, 5));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachRowOfALargePictureArrivesInItsPlace(ColorFormat format) {
        int width = 2000;
        int height = 256;
        try (GlContext context = GlContext.openHeadless(PipelineKind.FIXED)) {
            context.makeCurrent();
            try (var framebuffer = new Framebuffer(1, format)) {
                framebuffer.resize(width, height);
                framebuffer.clear();
                GL11.glEnable(GL11.GL_SCISSOR_TEST);
                for (int y = 0; y < height; y++) {
                    GL11.glScissor(y, height - 1 - y, width, 1);
                    GL11.glClearColor(y / 255f, 0, 1, 1);
                    GL11.glClear(GL11.GL_COLOR_BUFFER_BIT);
                }
                assertArrayEquals(
                        IntStream.range(0, width * height)
                                .map(at -> at % width < at / width ? 0xFF000000 : 0xFF0000FF | at / width << 16)
                                .toArray(),
                        framebuffer.readback().picture().getRGB(0, 0, width, height, null, 0, width));
            }
        }
    }
}
