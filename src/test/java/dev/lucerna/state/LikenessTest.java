package dev.lucerna.state;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LikenessTest {
    /** Going by the fields, it notices one that is added to an attribute and not to the comparison. */
    @ParameterizedTest
    @ValueSource(
            classes = {
                AlphaFunc.class,
                BlendFunc.class,
                CullFace.class,
                Depth.class,
                LightModel.class,
                LineWidth.class,
                PolygonMode.class,
                PolygonOffset.class,
                ShadeModel.class,
                TexEnv.class,
                FrontFace.class,
                TexMat.class,
                Point.class
            })
    void attributesDrawAlikeUntilAnyFieldDiffers(Class<? extends StateAttribute> type) throws Exception {
        StateAttribute original = type.getConstructor().newInstance();
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                StateAttribute other = type.getConstructor().newInstance();
                assertTrue(Likeness.drawAlike(original, other));
                field.setAccessible(true);
                field.set(other, another(field.get(other)));
                assertFalse(Likeness.drawAlike(original, other), field.getName());
            }
        }
    }

    private static Object another(Object value) {
        if (value instanceof Enum<?> constant) {
            Object[] constants = constant.getDeclaringClass().getEnumConstants();
            return constants[(constant.ordinal() + 1) % constants.length];
        }
        if (value instanceof Vector4d color) {
            return color.add(0, 0, 0.5, 0);
        }
        if (value instanceof Vector3d vector) {
            return vector.add(0, 0, 0.5);
        }
        if (value instanceof Matrix4d matrix) {
            return matrix.rotateX(1);
        }
        return value instanceof Boolean flag ? (Object) !flag : (Object) ((Double) value + 0.5);
    }
}
