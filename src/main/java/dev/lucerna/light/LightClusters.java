package dev.lucerna.light;

import dev.lucerna.internal.Internal;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.scene.PlacedLight;
import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/**
 * Cuts a view into cells, by tiles of the screen and slices of depth, and lists the lights whose range reaches each.
 *
 * <p>All is in one array of words. List {@code n} runs from {@code words[n]} to {@code words[n + 1]}, and holds indices
 * of the driver's lights. The cells' lists come first, row by row and slice by slice. Then come {@link #OUTSIDE} and
 * {@link #EVERYWHERE}.
 */
@Internal
public final class LightClusters {
    /** The tiles along each side of the screen. */
    public static final int TILES = 32;

    /** The first and last slice have no end, and take what lies before and behind the others. */
    public static final int SLICES = 24;

    /** The list for a point in no cell: every light that is in any. */
    public static final int OUTSIDE = TILES * TILES * SLICES;

    /** The list of the lights that are in no cell, and count at every point: those with a long range or none. */
    public static final int EVERYWHERE = OUTSIDE + 1;

    private static final int FIRST_ENTRY = EVERYWHERE + 2;
    private static final int MOST_CELLS_OF_A_LIGHT = OUTSIDE / 2;

    /** Its square is still a float. */
    private static final double LONGEST_RANGE = 1e18;

    /** Samples at the edge of the screen may be shaded as if they lay a little beyond it. */
    private static final double ZOOM = 0.99;

    /** A block is a rectangle of lists that one light is in: the light, the first list, its columns and its rows. */
    private static final int BLOCK_WORDS = 4;

    private final ViewVolume volume = new ViewVolume();
    private final Matrix4d projection = new Matrix4d();
    private final Vector4d clip = new Vector4d();
    private final BoundingBox onScreen = new BoundingBox();
    private final double[] sliceStarts = new double[SLICES + 1];
    private final Vector3d slicing = new Vector3d();
    private final int mostWords;
    private int[] blocks = new int[64 * BLOCK_WORDS];
    private int blocksEnd;
    private int[] words = {};
    private int length;

    /** Lights whose lists would take it beyond {@code mostWords} count everywhere instead. */
    public LightClusters(int mostWords) {
        this.mostWords = mostWords;
    }

    /** Lists the driver's lights for the view through a projection. */
    public void build(DriverLights lights, Matrix4dc view) {
        boolean divided = volume.set(view);
        view.scaleLocal(ZOOM, ZOOM, 1, projection);
        slice(lights);
        blocksEnd = 0;
        length = FIRST_ENTRY + lights.size();
        for (int index = 0; index < lights.size(); index++) {
            PlacedLight light = lights.get(index);
            boolean listed = divided && light.getRange() < LONGEST_RANGE && addToCells(index, light);
            addBlock(index, listed ? OUTSIDE : EVERYWHERE, 1, 1);
        }
        fillLists();
    }

    /** Returns the array, of which {@link #length} words are in use. It is valid until the next build. */
    public int[] words() {
        return words;
    }

    public int length() {
        return length;
    }

    /** Returns the matrix that takes the tiles from eye space to the square from -1 to 1. */
    public Matrix4dc projection() {
        return projection;
    }

    /** Returns x and y such that a depth lies in slice {@code x depth + y}. If z is 1, its base 2 logarithm does. */
    public Vector3dc slicing() {
        return slicing;
    }

    /** Spreads the slices over the depths that are both seen and lit. */
    private void slice(DriverLights lights) {
        double nearest = volume.far;
        double farthest = volume.near;
        for (int index = 0; index < lights.size(); index++) {
            PlacedLight light = lights.get(index);
            if (light.getRange() < LONGEST_RANGE) {
                nearest = Math.min(nearest, -light.getEyePosition().z() - light.getRange());
                farthest = Math.max(farthest, -light.getEyePosition().z() + light.getRange());
            }
        }
        double first = measure(nearest < farthest ? Math.max(nearest, volume.near) : volume.near);
        double last = measure(nearest < farthest ? Math.min(farthest, volume.far) : volume.far);
        double step = (last - first) / (SLICES - 2);
        slicing.set(1 / step, 1 - first / step, volume.perspective ? 1 : 0);
        for (int slice = 1; slice < SLICES; slice++) {
            double start = first + (slice - 1) * step;
            sliceStarts[slice] = volume.perspective ? Math.pow(2, start) : start;
        }
        sliceStarts[0] = volume.perspective ? 0 : Double.NEGATIVE_INFINITY;
        sliceStarts[SLICES] = Double.POSITIVE_INFINITY;
    }

