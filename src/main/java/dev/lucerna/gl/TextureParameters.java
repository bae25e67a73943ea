package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_CLAMP_TO_BORDER;
import static org.lwjgl.opengl.GL21.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL21.GL_COMPARE_R_TO_TEXTURE;
import static org.lwjgl.opengl.GL21.GL_DEPTH_TEXTURE_MODE;
import static org.lwjgl.opengl.GL21.GL_NONE;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_BORDER_COLOR;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_COMPARE_FUNC;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_LOD_BIAS;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_MAX_LOD;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_MIN_LOD;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_WRAP_R;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL21.glTexParameterf;
import static org.lwjgl.opengl.GL21.glTexParameterfv;
import static org.lwjgl.opengl.GL33.GL_TEXTURE_SWIZZLE_A;
import static org.lwjgl.opengl.GL33.GL_TEXTURE_SWIZZLE_B;
import static org.lwjgl.opengl.GL33.GL_TEXTURE_SWIZZLE_G;
import static org.lwjgl.opengl.GL33.GL_TEXTURE_SWIZZLE_R;
import static org.lwjgl.opengl.GL46.GL_TEXTURE_MAX_ANISOTROPY;

import dev.lucerna.state.Texture;
import java.util.Arrays;
import org.joml.Vector4d;

/** The sampling parameters that one texture object has been given, so that only changed ones are sent. */
final class TextureParameters {
    private static final int MOST = 16;
    private static final int UNLIMITED_LOD = 1000;

    private final int target;
    private final Driver driver;
    private final float[] sent = new float[MOST];
    private final Vector4d sentBorder = new Vector4d();
    private int next;

    TextureParameters(int target, Driver driver) {
        this.target = target;
        this.driver = driver;
        Arrays.fill(sent, Float.NaN);
    }

    /** Brings the bound texture object in line with {@code texture}. */
    void apply(Texture texture, TexelStorage storage, Floats floats) {
        next = 0;
        set(GL_TEXTURE_WRAP_S, wrap(texture.getWrapS(), texture));
        set(GL_TEXTURE_WRAP_T, wrap(texture.getWrapT(), texture));
        set(GL_TEXTURE_WRAP_R, wrap(texture.getWrapR(), texture));
        set(GL_TEXTURE_MIN_FILTER, texture.getMinFilter().glValue());
        set(GL_TEXTURE_MAG_FILTER, texture.getMagFilter().glValue());
        boolean limited = texture.getMinLod() <= texture.getMaxLod();
        set(GL_TEXTURE_MIN_LOD, limited ? texture.getMinLod() : -UNLIMITED_LOD);
        set(GL_TEXTURE_MAX_LOD, limited ? texture.getMaxLod() : UNLIMITED_LOD);
        set(GL_TEXTURE_LOD_BIAS, texture.getLodBias());
        set(GL_TEXTURE_COMPARE_MODE, texture.isShadowComparison() ? GL_COMPARE_R_TO_TEXTURE : GL_NONE);
        set(GL_TEXTURE_COMPARE_FUNC, texture.getShadowCompareFunc().glValue());
        if (!driver.core()) {
            set(GL_DEPTH_TEXTURE_MODE, texture.getShadowTextureMode().glValue());
        }
        if (driver.anisotropy()) {
            set(GL_TEXTURE_MAX_ANISOTROPY, texture.getMaxAnisotropy());
        }
        if (driver.swizzle()) {
            Channels meaning = Channels.of(storage.wanted(), texture.getShadowTextureMode());
            set(
                    GL_TEXTURE_SWIZZLE_R,
                    storage.locate(texture.getSwizzle().red(), meaning).glValue());
            set(
                    GL_TEXTURE_SWIZZLE_G,
                    storage.locate(texture.getSwizzle().green(), meaning).glValue());
            set(
                    GL_TEXTURE_SWIZZLE_B,
                    storage.locate(texture.getSwizzle().blue(), meaning).glValue());
            set(
                    GL_TEXTURE_SWIZZLE_A,
                    storage.locate(texture.getSwizzle().alpha(), meaning).glValue());
        }
        if (!sentBorder.equals(texture.getBorderColor())) {
            glTexParameterfv(target, GL_TEXTURE_BORDER_COLOR, floats.of(sentBorder.set(texture.getBorderColor())));
        }
    }

    /** A core context lacks GL_CLAMP. The border does its blending, and the generated shaders its clamping. */
    private int wrap(Texture.Wrap wrap, Texture texture) {
        if (wrap != Texture.Wrap.CLAMP || !driver.core()) {
            return wrap.glValue();
        }
        return texture.getMagFilter() == Texture.Filter.NEAREST ? GL_CLAMP_TO_EDGE : GL_CLAMP_TO_BORDER;
    }

    private void set(int parameter, double value) {
        if (sent[next] != (float) value) {
            sent[next] = (float) value;
            glTexParameterf(target, parameter, sent[next]);
        }
        next++;
    }
}
