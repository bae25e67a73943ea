package dev.lucerna.io.model;

import dev.lucerna.math.Decomposition;
import dev.lucerna.math.Quaternions;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AINodeAnim;
import org.lwjgl.assimp.AIQuatKey;
import org.lwjgl.assimp.AIQuaternion;
import org.lwjgl.assimp.AIVectorKey;
import org.lwjgl.assimp.Assimp;

/** The changes of a position, rotation or scale. The three tracks of a node are merged into the keys of its part. */
final class AssimpTrack {
    /** Assimp leaves the rate at 0 where a file has none. */
    private static final double USUAL_TICKS_PER_SECOND = 25;

    /** The share of an animation's length over which a jump is made. */
    private static final double JUMP = 1e-7;

    /** Values by tick. A rotation is x, y, z and w. */
    private final NavigableMap<Double, Vector4d> values = new TreeMap<>();

    /** The ticks whose values hold until the next. */
    private final Set<Double> held = new HashSet<>();

    private AssimpTrack() {}

    /** Each part follows the first animation that moves it. */
    static void addKeys(List<AIAnimation> animations, Map<String, Part> parts, Model model) {
        for (AIAnimation animation : animations) {
            double rate = animation.mTicksPerSecond() > 0 ? animation.mTicksPerSecond() : USUAL_TICKS_PER_SECOND;
            for (AINodeAnim channel : Natives.list(animation.mChannels(), AINodeAnim::create)) {
                Part part = parts.get(channel.mNodeName().dataString());
                if (part != null && part.keys.isEmpty()) {
                    addKeys(part, channel, animation.mDuration(), rate);
                } else if (part != null) {
                    model.omissions.put("animations", "each node plays only the first one that moves it");
                }
            }
        }
    }

    private static void addKeys(Part part, AINodeAnim channel, double duration, double rate) {
        var rest = new Decomposition();
        rest.set(part.matrix);
        var positions = ofVectors(channel.mPositionKeys(), rest.translation());
        var scales = ofVectors(channel.mScalingKeys(), rest.scale());
        var rotations = ofRotations(channel.mRotationKeys(), rest.rotation());
        var ticks = new TreeSet<>(List.of(0.0, duration > 0 ? duration : 0));
        for (AssimpTrack track : List.of(positions, rotations, scales)) {
            ticks.addAll(track.values.tailMap(0.0).keySet());
            for (double tick : track.held) {
                Double next = track.values.higherKey(tick);
                if (next != null && next > 0) {
                    ticks.add(Math.max(tick, next - JUMP * duration));
                }
            }
        }
        for (double tick : ticks.tailSet(0.0)) {
            part.keys.add(new Part.Key(
                    tick / rate, positions.vectorAt(tick), rotations.rotationAt(tick), scales.vectorAt(tick)));
        }
    }

    private static AssimpTrack ofVectors(AIVectorKey.@Nullable Buffer keys, Vector3dc rest) {
        var track = new AssimpTrack();
        for (int i = 0; keys != null && i < keys.limit(); i++) {
            AIVectorKey key = keys.get(i);
            track.put(i, key.mTime(), new Vector4d(Natives.vector(key.mValue()), 0), key.mInterpolation());
        }
        return track.orElse(new Vector4d(rest, 0));
    }

    private static AssimpTrack ofRotations(AIQuatKey.@Nullable Buffer keys, Quaterniondc rest) {
        var track = new AssimpTrack();
        for (int i = 0; keys != null && i < keys.limit(); i++) {
            AIQuatKey key = keys.get(i);
            AIQuaternion turn = key.mValue();
            track.put(
                    i,
                    key.mTime(),
                    new Vector4d(turn.x(), turn.y(), turn.z(), turn.w()).normalize(),
                    key.mInterpolation());
        }
        return track.orElse(new Vector4d(rest.x(), rest.y(), rest.z(), rest.w()));
    }

    /** A spline has three keys for each time: the tangent that arrives, the value, and the tangent that leaves. */
    private void put(int index, double tick, Vector4d value, int interpolation) {
        boolean tangent = interpolation == Assimp.aiAnimInterpolation_Cubic_Spline && index % 3 != 1;
        if (!tangent && Double.isFinite(tick) && value.isFinite()) {
            values.put(tick, value);
            if (interpolation == Assimp.aiAnimInterpolation_Step) {
                held.add(tick);
            }
        }
    }

    private AssimpTrack orElse(Vector4d rest) {
        if (values.isEmpty()) {
            values.put(0.0, rest);
        }
        return this;
    }

    private Vector3d vectorAt(double tick) {
        Vector4d value = before(tick).getValue().lerp(after(tick).getValue(), progress(tick), new Vector4d());
        return new Vector3d(value.x, value.y, value.z);
    }

    private Quaterniond rotationAt(double tick) {
        Vector4d from = before(tick).getValue();
        Vector4d to = after(tick).getValue();
        return Quaternions.slerp(
                progress(tick),
                new Quaterniond(from.x, from.y, from.z, from.w),
                new Quaterniond(to.x, to.y, to.z, to.w),
                new Quaterniond());
    }

    private double progress(double tick) {
        double from = before(tick).getKey();
        double to = after(tick).getKey();
        return from == to || held.contains(from) ? 0 : (tick - from) / (to - from);
    }

    private Map.Entry<Double, Vector4d> before(double tick) {
        return Objects.requireNonNullElse(values.floorEntry(tick), values.firstEntry());
    }

    private Map.Entry<Double, Vector4d> after(double tick) {
        return Objects.requireNonNullElse(values.ceilingEntry(tick), values.lastEntry());
    }
}
