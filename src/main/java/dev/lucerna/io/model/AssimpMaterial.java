package dev.lucerna.io.model;

import org.joml.Vector4d;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryStack;

/** The properties of one of Assimp's materials, by key and by the type of texture, which is 0 for none. */
record AssimpMaterial(AIMaterial material) {
    String text(String key, int type) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            AIString text = AIString.calloc(stack);
            Assimp.aiGetMaterialString(material, key, type, 0, text);
            return text.dataString();
        }
    }

    /** Returns an empty string if there is no such texture. */
    String textureName(int type) {
        return text(Assimp._AI_MATKEY_TEXTURE_BASE, type);
    }

    double number(String key, int type, double otherwise) {
        var value = new float[1];
        if (Assimp.aiGetMaterialFloatArray(material, key, type, 0, value, new int[] {1}) != Assimp.aiReturn_SUCCESS) {
            return otherwise;
        }
        return Float.isFinite(value[0]) ? value[0] : otherwise;
    }

    /** Returns a property that Assimp stores as an enumeration or a flag, whose bytes do not convert to a number. */
    int code(String key, int type, int otherwise) {
        var value = new int[1];
        int result = Assimp.aiGetMaterialIntegerArray(material, key, type, 0, value, new int[] {1});
        return result == Assimp.aiReturn_SUCCESS ? value[0] : otherwise;
    }

    /** Overwrites as many components as the material has. */
    void color(String key, Vector4d dest) {
        var values = new float[4];
        var count = new int[] {values.length};
        if (Assimp.aiGetMaterialFloatArray(material, key, 0, 0, values, count) == Assimp.aiReturn_SUCCESS) {
            for (int i = 0; i < count[0]; i++) {
                dest.setComponent(i, Colors.clamp(values[i]));
            }
        }
    }
}
