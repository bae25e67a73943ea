package dev.lucerna.light;

import dev.lucerna.scene.PlacedLight;
import dev.lucerna.scene.Zone;
import dev.lucerna.state.Light;
import org.joml.Vector3d;
import org.joml.Vector4dc;

/**
 * A k-d tree that finds the lights that shine most on a sphere. It ranks by <em>dimness</em>, a light's attenuation
 * divided by its brightness. Each branch has a box and the least terms of any light in it, and so a dimness that none
 * of them can beat.
 */
final class LightTree {
    private static final int LEAF_SIZE = 8;

    /** The columns of a light. A branch has them too: the least of each, and then the greatest x, y and z. */
    private static final int CONSTANT = 3;

    private static final int LINEAR = 4;
    private static final int QUADRATIC = 5;
    private static final int MINUS_RANGE = 6;
    private static final int LIGHT_COLUMNS = 7;
    private static final int BRANCH_COLUMNS = LIGHT_COLUMNS + 3;

    private final Vector3d center = new Vector3d();
    private double radius;

    /** By place in the tree. The directional lights come first, outside all branches. */
    private int[] indices = {};

    private double[] lights = {};
    private double[] dimnesses = {};
    private double[] branches = {};
    private int directionals;
    private int size;

    /** Whether any light has a zone or a cone. */
    private boolean anyRestricted;

    void build(DriverLights driver) {
        if (indices.length < driver.size()) {
            indices = new int[2 * driver.size()];
            dimnesses = new double[indices.length];
            lights = new double[indices.length * LIGHT_COLUMNS];
            branches = new double[(4 * indices.length / LEAF_SIZE + 2) * BRANCH_COLUMNS];
        }
        size = 0;
        directionals = 0;
        anyRestricted = false;
        for (int index = 0; index < driver.size(); index++) {
            add(index, driver.get(index));
        }
        if (size > directionals) {
            split(1, directionals, size);
        }
    }

    /** Offers {@code best} every light that reaches a node and could make the list. */
    void search(LitNode node, DriverLights driver, Shortlist best) {
        center.set(node.getEyeCenter());
        radius = node.getRadius();
        offer(0, directionals, node, driver, best);
        if (size > directionals) {
            search(1, directionals, size, node, driver, best);
        }
    }

    private void search(int branch, int from, int to, LitNode node, DriverLights driver, Shortlist best) {
        if (to - from <= LEAF_SIZE) {
            offer(from, to, node, driver, best);
            return;
        }
        int middle = (from + to) >>> 1;
        double lower = leastDimness(2 * branch);
        double upper = leastDimness(2 * branch + 1);
        if (upper < lower && best.admits(upper)) {
            search(2 * branch + 1, middle, to, node, driver, best);
        }
        if (best.admits(lower)) {
            search(2 * branch, from, middle, node, driver, best);
        }
        if (upper >= lower && best.admits(upper)) {
            search(2 * branch + 1, middle, to, node, driver, best);
        }
    }

    private void offer(int from, int to, LitNode node, DriverLights driver, Shortlist best) {
        // Apart from the choosing, whose branches cannot be foreseen, the square roots overlap.
        for (int place = from; place < to; place++) {
            int at = place * LIGHT_COLUMNS;
            dimnesses[place] = dimness(lights, at, center.distance(lights[at], lights[at + 1], lights[at + 2]));
        }
        for (int place = from; place < to; place++) {
            if (best.admits(dimnesses[place]) && (!anyRestricted || reaches(driver.get(indices[place]), node))) {
                best.offer(indices[place], dimnesses[place]);
            }
        }
    }

    private boolean reaches(PlacedLight light, LitNode node) {
        return node.getZone().isWithin(light.getZone()) && light.isInCone(center, radius);
    }

    private double leastDimness(int branch) {
        int at = branch * BRANCH_COLUMNS;
        return dimness(branches, at, Vector3d.length(gap(at, center.x), gap(at + 1, center.y), gap(at + 2, center.z)));
    }

