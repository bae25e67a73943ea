package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_PACK_ALIGNMENT;
import static org.lwjgl.opengl.GL21.GL_RGBA8;
import static org.lwjgl.opengl.GL21.GL_STENCIL_INDEX;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL21.glBindTexture;
import static org.lwjgl.opengl.GL21.glPixelStorei;
import static org.lwjgl.opengl.GL21.glReadPixels;
import static org.lwjgl.opengl.GL30.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL30.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL30.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL30.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL30.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL30.GL_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL30.glBindFramebuffer;
import static org.lwjgl.opengl.GL30.glBindRenderbuffer;
import static org.lwjgl.opengl.GL30.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL30.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL30.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL30.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL30.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL30.glGenFramebuffers;
import static org.lwjgl.opengl.GL30.glGenRenderbuffers;
import static org.lwjgl.opengl.GL30.glRenderbufferStorage;

import dev.lucerna.data.DataType;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.internal.Resources;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.Texture;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/** The framebuffer object of a camera with attachments. Layers without a texture go to renderbuffers of its own. */
final class RenderTarget {
    private static final List<Camera.Buffer> BUFFERS = List.of(Camera.Buffer.values());

    private final Resources<Texture, GlTexture> textures;
    private final boolean core;
    private final Floats floats = new Floats();
    private final int framebuffer = glGenFramebuffers();
    private final Renderbuffer color = new Renderbuffer(GL_RGBA8);
    private final Renderbuffer depthAndStencil = new Renderbuffer(GL_DEPTH24_STENCIL8);
    private ByteBuffer pixels = BufferUtils.createByteBuffer(0);
    private int width;
    private int height;

    RenderTarget(Resources<Texture, GlTexture> textures, boolean core) {
        this.textures = textures;
        this.core = core;
    }

    /** Binds the framebuffer, with the camera's attachments as they are now. */
    void begin(Camera camera, Viewport area) {
        width = Math.max(1, area.x() + area.width());
        height = Math.max(1, area.y() + area.height());
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        attach(GL_COLOR_ATTACHMENT0, camera.getAttachedTexture(Camera.Buffer.COLOR), InternalFormat.RGBA, color);
        Texture depth = camera.getAttachedTexture(Camera.Buffer.DEPTH);
        if (camera.hasDepthBuffer()) {
            attach(GL_DEPTH_ATTACHMENT, depth, InternalFormat.DEPTH_COMPONENT24, depthAndStencil);
        } else {
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 0);
        }
        // Drivers want stencil in the same object as depth, so a plain depth texture goes without.
        if (depth == null || depth.getInternalFormat() == InternalFormat.DEPTH24_STENCIL8) {
            attach(GL_STENCIL_ATTACHMENT, depth, InternalFormat.DEPTH24_STENCIL8, depthAndStencil);
        } else {
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_RENDERBUFFER, 0);
        }
        int status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
        if (status != GL_FRAMEBUFFER_COMPLETE) {
            throw new IllegalStateException("The driver cannot draw into the attachments of " + camera + " at " + width
                    + " x " + height + " pixels (framebuffer status 0x" + Integer.toHexString(status) + ")");
        }
    }

    /** Makes the mipmaps of attached textures, and fills attached images. */
    void end(Camera camera, Viewport area) {
        for (int i = 0; i < BUFFERS.size(); i++) {
            Texture texture = camera.getAttachedTexture(BUFFERS.get(i));
            if (texture != null) {
                textures.of(texture).bind(texture, floats);
                textures.of(texture).generateMipmaps();
            }
            Image image = camera.getAttachedImage(BUFFERS.get(i));
            if (image != null) {
                read(BUFFERS.get(i), area, image);
            }
        }
    }

    void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteRenderbuffers(color.name);
        glDeleteRenderbuffers(depthAndStencil.name);
    }

    private void attach(int point, @Nullable Texture texture, InternalFormat fallback, Renderbuffer substitute) {
        if (texture == null) {
            substitute.resize(width, height);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, substitute.name);
            return;
        }
        GlTexture object = textures.keep(texture, (long) Integer.BYTES * width * height);
        boolean sized = texture.getTextureWidth() > 0 && texture.getTextureHeight() > 0;
        object.blankFormat = fallback;
        object.bind(texture, floats);
        if (!sized) {
            object.reserve(width, height);
        }
        glBindTexture(GL_TEXTURE_2D, 0);
        glFramebufferTexture2D(GL_FRAMEBUFFER, point, GL_TEXTURE_2D, object.name, 0);
    }

    /** Reads in the image's own format where that is suitable, or else RGBA bytes, float depths or stencil bytes. */
    private void read(Camera.Buffer buffer, Viewport area, Image image) {
        boolean depth = buffer == Camera.Buffer.DEPTH;
        ImageLayout layout = image.getLayout();
        boolean suitable = !image.isEmpty() && canRead(buffer, layout.format());
        if (!suitable || layout.width() != area.width() || layout.height() != area.height() || layout.levels() > 1) {
            PixelFormat format = suitable ? layout.format() : usualFormat(buffer);
            DataType type = suitable ? layout.type() : depth ? DataType.FLOAT : DataType.UNSIGNED_BYTE;
            layout = new ImageLayout(area.width(), area.height(), format, type, 1, 1);
        }
        if (pixels.capacity() != layout.totalBytes()) {
            pixels = BufferUtils.createByteBuffer(layout.totalBytes());
        }
        int channels = buffer == Camera.Buffer.STENCIL
                ? GL_STENCIL_INDEX
                : layout.format().glValue();
        glPixelStorei(GL_PACK_ALIGNMENT, layout.packing());
        glReadPixels(
                area.x(),
                area.y(),
                area.width(),
                area.height(),
                channels,
                layout.type().glValue(),
                pixels);
        image.setImage(layout, pixels);
    }

    private boolean canRead(Camera.Buffer buffer, PixelFormat format) {
        if (format == PixelFormat.DEPTH_COMPONENT || buffer == Camera.Buffer.DEPTH) {
            return format == usualFormat(buffer);
        }
        return buffer == Camera.Buffer.STENCIL
                ? format.components() == 1
                : !format.isCompressed() && !(core && TexelStorage.isGrey(format));
    }

    private static PixelFormat usualFormat(Camera.Buffer buffer) {
        return switch (buffer) {
            case COLOR -> PixelFormat.RGBA;
            case DEPTH -> PixelFormat.DEPTH_COMPONENT;
            case STENCIL -> PixelFormat.LUMINANCE;
        };
    }

    private static final class Renderbuffer {
        final int name = glGenRenderbuffers();
        private final int format;
        private int width;
        private int height;

        Renderbuffer(int format) {
            this.format = format;
        }

        void resize(int newWidth, int newHeight) {
            if (newWidth != width || newHeight != height) {
                width = newWidth;
                height = newHeight;
                glBindRenderbuffer(GL_RENDERBUFFER, name);
                glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);
            }
        }
    }
}