    private double measure(double depth) {
        return volume.perspective ? Math.log(depth) / Math.log(2) : depth;
    }

    /** Returns false, and adds nothing, if the light reaches too many cells. */
    private boolean addToCells(int index, PlacedLight light) {
        double depth = -light.getEyePosition().z();
        double range = light.getRange();
        int firstBlock = blocksEnd;
        int cells = 0;
        for (int slice = 0; slice < SLICES && sliceStarts[slice] < depth + range; slice++) {
            if (sliceStarts[slice + 1] > depth - range) {
                double from = Math.max(sliceStarts[slice], depth - range);
                double to = Math.min(sliceStarts[slice + 1], depth + range);
                double gap = Math.max(0, Math.max(from - depth, depth - to));
                project(light.getEyePosition(), Math.sqrt(Math.max(0, range * range - gap * gap)), from, to);
                cells += addTiles(index, slice);
            }
        }
        if (cells > MOST_CELLS_OF_A_LIGHT || length + cells > mostWords) {
            blocksEnd = firstBlock;
            return false;
        }
        length += cells;
        return true;
    }

    /** Finds where on screen a box is that lies between two depths, with a square cross-section about a point. */
    private void project(Vector3dc center, double half, double from, double to) {
        onScreen.clear();
        for (int corner = 0; corner < ViewVolume.CORNERS; corner++) {
            double x = center.x() + ((corner & 1) == 0 ? -half : half);
            double y = center.y() + ((corner & 2) == 0 ? -half : half);
            projection.transform(clip.set(x, y, (corner & 4) == 0 ? -from : -to, 1));
            if (clip.w < 0) {
                onScreen.expandBy(-1, -1, 0).expandBy(1, 1, 0);
            } else {
                double w = Math.max(clip.w, Float.MIN_NORMAL);
                onScreen.expandBy(clip.x / w, clip.y / w, 0);
            }
        }
    }

    /** Adds a light to the tiles of a slice that the projected box touches, and returns how many those are. */
    private int addTiles(int index, int slice) {
        int left = (int) Math.max(tile(onScreen.min().x()), 0);
        int bottom = (int) Math.max(tile(onScreen.min().y()), 0);
        int right = (int) Math.min(tile(onScreen.max().x()), TILES - 1);
        int top = (int) Math.min(tile(onScreen.max().y()), TILES - 1);
        if (left > right || bottom > top) {
            return 0;
        }
        addBlock(index, (slice * TILES + bottom) * TILES + left, right - left + 1, top - bottom + 1);
        return (right - left + 1) * (top - bottom + 1);
    }

    private static double tile(double coordinate) {
        return Math.floor((coordinate + 1) * TILES / 2);
    }

    private void addBlock(int index, int firstList, int columns, int rows) {
        if (blocksEnd == blocks.length) {
            blocks = Arrays.copyOf(blocks, 2 * blocksEnd);
        }
        blocks[blocksEnd++] = index;
        blocks[blocksEnd++] = firstList;
        blocks[blocksEnd++] = columns;
        blocks[blocksEnd++] = rows;
    }

    /** A counting sort. Each list's word first marks its end, and moves to its start as it is filled backwards. */
    private void fillLists() {
        if (words.length < length) {
            words = new int[2 * length];
        }
        Arrays.fill(words, 0, FIRST_ENTRY, 0);
        visitBlocks(false);
        words[0] += FIRST_ENTRY;
        for (int list = 1; list < FIRST_ENTRY; list++) {
            words[list] += words[list - 1];
        }
        visitBlocks(true);
    }

    private void visitBlocks(boolean filling) {
        for (int at = blocksEnd - BLOCK_WORDS; at >= 0; at -= BLOCK_WORDS) {
            for (int row = 0; row < blocks[at + 3]; row++) {
                int first = blocks[at + 1] + row * TILES;
                for (int list = first; list < first + blocks[at + 2]; list++) {
                    if (filling) {
                        words[--words[list]] = blocks[at];
                    } else {
                        words[list]++;
                    }
                }
            }
        }
    }
}
