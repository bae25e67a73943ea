package dev.lucerna.state;

import dev.lucerna.internal.Internal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The uniforms of a state that an instance can bring along: the last few that are single floats or vectors of them, and
 * in any room that is left the last integers. The last are those of the innermost state sets, and so the ones that
 * differ from object to object. A material that is not read makes room for a matrix of the very innermost set, or else
 * for more of the others if that set has many.
 */
@Internal
public final class CarriedUniforms {
    /** The most rows of four floats that they take beside a material. */
    public static final int MOST = 4;

    /** An integer goes as two digits of this base, each of which a float holds exactly. */
    public static final int INTEGER_BASE = 1 << 16;

    private static final Set<UniformType> FLOATS = EnumSet.range(UniformType.FLOAT, UniformType.FLOAT_VEC4);

    static final CarriedUniforms NONE = new CarriedUniforms(List.of(), 0, null);

    /** That of each row. A matrix comes first, and has a row for each of its columns. */
    private final Uniform[] uniforms;

    /** A bit for the place of each among the state's uniforms, counting from the last. */
    private long places;

    CarriedUniforms(List<State.UniformEntry> entries, int innermost, @Nullable Program program) {
        Predicate<Uniform> varies = uniform -> program != null && program.letsVary(uniform);
        var matrix = new ArrayList<Uniform>();
        List<State.UniformEntry> own = entries.subList(entries.size() - innermost, entries.size());
        take(own, uniform -> matrix.isEmpty() && isMatrix(uniform) && varies.test(uniform), matrix, MOST);
        Predicate<Uniform> floats = uniform -> FLOATS.contains(uniform.getType());
        Predicate<Uniform> integers = uniform -> !isMatrix(uniform) && varies.test(uniform);
        boolean spare = matrix.isEmpty() && program != null && program.sparesMaterial();
        int most = spare && count(own, floats.or(integers)) > MOST ? 2 * MOST : MOST;
        var others = new ArrayList<Uniform>();
        take(entries, floats, others, most);
        take(entries, integers, others, most);
        uniforms = Stream.concat(matrix.stream(), others.stream()).toArray(Uniform[]::new);
    }

    /** Returns a regular expression for the declarations that can be rewritten. Its groups are type and names. */
    public static String declarationOf(String types) {
        return "uniform\\s+(?<type>(?:\\w+p\\s+)?(?:" + types + "))\\s(?<names>[\\w\\s,]+|\\s*\\w+\\s*=[^;=/#]*);";
    }

    /** Returns whether a program, which may have been edited since they were chosen, lets them all vary. */
    public boolean suit(Program program) {
        return (uniforms.length <= MOST || program.sparesMaterial())
                && Stream.of(uniforms)
                        .allMatch(uniform -> FLOATS.contains(uniform.getType()) || program.letsVary(uniform));
    }

    /** Returns the number of rows. */
    public int size() {
        return uniforms.length;
    }

    public Uniform get(int row) {
        return uniforms[row];
    }

    /** Stores their values, four floats apart. */
    public void pack(float[] dest, int offset) {
        for (int i = 0; i < uniforms.length; i++) {
            Uniform uniform = uniforms[i];
            if (uniform.getType().scalar() == UniformType.Scalar.FLOAT) {
                int columns = uniform.getType().columns();
                int height = uniform.size() / columns;
                for (int component = 0; component < height; component++) {
                    dest[offset + 4 * i + component] = uniform.getFloat(i % columns * height + component);
                }
            } else {
                dest[offset + 4 * i] = Math.floorDiv(uniform.getInt(0), INTEGER_BASE);
                dest[offset + 4 * i + 1] = Math.floorMod(uniform.getInt(0), INTEGER_BASE);
            }
        }
    }

    /** Two states of one program may disagree, if a shader was edited after one of them had been asked. */
    boolean standWhere(CarriedUniforms others) {
        return places == others.places;
    }

    boolean contains(Uniform uniform) {
        for (Uniform carried : uniforms) {
            if (carried == uniform) {
                return true;
            }
        }
        return false;
    }

    private void take(List<State.UniformEntry> entries, Predicate<Uniform> wanted, List<Uniform> dest, int most) {
        for (int place = 0; place < Math.min(entries.size(), Long.SIZE) && dest.size() < most; place++) {
            Uniform uniform = entries.get(entries.size() - 1 - place).uniform();
            if (wanted.test(uniform) && standsAlone(uniform)) {
                dest.addAll(Collections.nCopies(uniform.getType().columns(), uniform));
                places |= 1L << place;
            }
        }
    }

    private static long count(List<State.UniformEntry> entries, Predicate<Uniform> wanted) {
        return entries.stream().map(State.UniformEntry::uniform).filter(wanted).count();
    }

    private static boolean isMatrix(Uniform uniform) {
        return uniform.getType().columns() > 1;
    }

    /** A member of a structure or an element of an array has no declaration of its own. */
    private static boolean standsAlone(Uniform uniform) {
        return uniform.getNumElements() == 1
                && !uniform.getName().contains(".")
                && !uniform.getName().contains("[");
    }
}
