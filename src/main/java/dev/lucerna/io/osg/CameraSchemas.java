package dev.lucerna.io.osg;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Image;
import dev.lucerna.io.Loss;
import dev.lucerna.io.osg.Codecs.Pair;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Camera.Buffer;
import dev.lucerna.scene.Camera.DrawBuffer;
import dev.lucerna.scene.Camera.RenderOrder;
import dev.lucerna.scene.Camera.TransformOrder;
import dev.lucerna.scene.Projection;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.ColorMask;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/** Cameras in the graph, their viewports and their attachments. */
final class CameraSchemas {
    private static final int INHERIT_ALL = 0x7FFFFFFF;
    private static final int INHERIT_CLEAR_COLOR = 1 << 13;
    private static final int INHERIT_CLEAR_MASK = 1 << 14;
    private static final int INHERIT_DRAW_BUFFER = 1 << 17;
    private static final int IMPLICIT_DEPTH = 1;
    private static final int USUAL_IMPLICIT_BUFFERS = ~0;
    private static final int GL_BACK = 0x405;
    private static final int FRAME_BUFFER_OBJECT = 0;
    private static final int FRAME_BUFFER = 3;
    private static final int HORIZONTAL_RESIZE = 1;
    private static final int FORMAT_ATTACHMENT = 0;
    private static final int IMAGE_ATTACHMENT = 1;
    private static final int TEXTURE_ATTACHMENT = 2;

    /** What OSG's camera clears, and to which colour, if it neither inherits that nor says otherwise. */
    private static final Set<Buffer> OWN_MASK = Set.of(Buffer.COLOR, Buffer.DEPTH);

    private static final Vector4dc OWN_COLOR = new Vector4d(0, 0, 0, 1);

    /** The bits of the inheritance mask, from the lowest up. */
    private static final String INHERITED = "COMPUTE_NEAR_FAR_MODE CULLING_MODE LOD_SCALE "
            + "SMALL_FEATURE_CULLING_PIXEL_SIZE CLAMP_PROJECTION_MATRIX_CALLBACK NEAR_FAR_RATIO IMPOSTOR_ACTIVE "
            + "DEPTH_SORT_IMPOSTOR_SPRITES IMPOSTOR_PIXEL_ERROR_THRESHOLD NUM_FRAMES_TO_KEEP_IMPOSTORS_SPRITES "
            + "CULL_MASK CULL_MASK_LEFT CULL_MASK_RIGHT CLEAR_COLOR CLEAR_MASK LIGHTING_MODE LIGHT DRAW_BUFFER "
            + "READ_BUFFER";

    private static final Map<Buffer, Integer> CLEAR_BITS =
            Map.of(Buffer.DEPTH, 0x100, Buffer.STENCIL, 0x400, Buffer.COLOR, 0x4000);

    private CameraSchemas() {}

    private static final class ViewportDraft extends Draft {
        Vector4dc area = new Vector4d(0, 0, 800, 600);

        @Override
        Object finish(ObjectReader reader) {
            return new Viewport((int) area.x(), (int) area.y(), (int) area.z(), (int) area.w());
        }

        @Override
        void start(Object value) {
            var viewport = (Viewport) value;
            area = new Vector4d(viewport.x(), viewport.y(), viewport.width(), viewport.height());
        }
    }

    /** A set of bits, which text gives by name. */
    private static final class Flags extends Codec<Integer> {
        private final Map<String, Integer> bits = new LinkedHashMap<>();

        Flags with(String name, int bit) {
            bits.put(name, bit);
            return this;
        }

        @Override
        Integer read(ObjectReader reader) throws IOException {
            if (reader.in.isBinary()) {
                return reader.in.readInt();
            }
            String word = reader.in.readWord();
            if (word.matches("\\d{1,9}")) {
                return Integer.valueOf(word);
            }
            return Arrays.stream(word.split("\\|", -1))
                    .map(name -> bits.getOrDefault(name, 0))
                    .reduce(0, (a, b) -> a | b);
        }

