package dev.lucerna.state;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Image;
import java.awt.image.BufferedImage;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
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
                Point.class,
                ColorMask.class,
                Fog.class,
                Stencil.class,
                TexEnvCombine.class,
                TexGen.class
            })
    void attributesDrawAlikeUntilAnyFieldDiffers(Class<? extends StateAttribute> type) throws Exception {
        StateAttribute original = type.getConstructor().newInstance();
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                StateAttribute other = type.getConstructor().newInstance();
                assertTrue(original.isLike(other));
                field.setAccessible(true);
                field.set(other, another(field.get(other)));
                assertFalse(original.isLike(other), field.getName());
            }
        }
    }

    @Test
    void eyeLinearPlanesAreNeverAlike() {
        assertFalse(new TexGen(TexGen.Mapping.EYE_LINEAR).isLike(new TexGen(TexGen.Mapping.EYE_LINEAR)));
    }

    @Test
    void cubeMapsAreAlikeOnlyWithTheSameImageOnEachSide() {
        Image image = Image.of(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB));
        var first = new TextureCubeMap();
        var second = new TextureCubeMap();
        first.setImage(TextureCubeMap.Side.NEGATIVE_Z, image);
        assertFalse(first.isLike(second));

        second.setImage(TextureCubeMap.Side.NEGATIVE_Z, image);
        assertTrue(first.isLike(second));

        second.setLodBias(1);
        assertFalse(first.isLike(second));
    }

    private static Object another(Object value) {
        if (value instanceof Object[] elements) {
            elements[1] = another(elements[1]);
            return elements;
        }
        if (value instanceof Integer number) {
            return number + 1;
        }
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