    /** Returns how far a coordinate is outside a branch's box. */
    private double gap(int least, double coordinate) {
        double below = branches[least] - coordinate;
        double above = coordinate - branches[least + LIGHT_COLUMNS];
        return (below + Math.abs(below) + above + Math.abs(above)) / 2;
    }

    /** A light counts at the sphere's nearest point. Among those close to it or in it, the more central ones win. */
    private double dimness(double[] columns, int at, double toCenter) {
        double toSurface = toCenter - radius;
        if (toSurface + columns[at + MINUS_RANGE] > 0) {
            return Double.POSITIVE_INFINITY;
        }
        double distance = Math.max(toSurface, toCenter / 4);
        return columns[at + CONSTANT] + distance * (columns[at + LINEAR] + distance * columns[at + QUADRATIC]);
    }

    private void add(int index, PlacedLight placed) {
        Light light = placed.getEyeLight();
        double brightness = sum(light.getAmbient()) + sum(light.getDiffuse()) + sum(light.getSpecular()) / 8;
        if (brightness == 0) {
            return;
        }
        anyRestricted |= placed.getZone() != Zone.OUTSIDE || light.getSpotCutoff() != Light.NO_CUTOFF;
        boolean fades = !placed.isDirectional();
        int at = size * LIGHT_COLUMNS;
        for (int axis = 0; axis < 3; axis++) {
            lights[at + axis] = placed.getEyePosition().get(axis);
        }
        lights[at + CONSTANT] = (fades ? light.getConstantAttenuation() : 1) / brightness;
        lights[at + LINEAR] = fades ? light.getLinearAttenuation() / brightness : 0;
        lights[at + QUADRATIC] = fades ? light.getQuadraticAttenuation() / brightness : 0;
        lights[at + MINUS_RANGE] = -placed.getRange();
        indices[size++] = index;
        if (!fades) {
            swap(size - 1, directionals++);
        }
    }

    private void split(int branch, int from, int to) {
        int at = branch * BRANCH_COLUMNS;
        int longest = 0;
        double longestLength = 0;
        for (int column = 0; column < LIGHT_COLUMNS; column++) {
            double least = Double.POSITIVE_INFINITY;
            double greatest = Double.NEGATIVE_INFINITY;
            for (int place = from; place < to; place++) {
                least = Math.min(least, value(place, column));
                greatest = Math.max(greatest, value(place, column));
            }
            branches[at + column] = least;
            if (column < 3) {
                branches[at + LIGHT_COLUMNS + column] = greatest;
                longest = greatest - least > longestLength ? column : longest;
                longestLength = Math.max(longestLength, greatest - least);
            }
        }
        if (to - from > LEAF_SIZE) {
            int middle = (from + to) >>> 1;
            partition(from, middle, to, longest);
            split(2 * branch, from, middle);
            split(2 * branch + 1, middle, to);
        }
    }

    /** Quickselect: afterwards nothing before {@code middle} is farther along the axis than anything after it. */
    private void partition(int from, int middle, int to, int axis) {
        int first = from;
        int last = to - 1;
        while (first < last) {
            double pivot = value(middle, axis);
            int low = first;
            int high = last;
            while (low <= high) {
                if (value(low, axis) < pivot) {
                    low++;
                } else if (value(high, axis) > pivot) {
                    high--;
                } else {
                    swap(low++, high--);
                }
            }
            first = high < middle ? low : first;
            last = middle < low ? high : last;
        }
    }

    private double value(int place, int column) {
        return lights[place * LIGHT_COLUMNS + column];
    }

    private void swap(int a, int b) {
        int index = indices[a];
        indices[a] = indices[b];
        indices[b] = index;
        for (int column = 0; column < LIGHT_COLUMNS; column++) {
            double kept = value(a, column);
            lights[a * LIGHT_COLUMNS + column] = value(b, column);
            lights[b * LIGHT_COLUMNS + column] = kept;
        }
    }

    private static double sum(Vector4dc color) {
        return Math.abs(color.x()) + Math.abs(color.y()) + Math.abs(color.z());
    }
}