        @Override
        void write(ObjectWriter writer, Integer mask) throws IOException {
            List<String> names = bits.entrySet().stream()
                    .filter(bit -> (mask & bit.getValue()) != 0)
                    .map(Map.Entry::getKey)
                    .toList();
            writer.out.writeSymbol(names.isEmpty() ? "0" : String.join("|", names), mask);
        }
    }

    static @Nullable Schema<?> find(String name) {
        return switch (name) {
            case "osg::Camera" ->
                Schema.<Camera>of(name, Camera::new)
                        .extending(NodeSchemas.transform())
                        .extending(clearing(name))
                        .extending(viewing(name))
                        .extending(inheritance(name));
            case "osg::Projection" ->
                Schema.<Camera>of(name, Projection::new)
                        .extending(NodeSchemas.group())
                        .field("Matrix", Codecs.MATRIX, Camera::getProjectionMatrix, Camera::setProjectionMatrix);
            case "osg::Viewport" ->
                AttributeSchemas.attribute(name, ViewportDraft::new)
                        .field(
                                "Area",
                                Codecs.VEC4D.optional(),
                                draft -> draft.area,
                                (draft, area) -> draft.area = area);
            default -> null;
        };
    }

    private static Schema<Camera> clearing(String name) {
        var flags = new Flags();
        for (Buffer buffer : Buffer.values()) {
            flags.with(buffer.name(), clearBit(buffer));
        }
        return Schema.<Camera>base(name)
                .hint("AllowEventFocus", Codecs.BOOLEAN, true)
                .field("ClearMask", flags.optional(), CameraSchemas::clearMaskOf, CameraSchemas::setClearMask)
                .until(123)
                .field("ClearMask", flags, CameraSchemas::clearMaskOf, CameraSchemas::setClearMask)
                .since(123)
                .field(
                        "ClearColor",
                        Codecs.VEC4F,
                        camera -> Objects.requireNonNullElse(camera.getClearColor(), OWN_COLOR),
                        Camera::setClearColor)
                .hint("ClearAccum", Codecs.VEC4F, OWN_COLOR)
                .field("ClearDepth", Codecs.DOUBLE, Camera::getClearDepth, Camera::setClearDepth)
                .field("ClearStencil", Codecs.INT, Camera::getClearStencil, Camera::setClearStencil)
                .field("ColorMask", Codecs.object(ColorMask.class), Camera::getColorMask, Camera::setColorMask);
    }

    private static Schema<Camera> viewing(String name) {
        Codec<TransformOrder> transformOrders =
                Choice.counting(List.of(TransformOrder.PRE_MULTIPLY, TransformOrder.POST_MULTIPLY));
        Codec<RenderOrder> renderOrders =
                Choice.counting(List.of(RenderOrder.PRE_RENDER, RenderOrder.NESTED_RENDER, RenderOrder.POST_RENDER));
        Codec<Pair<Buffer, Object>> attachment = Codecs.pair(
                components().labelled("Attachment"), Codec.of(CameraSchemas::readTarget, CameraSchemas::writeTarget));
        return Schema.<Camera>base(name)
                .stored(
                        "Viewport",
                        Codecs.object(Viewport.class),
                        Camera::getViewport,
                        (camera, area, reader) -> reader.viewports.give(camera, area))
                .field("TransformOrder", transformOrders, Camera::getTransformOrder, Camera::setTransformOrder)
                .hint("ProjectionResizePolicy", Codecs.SYMBOL, HORIZONTAL_RESIZE)
                .field("ProjectionMatrix", Codecs.MATRIX, Camera::getProjectionMatrix, Camera::setProjectionMatrix)
                .field("ViewMatrix", Codecs.MATRIX, Camera::getViewMatrix, Camera::setViewMatrix)
                .field(
                        "RenderOrder",
                        Codecs.pair(renderOrders, Codecs.INT).optional(),
                        camera -> new Pair<>(camera.getRenderOrder(), camera.getRenderOrderNumber()),
                        (camera, order) -> camera.setRenderOrder(order.first(), order.second()))
                .field(
                        "DrawBuffer",
                        Codecs.SYMBOL,
                        camera -> camera.getDrawBuffer() == DrawBuffer.BACK ? GL_BACK : 0,
                        CameraSchemas::setDrawBuffer)
                .hint("ReadBuffer", Codecs.SYMBOL, 0)
                .field(
                        "RenderTargetImplementation",
                        Codecs.SYMBOL,
                        camera -> camera.hasAttachments() ? FRAME_BUFFER_OBJECT : FRAME_BUFFER,
                        (camera, target) -> {})
                .stored(
                        "BufferAttachmentMap",
                        Codecs.block(attachment).optional(),
                        CameraSchemas::attachmentsOf,
                        CameraSchemas::attachAll)
                .unsupportedObjects("InitialDrawCallback", "PreDrawCallback", "PostDrawCallback", "FinalDrawCallback");
    }

