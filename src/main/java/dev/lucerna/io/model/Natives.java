package dev.lucerna.io.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIColor3D;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.system.MemoryUtil;

/** Copies Assimp's small structures. */
final class Natives {
    private Natives() {}

    static <T> List<T> list(@Nullable PointerBuffer pointers, LongFunction<T> wrap) {
        var items = new ArrayList<T>();
        for (int i = 0; pointers != null && i < pointers.limit(); i++) {
            items.add(wrap.apply(pointers.get(i)));
        }
        return items;
    }

    /** Returns an item by an index that came from the file. */
    static <T> T item(List<T> items, int index, String kind) {
        if (index < 0 || index >= items.size()) {
            throw new IllegalArgumentException("there is no " + kind + " " + Integer.toUnsignedString(index));
        }
        return items.get(index);
    }

    /** Assimp's letters are rows, with the translation in the last column. */
    static Matrix4d matrix(AIMatrix4x4 matrix) {
        var numbers = new float[16];
        MemoryUtil.memFloatBuffer(matrix.address(), 16).get(numbers);
        return new Matrix4d().set(numbers).transpose().determineProperties();
    }

    static Vector3d vector(AIVector3D vector) {
        return new Vector3d(vector.x(), vector.y(), vector.z());
    }

    static Vector4d color(AIColor3D color) {
        return new Vector4d(color.r(), color.g(), color.b(), 1);
    }

    static float[] floats(long address, int count) {
        var numbers = new float[count];
        MemoryUtil.memFloatBuffer(address, count).get(numbers);
        return numbers;
    }
}
