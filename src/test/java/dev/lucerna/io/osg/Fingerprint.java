package dev.lucerna.io.osg;

import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.SceneObject;
import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.state.State;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.Uniform;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;
import org.joml.Vector4dc;

/** Everything that the public getters of a scene tell, by path, including which objects are shared. */
final class Fingerprint {
    /** What is derived, is told by another getter, or belongs to the running program. */
    private static final Pattern PASSED_OVER =
            Pattern.compile("get(Class|Parents|ParentalNodePaths|Bound|BoundingBox|UserData|Level|Argb"
                    + "|PixelRatio|SourceFile)|is(Cullable|LightInBound)");

    private static final Map<Class<?>, List<Question>> QUESTIONS = new HashMap<>();

    private final Map<String, String> values = new LinkedHashMap<>();
    private final Map<Object, String> firstPaths = new IdentityHashMap<>();

    private record Question(String name, Method getter, List<Object> arguments) {
        Object ask(Object owner) {
            try {
                return getter.invoke(owner, arguments.toArray());
            } catch (InvocationTargetException noSuchIndex) {
                return null;
            } catch (IllegalAccessException e) {
                throw new AssertionError(e);
            }
        }
    }

    Fingerprint(Node scene) {
        add("", scene);
    }

    /** Returns a line for each path where the two differ. */
    List<String> differencesFrom(Fingerprint other) {
        return Stream.concat(values.keySet().stream(), other.values.keySet().stream())
                .distinct()
                .filter(path -> !Objects.equals(values.get(path), other.values.get(path)))
                .map(path -> path + ": " + other.values.get(path) + " became " + values.get(path))
                .toList();
    }

    private void add(String path, Object value) {
        if (value instanceof SceneObject && firstPaths.putIfAbsent(value, path) != null) {
            values.put(path, "the same as " + firstPaths.get(value));
        } else if (value instanceof SceneObject || value instanceof State || value instanceof Record) {
            values.put(path, value.getClass().getSimpleName());
            addProperties(path + "/" + value.getClass().getSimpleName(), value);
        } else if (value instanceof List<?> list) {
            IntStream.range(0, list.size()).forEach(i -> add(path + "[" + i + "]", list.get(i)));
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((key, element) -> add(path + "[" + key + "]", element));
        } else if (value instanceof PrimitiveSet set) {
            values.put(
                    path,
                    set.mode()
                            + Arrays.toString(IntStream.range(0, set.count())
                                    .map(set::index)
                                    .toArray()));
        } else if (value != null) {
            values.put(path, describe(value));
        }
    }

    private void addProperties(String path, Object owner) {
        for (Question question : QUESTIONS.computeIfAbsent(owner.getClass(), type -> questionsFor(owner))) {
            Object answer = question.ask(owner);
            if (!StateValue.INHERIT.equals(answer)) {
                add(path + "." + question.name(), answer);
            }
        }
        if (owner instanceof VertexArray array) {
            values.put(path + ".numbers", Arrays.toString(array.toDoubleArray()));
        } else if (owner instanceof Uniform uniform) {
            ByteBuffer bytes = ByteBuffer.allocate(uniform.size() * Float.BYTES);
            uniform.get(bytes);
            values.put(path + ".numbers", HexFormat.of().formatHex(bytes.array()));
        }
    }

    private static List<Question> questionsFor(Object owner) {
        return Stream.of(owner.getClass().getMethods())
                .filter(method -> isGetter(method, owner))
                .flatMap(method -> argumentsOf(method).stream()
                        .map(arguments -> new Question(
                                method.getName() + (arguments.isEmpty() ? "" : arguments), method, arguments)))
                .sorted(Comparator.comparing(Question::name))
                .toList();
    }

    private static boolean isGetter(Method method, Object owner) {
        if (owner instanceof Record) {
            return Stream.of(owner.getClass().getRecordComponents())
                    .anyMatch(part -> part.getAccessor().equals(method));
        }
        if (owner instanceof StateSet) {
            return method.getName().matches("get(Name|State|RenderBin|UserValues|Descriptions)");
        }
        return method.getName().matches("(get(?!OrCreate)|is(?!On|ChildActive))[A-Z]\\w*")
                && !PASSED_OVER.matcher(method.getName()).matches();
    }

    /** Returns every combination of constants and small indices, or none if the method needs anything else. */
    private static List<List<Object>> argumentsOf(Method method) {
        List<List<Object>> combinations = List.of(List.of());
        for (Class<?> type : method.getParameterTypes()) {
            List<?> options = type.isEnum() ? List.of(type.getEnumConstants()) : List.of();
            List<?> all = type == int.class
                    ? List.of(0, 1, 2)
                    : type == VertexAttribute.class ? VertexAttribute.ALL : options;
            combinations = combinations.stream()
                    .flatMap(first -> all.stream()
                            .map(next -> Stream.concat(first.stream(), Stream.of(next))
                                    .toList()))
                    .toList();
        }
        return combinations;
    }

    /** Numbers are rounded, since files keep many of them as floats. */
    private static String describe(Object value) {
        if (value instanceof Double number) {
            return round(number);
        } else if (value instanceof Vector3dc vector) {
            return round(vector.x(), vector.y(), vector.z());
        } else if (value instanceof Vector4dc vector) {
            return round(vector.x(), vector.y(), vector.z(), vector.w());
        } else if (value instanceof Quaterniondc turn) {
            return round(turn.x(), turn.y(), turn.z(), turn.w());
        } else if (value instanceof Matrix4dc matrix) {
            return round(matrix.get(new double[16]));
        } else if (value instanceof Set<?> set) {
            return set.stream().map(Object::toString).sorted().toList().toString();
        }
        return value instanceof ByteBuffer bytes ? bytes.remaining() + " bytes " + bytes.hashCode() : value.toString();
    }

    private static String round(double... numbers) {
        var text = new StringJoiner(" ");
        for (double number : numbers) {
            text.add(Float.toString((float) number + 0f));
        }
        return text.toString();
    }
}