    private static Schema<Camera> inheritance(String name) {
        var flags = new Flags();
        Indexed.setAll(List.of(INHERITED.split(" ", -1)), (bit, setting) -> flags.with(setting, 1 << bit));
        // OSG writes the second name beside any other, and then reads all bits back.
        Flags implicit = new Flags()
                .with("IMPLICIT_DEPTH_BUFFER_ATTACHMENT", IMPLICIT_DEPTH)
                .with("USE_DISPLAY_SETTINGS_MASK", USUAL_IMPLICIT_BUFFERS);
        return Schema.<Camera>base(name)
                .hint("InheritanceMaskActionOnAttributeSetting", Codecs.SYMBOL, 0)
                .since(123)
                .field("InheritanceMask", flags, CameraSchemas::inheritanceOf, CameraSchemas::setInheritance)
                .since(123)
                .stored(
                        "ImplicitBufferAttachmentRenderMask",
                        implicit,
                        camera -> camera.isImplicitDepth() ? USUAL_IMPLICIT_BUFFERS : 0,
                        (camera, mask, reader) -> camera.setImplicitDepth(
                                (mask & IMPLICIT_DEPTH) != 0 || reader.camerasWithDepth.contains(camera)))
                .since(140)
                .hint("ImplicitBufferAttachmentResolveMask", new Flags(), USUAL_IMPLICIT_BUFFERS)
                .since(140);
    }

    private static int clearBit(Buffer buffer) {
        return requireNonNull(CLEAR_BITS.get(buffer));
    }

    private static int clearMaskOf(Camera camera) {
        return Objects.requireNonNullElse(camera.getClearMask(), OWN_MASK).stream()
                .mapToInt(CameraSchemas::clearBit)
                .sum();
    }

    static void setClearMask(Camera camera, int mask) {
        EnumSet<Buffer> buffers = EnumSet.allOf(Buffer.class);
        buffers.removeIf(buffer -> (mask & clearBit(buffer)) == 0);
        camera.setClearMask(buffers);
    }

    /** GL_NONE is also what a camera has that inherits, so only the inheritance mask can put it in force. */
    private static void setDrawBuffer(Camera camera, Object symbol) {
        camera.setDrawBuffer(Set.of(0, "NONE", "GL_NONE").contains(symbol) ? null : DrawBuffer.BACK);
    }

    private static int inheritanceOf(Camera camera) {
        int own = (camera.getClearColor() == null ? 0 : INHERIT_CLEAR_COLOR)
                | (camera.getClearMask() == null ? 0 : INHERIT_CLEAR_MASK)
                | (camera.getDrawBuffer() == null ? 0 : INHERIT_DRAW_BUFFER);
        return INHERIT_ALL & ~own;
    }

