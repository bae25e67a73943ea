package dev.lucerna.state;

import dev.lucerna.internal.Internal;
import java.util.ArrayList;
import java.util.List;

/**
 * Pairs of attributes and uniforms that have been found alike, which a setter may end at any time. Two materials count
 * as alike if they have the same colour mode, and two carried uniforms if they have the same name.
 */
@Internal
public final class Likenesses {
    private final List<StateAttribute> attributes = new ArrayList<>();
    private final List<Uniform> carried = new ArrayList<>();
    private final List<Uniform> uniforms = new ArrayList<>();

    public void clear() {
        attributes.clear();
        carried.clear();
        uniforms.clear();
    }

    public void add(Material first, Material second) {
        if (first != second) {
            attributes.add(first);
            attributes.add(second);
        }
    }

    /**
     * Adds what differs between two states that are {@link State#equalsApartFromLook equal in that way}.
     *
     * @return whether that is more than their materials
     */
    public boolean add(State first, State second, boolean apartFromSkins) {
        int start = attributes.size();
        first.listDifferences(second, apartFromSkins, attributes);
        boolean more = attributes.size() > start
                && (attributes.size() > start + 2 || !(attributes.get(start) instanceof Material));
        for (int i = 0; i < first.getUniforms().size(); i++) {
            Uniform a = first.getUniforms().get(i).uniform();
            Uniform b = second.getUniforms().get(i).uniform();
            if (a != b) {
                List<Uniform> pairs = first.carried().contains(a) ? carried : uniforms;
                pairs.add(a);
                pairs.add(b);
                more = true;
            }
        }
        return more;
    }

    /** Returns whether any pair of states has carried uniforms that are not the same objects. */
    public boolean differInCarried() {
        return !carried.isEmpty();
    }

    public boolean hold() {
        for (int i = 0; i < attributes.size(); i += 2) {
            if (!attributes.get(i).isLike(attributes.get(i + 1))) {
                return false;
            }
        }
        return areAlike(carried, false) && areAlike(uniforms, true);
    }

    private static boolean areAlike(List<Uniform> pairs, boolean inValue) {
        for (int i = 0; i < pairs.size(); i += 2) {
            if (!pairs.get(i).isLike(pairs.get(i + 1), inValue)) {
                return false;
            }
        }
        return true;
    }
}
