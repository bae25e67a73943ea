package dev.lucerna.light;

import dev.lucerna.scene.PlacedLight;
import dev.lucerna.scene.Zone;
import dev.lucerna.state.Light;
import org.joml.Vector3d;
import org.joml.Vector4dc;

/**
 * A k-d tree for each zone, which finds the lights that shine most on a sphere. It ranks by <em>dimness</em>, a light's
 * attenuation divided by its brightness. Each branch has the least and the greatest terms of any light in it, and so a
 * dimness that none of them can beat.
 */
final class LightTree {
    private static final int LEAF_SIZE = 8;

    /** The columns of a light start with its position. A branch has the least of each, and then the greatest. */
    private static final int CONSTANT = 3;

    private static final int LINEAR = 4;
    private static final int QUADRATIC = 5;
    private static final int MINUS_RANGE = 6;

    /** These four are 0 for a light without a cone. */
    private static final int DIRECTION = 7;

    private static final int CUTOFF_COSINE = 10;
    private static final int LIGHT_COLUMNS = 11;
    private static final int BRANCH_COLUMNS = 2 * LIGHT_COLUMNS;

    /** In radii, the most by which {@link PlacedLight#isInCone} lets a sphere's centre miss a cone's inequality. */
    private static final double CONE_SLACK = 3;

    private final Vector3d center = new Vector3d();
    private double radius;

    /** By place. The directional lights come first, outside all trees. A branch has the place in its middle. */
    private int[] indices = {};

    private double[] lights = {};
    private double[] dimnesses = {};
    private double[] branches = {};

    /** The places of each zone's tree, by the index of the zone's first light. */
    private int[] treeStarts = {};

    private int[] treeEnds = {};
    private int directionals;
    private int size;
    private boolean anyCone;

    void build(DriverLights driver) {
        if (indices.length < driver.size()) {
            indices = new int[driver.size() + driver.size() / 2];
            dimnesses = new double[indices.length];
            lights = new double[indices.length * LIGHT_COLUMNS];
            branches = new double[indices.length * BRANCH_COLUMNS];
            treeStarts = new int[indices.length];
            treeEnds = new int[indices.length];
        }
        size = 0;
        anyCone = false;
        for (int index = 0; index < driver.size(); index++) {
            if (driver.get(index).isDirectional()) {
                add(index, driver.get(index));
            }
        }
        directionals = size;
        for (int index = 0; index < driver.size(); index++) {
            if (driver.firstInZone(driver.get(index).getZone()) == index) {
                buildZone(index, driver);
            }
        }
    }

    /** Offers {@code best} every light that reaches a node and could make the list. */
    void search(LitNode node, DriverLights driver, Shortlist best) {
        center.set(node.getEyeCenter());
        radius = node.getRadius();
        for (int place = 0; place < directionals; place++) {
            if (node.getZone().isWithin(driver.get(indices[place]).getZone())) {
                best.offer(indices[place], value(place, CONSTANT));
            }
        }
        for (Zone zone = node.getZone(); zone != null; zone = zone.getOuter()) {
            int first = driver.firstInZone(zone);
            if (first != DriverLights.NONE) {
                search(treeStarts[first], treeEnds[first], driver, best);
            }
        }
    }

    private void search(int from, int to, DriverLights driver, Shortlist best) {
        if (to - from <= LEAF_SIZE) {
            offer(from, to, driver, best);
            return;
        }
        int middle = middle(from, to);
        double lower = leastDimness(middle(from, middle));
        double upper = leastDimness(middle(middle, to));
        if (upper < lower && best.admits(upper)) {
            search(middle, to, driver, best);
        }
        if (best.admits(lower)) {
            search(from, middle, driver, best);
        }
        if (upper >= lower && best.admits(upper)) {
            search(middle, to, driver, best);
        }
    }