    private static void setInheritance(Camera camera, int mask) {
        camera.setClearColor(
                (mask & INHERIT_CLEAR_COLOR) != 0
                        ? null
                        : Objects.requireNonNullElse(camera.getClearColor(), OWN_COLOR));
        camera.setClearMask(
                (mask & INHERIT_CLEAR_MASK) != 0 ? null : Objects.requireNonNullElse(camera.getClearMask(), OWN_MASK));
        camera.setDrawBuffer(
                (mask & INHERIT_DRAW_BUFFER) != 0
                        ? null
                        : Objects.requireNonNullElse(camera.getDrawBuffer(), DrawBuffer.NONE));
    }

    private static Choice<Buffer> components() {
        return new Choice<Buffer>()
                .with(Buffer.DEPTH, "PACKED_DEPTH_STENCIL_BUFFER", 2)
                .with(Buffer.DEPTH, "DEPTH_BUFFER", 0)
                .with(Buffer.STENCIL, "STENCIL_BUFFER", 1)
                .with(Buffer.COLOR, "COLOR_BUFFER0", 4)
                .with(Buffer.COLOR, "COLOR_BUFFER", 3);
    }

    private static List<Pair<Buffer, Object>> attachmentsOf(Camera camera) {
        var attachments = new ArrayList<Pair<Buffer, Object>>();
        for (Buffer buffer : Buffer.values()) {
            Texture2D texture = camera.getAttachedTexture(buffer);
            if (texture != null) {
                attachments.add(new Pair<>(buffer, texture));
            }
        }
        return attachments;
    }

    private static void attachAll(Camera camera, List<Pair<Buffer, Object>> attachments, ObjectReader reader) {
        for (Pair<Buffer, Object> attachment : attachments) {
            if (attachment != null && attachment.second() instanceof Texture2D texture) {
                camera.attach(attachment.first(), texture);
            } else if (attachment != null && attachment.second() instanceof Image image) {
                camera.attach(attachment.first(), image);
            } else if (attachment != null && attachment.first() == Buffer.DEPTH) {
                reader.camerasWithDepth.add(camera);
            }
        }
    }

    /** Returns a texture, an image, or a bare format, which only asks for a buffer. */
    private static @Nullable Object readTarget(ObjectReader reader) throws IOException {
        Input in = reader.in;
        in.begin();
        in.label("Type");
        int type = (int) in.readNumber(NumberType.BYTE);
        Object target = null;
        if (type == FORMAT_ATTACHMENT) {
            target = Codecs.SYMBOL.labelled("InternalFormat").read(reader);
        } else if (type == IMAGE_ATTACHMENT) {
            target = new ImageCodec().labelled("Image").read(reader);
        } else if (type == TEXTURE_ATTACHMENT) {
            target = Codecs.element(Texture2D.class).labelled("Texture").read(reader);
            readZeros(reader, "Level", "Face");
            Codecs.BOOLEAN.labelled("MipMapGeneration").read(reader);
        }
        if (type == IMAGE_ATTACHMENT || type == TEXTURE_ATTACHMENT) {
            readZeros(reader, "MultisampleSamples", "MultisampleColorSamples");
        }
        in.end();
        return target;
    }

    private static void readZeros(ObjectReader reader, String... labels) throws IOException {
        for (String label : labels) {
            reader.in.label(label);
            if (reader.in.readInt() != 0) {
                reader.report(Loss.Kind.VALUE, "osg::Camera attachment's " + label, "only 0 is supported");
            }
        }
    }

    private static void writeTarget(ObjectWriter writer, Object texture) throws IOException {
        Output out = writer.out;
        out.begin();
        out.label("Type");
        out.writeWhole(NumberType.BYTE, TEXTURE_ATTACHMENT);
        out.endLine();
        writer.writeLine("Texture", Codecs.element(Object.class), texture);
        writer.writeLine("Level", Codecs.INT, 0);
        writer.writeLine("Face", Codecs.INT, 0);
        writer.writeLine(
                "MipMapGeneration",
                Codecs.BOOLEAN,
                ((Texture) texture).getMinFilter().usesMipmaps());
        writer.writeLine("MultisampleSamples", Codecs.INT, 0);
        writer.writeLine("MultisampleColorSamples", Codecs.INT, 0);
        out.end();
    }
}
