package dev.lucerna.io.model;

import dev.lucerna.data.DataType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** A glTF file's one buffer, with its views and accessors, and the two ways of packing it with the JSON. */
final class GltfBuffer {
    static final int VERTICES = 0x8892;
    static final int NO_TARGET = 0;

    /** The words "glTF", "JSON" and "BIN". */
    private static final int MAGIC = 0x46546C67;

    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x4E4942;
    private static final int INDICES = 0x8893;
    private static final long MOST_GLB_BYTES = 0xFFFFFFFFL;

    private final Json document;
    private final List<byte[]> views = new ArrayList<>();
    private long length;

    GltfBuffer(Json document) {
        this.document = document;
    }

    /** Returns the index of a new view. */
    int addView(byte[] bytes, int target) {
        var view = new Json().put("buffer", 0).put("byteOffset", length).put("byteLength", bytes.length);
        // Whole twelves keep floats aligned, and let each view be turned into Base64 by itself.
        byte[] padded = bytes.length % 12 == 0 ? bytes : Arrays.copyOf(bytes, bytes.length / 12 * 12 + 12);
        views.add(padded);
        length += padded.length;
        return document.add("bufferViews", target == NO_TARGET ? view : view.put("target", target));
    }

    /** Returns the index of a new accessor, which states its bounds. */
    int addFloats(float[] numbers, int components, int target) {
        var bytes = new byte[Math.multiplyExact(numbers.length, Float.BYTES)];
        littleEndian(bytes).asFloatBuffer().put(numbers);
        var min = new double[components];
        var max = new double[components];
        for (int i = 0; i < numbers.length; i++) {
            min[i % components] = i < components ? numbers[i] : Math.min(min[i % components], numbers[i]);
            max[i % components] = i < components ? numbers[i] : Math.max(max[i % components], numbers[i]);
        }
        Json accessor = accessor(addView(bytes, target), DataType.FLOAT, numbers.length, components);
        return document.add("accessors", accessor.putNumbers("min", min).putNumbers("max", max));
    }

    int addIndices(Mesh mesh) {
        DataType type = mesh.vertexCount() < 0xFFFF ? DataType.UNSIGNED_SHORT : DataType.UNSIGNED_INT;
        var view = new byte[Math.multiplyExact(mesh.cornerCount(), type.bytes())];
        ByteBuffer bytes = littleEndian(view);
        for (int corner = 0; corner < mesh.cornerCount(); corner++) {
            if (type == DataType.UNSIGNED_SHORT) {
                bytes.putShort((short) mesh.vertexAt(corner));
            } else {
                bytes.putInt(mesh.vertexAt(corner));
            }
        }
        return document.add("accessors", accessor(addView(view, INDICES), type, mesh.cornerCount(), 1));
    }

    void writeGlb(Bytes out) throws IOException {
        if (length > 0) {
            document.add("buffers", new Json().put("byteLength", length));
        }
        byte[] json = document.toString().getBytes(StandardCharsets.UTF_8);
        int padding = -json.length & 3;
        long total = 20L + json.length + padding + (length > 0 ? 8 + length : 0);
        if (total > MOST_GLB_BYTES) {
            throw new IOException("it would have " + total + " bytes, and a GLB file holds at most 4 GiB");
        }
        out.room()
                .putInt(MAGIC)
                .putInt(2)
                .putInt((int) total)
                .putInt(json.length + padding)
                .putInt(JSON_CHUNK);
        out.put(json);
        out.put(" ".repeat(padding));
        if (length > 0) {
            out.room().putInt((int) length).putInt(BINARY_CHUNK);
        }
        for (byte[] view : views) {
            out.put(view);
        }
    }

    /** Writes the buffer into the JSON, so that the file stands alone. */
    void writeGltf(Bytes out) throws IOException {
        String json = document.toString();
        out.put(json.substring(0, json.length() - 1));
        if (length > 0) {
            out.put(",\"buffers\":[{\"byteLength\":" + length + ",\"uri\":\"data:application/octet-stream;base64,");
            for (byte[] view : views) {
                out.put(Base64.getEncoder().encode(view));
            }
            out.put("\"}]");
        }
        out.put("}\n");
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static Json accessor(int view, DataType type, int numbers, int components) {
        return new Json()
                .put("bufferView", view)
                .put("componentType", type.glValue())
                .put("count", numbers / components)
                .put("type", components == 1 ? "SCALAR" : "VEC" + components);
    }
}