    private void offer(int from, int to, DriverLights driver, Shortlist best) {
        // Apart from the choosing, whose branches cannot be foreseen, the square roots overlap.
        for (int place = from; place < to; place++) {
            int at = place * LIGHT_COLUMNS;
            dimnesses[place] = dimness(lights, at, center.distance(lights[at], lights[at + 1], lights[at + 2]));
        }
        for (int place = from; place < to; place++) {
            if (best.admits(dimnesses[place])
                    && (!anyCone || driver.get(indices[place]).isInCone(center, radius))) {
                best.offer(indices[place], dimnesses[place]);
            }
        }
    }

    private double leastDimness(int branch) {
        int at = branch * BRANCH_COLUMNS;
        double distance = Vector3d.length(gap(at, center.x), gap(at + 1, center.y), gap(at + 2, center.z));
        return anyCone && missesCones(at, distance) ? Double.POSITIVE_INFINITY : dimness(branches, at, distance);
    }

    /** Returns how far a coordinate is outside a branch's box. */
    private double gap(int least, double coordinate) {
        double below = branches[least] - coordinate;
        double above = coordinate - branches[least + LIGHT_COLUMNS];
        return (below + Math.abs(below) + above + Math.abs(above)) / 2;
    }

    /** A point in a cone lies at least as far along its direction as the distance times the cosine. */
    private boolean missesCones(int at, double distance) {
        double along = mostAlong(at, center.x) + mostAlong(at + 1, center.y) + mostAlong(at + 2, center.z);
        return along + CONE_SLACK * radius < distance * branches[at + CUTOFF_COSINE];
    }

    /** Returns the most that one axis adds to the product of a light's direction and its way to the centre. */
    private double mostAlong(int least, double coordinate) {
        double longest = coordinate - branches[least];
        double shortest = coordinate - branches[least + LIGHT_COLUMNS];
        double low = branches[least + DIRECTION];
        double high = branches[least + DIRECTION + LIGHT_COLUMNS];
        return Math.max(Math.max(longest * low, longest * high), Math.max(shortest * low, shortest * high));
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

    private void buildZone(int first, DriverLights driver) {
        treeStarts[first] = size;
        for (int index = first; index != DriverLights.NONE; index = driver.nextInZone(index)) {
            if (!driver.get(index).isDirectional()) {
                add(index, driver.get(index));
            }
        }
        treeEnds[first] = size;
        if (size - treeStarts[first] > LEAF_SIZE) {
            split(treeStarts[first], size);
        }
    }

    private void add(int index, PlacedLight placed) {
        Light light = placed.getEyeLight();
        double brightness = sum(light.getAmbient()) + sum(light.getDiffuse()) + sum(light.getSpecular()) / 8;
        if (brightness == 0) {
            return;
        }
        boolean spot = light.getSpotCutoff() != Light.NO_CUTOFF;
        anyCone |= spot;
        int at = size * LIGHT_COLUMNS;
        for (int axis = 0; axis < 3; axis++) {
            lights[at + axis] = placed.getEyePosition().get(axis);
            lights[at + DIRECTION + axis] = spot ? light.getDirection().get(axis) : 0;
        }
        lights[at + CONSTANT] = (placed.isDirectional() ? 1 : light.getConstantAttenuation()) / brightness;
        lights[at + LINEAR] = light.getLinearAttenuation() / brightness;
        lights[at + QUADRATIC] = light.getQuadraticAttenuation() / brightness;
        lights[at + MINUS_RANGE] = -placed.getRange();
        lights[at + CUTOFF_COSINE] = spot ? Math.cos(Math.toRadians(light.getSpotCutoff())) : 0;
        indices[size++] = index;
    }

    private void split(int from, int to) {
        int middle = middle(from, to);
        int at = middle * BRANCH_COLUMNS;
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
            branches[at + LIGHT_COLUMNS + column] = greatest;
            if (column < 3 && greatest - least > longestLength) {
                longest = column;
                longestLength = greatest - least;
            }
        }
        if (to - from > LEAF_SIZE) {
            partition(from, middle, to, longest);
            split(from, middle);
            split(middle, to);
        }
    }

    private static int middle(int from, int to) {
        return (from + to) >>> 1;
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
