package dev.lucerna.examples;

import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec2Array;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PagedLOD;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/** Writes a landscape as a photogrammetry program would: a tree of files, each four times as fine as the one above. */
public final class Terrain {
    /** The length of the square, which has a corner at the origin. */
    public static final double SIDE = 4000;

    private static final int CELLS = 16;
    private static final int PIXELS = 64;

    /** A tile gives way to its four quarters once it is this large on screen. */
    private static final double LARGEST_PIXEL_SIZE = 400;

    private static final Vector3dc SUN = new Vector3d(-1, -0.6, 0.7).normalize();

    private final Path folder;
    private final int levels;

    private Terrain(Path folder, int levels) {
        this.folder = folder;
        this.levels = levels;
    }

    /** Writes {@code Data/Land/Land.osgb} and its finer levels into a folder. */
    public static void write(Path site, int levels) throws IOException {
        var terrain = new Terrain(Files.createDirectories(site.resolve("Data/Land")), levels);
        SceneFiles.write(terrain.tile(0, 0, 0), terrain.folder.resolve("Land.osgb"));
    }

    public static double height(double x, double y) {
        double height = 0;
        for (int octave = 0; octave < 7; octave++) {
            double length = 700 / Math.pow(2.1, octave);
            double along = (x * Math.cos(octave) + y * Math.sin(octave)) / length;
            double across = (y * Math.cos(octave) - x * Math.sin(octave)) / length;
            height += length / 5 * Math.sin(along + octave) * Math.cos(across);
        }
        return height;
    }

    private Node tile(int level, int column, int row) throws IOException {
        double side = SIDE / (1 << level);
        Geometry ground = ground(column * side, row * side, side);
        if (level == levels - 1) {
            return ground;
        }
        var quarters = new Group();
        for (int i = 0; i < 4; i++) {
            quarters.addChild(tile(level + 1, 2 * column + i % 2, 2 * row + i / 2));
        }
        String file = "Land_L" + (level + 1) + "_" + column + "_" + row + ".osgb";
        SceneFiles.write(quarters, folder.resolve(file));

        var lod = new PagedLOD();
        lod.setRangeMode(LOD.RangeMode.PIXEL_SIZE_ON_SCREEN);
        lod.setCenter(ground.getBound().center());
        lod.setRadius(ground.getBound().radius());
        lod.addChild(ground, 0, LARGEST_PIXEL_SIZE);
        lod.setRange(1, LARGEST_PIXEL_SIZE, Float.MAX_VALUE);
        lod.setFileName(1, file);
        return lod;
    }

    /** The outermost ring of vertices hangs down as a skirt, which closes the cracks between levels. */
    private static Geometry ground(double left, double bottom, double side) {
        var vertices = new Vec3Array();
        var texCoords = new Vec2Array();
        var ground = new Geometry();
        int width = CELLS + 3;
        for (int i = 0; i < width * width; i++) {
            double u = Math.max(0, Math.min(CELLS, i % width - 1)) / (double) CELLS;
            double v = Math.max(0, Math.min(CELLS, i / width - 1)) / (double) CELLS;
            boolean skirt = i % width % (width - 1) == 0 || i / width % (width - 1) == 0;
            double x = left + u * side;
            double y = bottom + v * side;
            vertices.add(x, y, height(x, y) - (skirt ? side / 4 : 0));
            texCoords.add(u, v);
        }
        for (int row = 0; row < width - 1; row++) {
            int first = row * width;
            ground.addPrimitiveSet(PrimitiveSet.drawElements(
                    PrimitiveMode.TRIANGLE_STRIP, 2 * width, i -> first + i / 2 + (i % 2 == 0 ? width : 0)));
        }
        ground.setVertexArray(vertices);
        ground.setTexCoordArray(0, texCoords);
        ground.setColor(new Vector4d(1));
        var texture = new Texture2D(photograph(left, bottom, side));
        texture.setWrap(Texture.Wrap.CLAMP_TO_EDGE);
        ground.getOrCreateStateSet().setTextureAttributeAndModes(0, texture);
        ground.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.OFF);
        return ground;
    }

    private static Image photograph(double left, double bottom, double side) {
        double step = side / PIXELS;
        var heights = new double[PIXELS + 1][PIXELS + 1];
        for (int row = 0; row <= PIXELS; row++) {
            double y = bottom + row * step;
            Arrays.setAll(heights[row], column -> height(left + column * step, y));
        }
        ByteBuffer pixels = ByteBuffer.allocate(3 * PIXELS * PIXELS);
        for (int row = 0; row < PIXELS; row++) {
            for (int column = 0; column < PIXELS; column++) {
                double here = heights[row][column];
                var normal = new Vector3d(here - heights[row][column + 1], here - heights[row + 1][column], step);
                double rock = Math.max(0, Math.min(1, here / 160));
                Vector3d color = new Vector3d(90, 150, 60).lerp(new Vector3d(235, 220, 200), rock);
                color.mul(0.25 + 0.75 * Math.max(0, normal.normalize().dot(SUN)));
                pixels.put((byte) color.x).put((byte) color.y).put((byte) color.z);
            }
        }
        return new Image(new ImageLayout(PIXELS, PIXELS, PixelFormat.RGB), pixels.flip());
    }
}
