package dev.lucerna.io.osg;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.animation.ControlPoint;
import dev.lucerna.data.FloatArray;
import dev.lucerna.data.SceneObject;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.scene.AutoTransform;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.ClipNode;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PagedLOD;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.scene.Sequence;
import dev.lucerna.scene.Switch;
import dev.lucerna.scene.Viewport;
import dev.lucerna.shape.Shape;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.state.ClipPlane;
import dev.lucerna.state.Light;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.Swizzle;
import dev.lucerna.state.Uniform;
import dev.lucerna.state.UniformType;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Scenes;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** Calls the public setters of an object with seeded values, so that a new setting is tested without being listed. */
final class RandomSettings {
    private static final List<String> TEXTS = List.of("plain", "two words", "Größe 灯 İ", "\"quoted\" \\ { }", "a\nb");

    private final Dice random;

    RandomSettings(long seed) {
        random = new Dice(seed);
    }

    /** Returns one object of every class that files hold, with random settings, each in a scene of its own. */
    List<Node> everyClass() {
        var scenes = new ArrayList<Node>();
        for (Group group : List.of(
                new Group(),
                new Geode(),
                new MatrixTransform(),
                new PositionAttitudeTransform(),
                new AutoTransform(),
                new Switch(),
                new Sequence(),
                new LOD(),
                new PagedLOD(),
                new Billboard(),
                new Camera())) {
            IntStream.range(0, 3).forEach(i -> group.addChild(Scenes.square(i + 1)));
            scenes.add(vary(group));
        }
        scenes.add(vary(Scenes.square(1)));
        scenes.add(vary(new ShapeDrawable(new Shape.Box(new Vector3d(), 1, 2, 3))));
        var source = new LightSource(vary(new Light()));
        source.addChild(new Group());
        scenes.add(vary(source));
        var clip = new ClipNode();
        clip.addClipPlane(vary(new ClipPlane()));
        scenes.add(vary(clip));
        var path = new AnimationPath();
        path.insert(number(), new ControlPoint(vector(), new Quaterniond(0.5, 0.5, -0.5, 0.5), vector()));
        var moving = new MatrixTransform();
        moving.addUpdateCallback(vary(new AnimationPathCallback(vary(path))));
        scenes.add(moving);
        addState(scenes);
        return scenes;
    }

    private void addState(List<Node> scenes) {
        var attributes = new ArrayList<>(Scenes.everyAttribute());
        attributes.add(Scenes.program("a\n", "\"b\"\n\nc\n"));
        for (StateAttribute attribute : attributes) {
            scenes.add(Scenes.with(new Group(), vary(attribute)));
        }
        var stateful = new Group();
        stateful.setStateSet(vary(new StateSet()));
        UniformType type = random.pick(List.of(UniformType.values()));
        var uniform = new Uniform(type, "u", random.nextInt(1, 3));
        if (type.scalar() == UniformType.Scalar.FLOAT) {
            uniform.setFloats(new FloatArray(
                            DoubleBuffer.wrap(random.doubles(uniform.size()).toArray()))
                    .toArray());
        } else {
            uniform.setInts(random.ints(uniform.size(), 0, 2).toArray());
        }
        stateful.getStateSet().addUniform(uniform, new StateValue(random.nextInt(8)));
        scenes.add(stateful);
    }

    private <T extends SceneObject> T vary(T target) {
        List<Method> setters = Stream.of(target.getClass().getMethods())
                .filter(method -> method.getName().startsWith("set"))
                .sorted(Comparator.comparing(Method::getName).thenComparing(Method::toString))
                .toList();
        for (Method method : setters) {
            Object[] arguments =
                    Stream.of(method.getParameterTypes()).map(this::value).toArray();
            if (!Arrays.asList(arguments).contains(null) && random.nextInt(4) > 0) {
                call(target, method, arguments);
            }
        }
        return target;
    }

    private static void call(Object target, Method method, Object[] arguments) {
        try {
            method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            assertInstanceOf(IllegalArgumentException.class, e.getCause(), "how " + method + " refuses a value");
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    /** Returns null for a type that is left alone. */
    private Object value(Class<?> type) {
        if (type.isEnum()) {
            return random.pick(List.of(type.getEnumConstants()));
        }
        return switch (type.getSimpleName()) {
            case "boolean" -> random.nextBoolean();
            case "int" -> random.nextInt(3);
            case "double" -> number();
            case "String" -> random.pick(TEXTS);
            case "Vector3dc" -> vector();
            case "Vector4dc" -> new Vector4d(vector(), number());
            case "Quaterniondc" -> new Quaterniond(0.5, -0.5, 0.5, 0.5);
            case "Matrix4dc" -> new Matrix4d().translation(vector()).scale(vector());
            case "SphereView" -> new BoundingSphere(vector(), number());
            case "BoxView" -> new BoundingBox(vector().negate(), vector());
            case "Viewport" -> new Viewport(1, 2, 30, 40);
            case "Swizzle" ->
                new Swizzle(Swizzle.Channel.ONE, Swizzle.Channel.RED, Swizzle.Channel.ZERO, Swizzle.Channel.BLUE);
            case "StateValue" -> new StateValue(random.nextInt(8));
            case "RenderBinDetails" ->
                new RenderBinDetails(
                        random.nextInt(-9, 9),
                        random.pick(List.of(RenderBinDetails.SortMode.values())),
                        random.nextBoolean(),
                        new StateValue(random.nextInt(8) | 1));
            default -> null;
        };
    }

    private Vector3d vector() {
        return new Vector3d(number(), number(), number());
    }

    private double number() {
        return random.nextInt(1, 17) / 8.0;
    }
}
