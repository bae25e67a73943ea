package dev.lucerna.state;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.lucerna.data.Copier;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.data.SceneObject;
import dev.lucerna.testing.Scenes;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CopyingTest {
    static Stream<SceneObject> beans() {
        return Stream.concat(Scenes.everyAttribute().stream(), Stream.of(new ClipPlane(), new Light()));
    }

    /** Goes by the fields, so that one added later and forgotten in the copy fails here. */
    @ParameterizedTest
    @MethodSource("beans")
    void aCopyHasEveryValueAndSharesNone(SceneObject original) throws IllegalAccessException {
        List<Object> defaults = values(original);
        change(original);
        List<Object> changed = values(original);
        SceneObject copy = Copier.shallow().copy(original);
        change(original);
        assertNotEquals(defaults, changed);
        assertEquals(changed, values(copy));
    }

    @Test
    void aDeepCopyKeepsSharingWithinItselfAndNoneWithTheOriginal() {
        var texture = new Texture2D(new Image(new ImageLayout(2, 2, PixelFormat.RGB)));
        var set = new StateSet();
        set.setName("walls");
        set.setUserValue("floor", 3);
        set.setRenderBin(RenderBinDetails.TRANSPARENT);
        set.setTextureAttribute(0, texture);
        set.setTextureAttribute(1, texture, StateValue.OVERRIDE);
        set.addUniform(new Uniform("time", 2.0));
        StateSet copy = Copier.deep().copy(set);
        assertNotSame(texture.getImage(), texture(copy, 0).getImage());
        assertSame(texture(copy, 0), texture(copy, 1));
        assertEquals(StateValue.OVERRIDE, copy.getState().getTextureAttributeValue(1, StateAttribute.Type.TEXTURE));
        assertNotSame(set.getUniform("time"), copy.getUniform("time"));
        assertEquals(2, requireNonNull(copy.getUniform("time")).getFloat(0));
        assertEquals(RenderBinDetails.TRANSPARENT, copy.getRenderBin());
        assertEquals("walls", copy.getName());
        assertEquals(Map.of("floor", 3), copy.getUserValues());

        assertSame(texture, texture(Copier.shallow().copy(set), 0));
        assertSame(
                texture.getImage(),
                texture(new Copier(part -> !(part instanceof Image)).copy(set), 0)
                        .getImage());
    }

    private static Texture2D texture(StateSet set, int unit) {
        return (Texture2D) requireNonNull(set.getTextureAttribute(unit, StateAttribute.Type.TEXTURE));
    }

    private static void change(Object owner) throws IllegalAccessException {
        for (Field field : fields(owner)) {
            Object value = field.get(owner);
            Object changed = changed(value);
            if (changed != value) {
                field.set(owner, changed);
            }
        }
    }

    /** Changes a mutable value in place, and returns another for an immutable one. */
    private static @Nullable Object changed(@Nullable Object value) throws IllegalAccessException {
        if (value instanceof Double number) {
            return number + 1;
        } else if (value instanceof Integer number) {
            return number + 1;
        } else if (value instanceof Boolean flag) {
            return !flag;
        } else if (value instanceof Enum<?> choice) {
            Object[] choices = choice.getDeclaringClass().getEnumConstants();
            return choices[(choice.ordinal() + 1) % choices.length];
        } else if (value instanceof Object[] array) {
            for (int i = 0; i < array.length; i++) {
                array[i] = changed(array[i]);
            }
        } else if (value instanceof float[] numbers) {
            Arrays.fill(numbers, numbers[0] + 1);
        } else if (value != null) {
            change(value);
        }
        return value;
    }

    private static List<Object> values(Object owner) throws IllegalAccessException {
        var values = new ArrayList<Object>();
        for (Field field : fields(owner)) {
            Object value = field.get(owner);
            if (value instanceof Object[] array) {
                values.add(Arrays.toString(array));
            } else if (value instanceof float[] numbers) {
                values.add(Arrays.toString(numbers));
            } else {
                values.add(value == null || fields(value).isEmpty() ? String.valueOf(value) : values(value));
            }
        }
        values.removeIf(value -> value.toString().contains("Owners"));
        return values;
    }

    private static List<Field> fields(Object owner) {
        var fields = new ArrayList<Field>();
        for (Class<?> type = owner.getClass(); holdsSettings(type); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.getName().equals("properties")) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    private static boolean holdsSettings(Class<?> type) {
        return !type.isEnum() && !type.isRecord() && type.getPackageName().matches("dev.lucerna.state|org.joml");
    }
}
