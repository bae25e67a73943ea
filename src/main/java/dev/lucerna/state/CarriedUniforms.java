package dev.lucerna.state;

import dev.lucerna.internal.Internal;
import java.util.ArrayList;
import java.util.List;

/**
 * The uniforms of a state that an instance can bring along: the last few that are single floats or vectors of them. The
 * last are those of the innermost state sets, and so the ones that differ from object to object.
 */
@Internal
public final class CarriedUniforms {
    public static final int MOST = 4;

    static final CarriedUniforms NONE = new CarriedUniforms(List.of());

    private final Uniform[] uniforms;

    CarriedUniforms(List<State.UniformEntry> entries) {
        var found = new ArrayList<Uniform>();
        for (int i = entries.size() - 1; i >= 0 && found.size() < MOST; i--) {
            Uniform uniform = entries.get(i).uniform();
            if (canBeCarried(uniform)) {
                found.add(uniform);
            }
        }
        uniforms = found.toArray(new Uniform[0]);
    }

    public int size() {
        return uniforms.length;
    }

    public Uniform get(int index) {
        return uniforms[index];
    }

    /** Stores their values, four floats apart. */
    public void pack(float[] dest, int offset) {
        for (int i = 0; i < uniforms.length; i++) {
            for (int component = 0; component < uniforms[i].size(); component++) {
                dest[offset + 4 * i + component] = uniforms[i].getFloat(component);
            }
        }
    }

    boolean contains(Uniform uniform) {
        for (Uniform carried : uniforms) {
            if (carried == uniform) {
                return true;
            }
        }
        return false;
    }

    /** A member of a structure or an element of an array has no declaration of its own. */
    private static boolean canBeCarried(Uniform uniform) {
        return uniform.getType().scalar() == UniformType.Scalar.FLOAT
                && uniform.getType().columns() == 1
                && uniform.getNumElements() == 1
                && !uniform.getName().contains(".")
                && !uniform.getName().contains("[");
    }
}
