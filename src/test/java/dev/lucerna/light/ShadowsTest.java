package dev.lucerna.light;

import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.WHITE;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.square;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Image;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Material;
import dev.lucerna.state.Program;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ShadowsTest {
    private static final int BLACK = 0;

    /** White under a sun at 45 degrees. */
    private static final int SUNLIT = 0xB4B4B4;

    private final Group scene = new Group();
    private final Rig rig = Way.SHADOWS.above(scene);

    /** A box that stands on the ground, a ball in the air and a box far off. */
    private static final List<Solid> SOLIDS = List.of(
            new Solid(new Vector3d(-1, 0, 1), 1, false),
            new Solid(new Vector3d(2, 1.5, 1.8), 0.8, true),
            new Solid(new Vector3d(9, 30, 3), 3, false));

    /** A ball of a radius, or a cube of twice that. Being convex, it never shadows its own lit side. */
    private record Solid(Vector3dc center, double radius, boolean round) {
        Node node() {
            return at(center.x(), center.y(), center.z(), round ? Shapes.sphere(radius) : Shapes.box(2 * radius));
        }

        /** Returns how far along a ray it would be if it were larger by a margin, or infinity. */
        double distance(Vector3dc from, Vector3dc way, double margin) {
            double size = Math.max(radius + margin, 0);
            var hits = new Vector2d();
            boolean hit = round
                    ? Intersectiond.intersectRaySphere(from, way, center, size * size, hits)
                    : Intersectiond.intersectRayAab(
                            from, way, new Vector3d(-size).add(center), new Vector3d(size).add(center), hits);
            return hit ? hits.x : Double.POSITIVE_INFINITY;
        }
    }

    private enum Verdict {
        LIT,
        HIDDEN,
        AT_AN_EDGE
    }

    @AfterAll
    void close() {
        rig.close();
    }

    @BeforeEach
    void lookDown() {
        rig.looking(new Vector3d(0, 0, 20), new Vector3d(), new Vector3d(0, 1, 0));
        rig.each(viewer -> viewer.getCamera().setProjectionMatrixAsOrtho(-5, 5, -5, 5, 1, 100));
        edit(shadows -> {
            shadows.setMapSize(256);
            shadows.setCastMask(~0);
            shadows.setReceiveMask(~0);
        });
    }

    static Stream<DynamicLight> lights() {
        return Stream.of(
                Lamps.sun(WHITE, new Vector3d(1, 0.6, -1)),
                Lamps.sun(WHITE, new Vector3d(-1, 0.3, -0.15)),
                Lamps.spot(Lamps.point(WHITE, -5, -4, 6), new Vector3d(1, 1, -1.2), 35),
                Lamps.spot(Lamps.point(WHITE, 1, -1, 4), Lamps.DOWN, 85),
                Lamps.point(WHITE, 1, -0.5, 3));
    }

    /**
     * Casts a ray for each pixel. Where that meets something that geometry says is well lit, the picture must be as it
     * is without shadows, so there is no acne. Where it is well hidden it must be black, so nothing is detached.
     */
    @ParameterizedTest
    @MethodSource("lights")
    void shadowsFallWhereGeometrySays(DynamicLight lamp) {
        var things = new Group(square(200));
        SOLIDS.forEach(solid -> things.addChild(solid.node()));
        rig.looking(new Vector3d(7, -9, 8), new Vector3d(0, 2, 0), new Vector3d(0, 0, 1));
        rig.each(viewer -> viewer.getCamera().setProjectionMatrixAsPerspective(55, 1, 1, 100));
        edit(shadows -> shadows.setMapSize(512));
        Vector4dc source = Lamps.numbered(lamp).getLight().getPosition();
        edit(shadows -> shadows.setCastMask(0));
        Picture plain = show(things, lamp);
        edit(shadows -> shadows.setCastMask(~0));
        Picture shadowed = rig.frame();
        show(things, Lamps.numbered(lamp)).assertMatches(shadowed, 0);

        Camera camera = rig.viewer().getCamera();
        Matrix4d toWorld = new Matrix4d(camera.getProjectionMatrix())
                .mul(camera.getViewMatrix())
                .invert();
        Vector3d eye = camera.getViewMatrix().origin(new Vector3d());
        int dark = 0;
        int lit = 0;
        for (int pixel = 0; pixel < Rig.SIZE * Rig.SIZE; pixel++) {
            int column = pixel % Rig.SIZE;
            int row = pixel / Rig.SIZE;
            Vector3d seen = toWorld.transformProject(
                    new Vector3d(2 * column + 1 - Rig.SIZE, Rig.SIZE - 2 * row - 1, 0).div(Rig.SIZE));
            Verdict verdict = judge(eye, seen.sub(eye).normalize(), source);
            if (verdict == Verdict.LIT) {
                assertEquals(
                        plain.rgb(column, row) & 0xFF,
                        shadowed.rgb(column, row) & 0xFF,
                        6,
                        "at " + column + ", " + row);
                lit += plain.rgb(column, row) == BLACK ? 0 : 1;
            } else if (verdict == Verdict.HIDDEN) {
                assertEquals(0, shadowed.rgb(column, row) & 0xFF, 6, "at " + column + ", " + row);
                dark += (plain.rgb(column, row) & 0xFF) > 20 ? 1 : 0;
            }
        }
        assertTrue(dark > 100 && lit > 3000, dark + " dark, " + lit + " lit");
    }

    @Test
    void aShadowStartsAtTheFootOfAThinWallAndHasASoftEdge() {
        Node wall = new MatrixTransform(new Matrix4d().rotationY(Math.PI / 2), square(4));
        edit(shadows -> shadows.setMapSize(1024));
        Picture picture = onGround(wall);
        picture.assertColor(SUNLIT, -0.03, 0);
        picture.assertColor(BLACK, 0.09, 0);
        picture.assertColor(BLACK, 1.9, 0);
        picture.assertColor(SUNLIT, 2.1, 0);
        edit(shadows -> shadows.setMapSize(64));
        Picture coarse = rig.frame();
        assertTrue(IntStream.range(0, 16)
                        .map(i -> coarse.at(1, 1.5 + i / 16.0))
                        .distinct()
                        .count()
                > 5);
    }

    @Test
    void masksSayWhatCastsAndWhatReceivesEvenInBatches() {
        var tiles = new Group();
        Geometry tile = square(1);
        for (int i = 0; i < 100; i++) {
            tiles.addChild(at(i % 10 - 4.5, Math.floorDiv(i, 10) - 4.5, 0, tile));
        }
        Node roof = at(-2, 0, 2, square(2));
        Node unseen = at(-40, 3, 40, square(2));
        edit(shadows -> {
            shadows.setCastMask(1);
            shadows.setReceiveMask(2);
        });
        Picture picture = show(tiles, roof, unseen, sun());
        picture.assertColor(BLACK, 0.5, 0.5);
        picture.assertColor(BLACK, 0, 3);
        tiles.getChild(55).setNodeMask(~2);
        unseen.setNodeMask(~1);
        picture = rig.frame();
        picture.assertColor(SUNLIT, 0.5, 0.5);
        picture.assertColor(BLACK, -0.5, 0.5);
        picture.assertColor(SUNLIT, 0, 3);
        edit(shadows -> shadows.setReceiveMask(4));
        rig.frame().assertColor(BLACK, 0.5, 0.5);
    }

    @Test
    void holesAndClearGlassLetLightThrough() {
        Texture2D halfClear = new Texture2D(Image.of(new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB)));
        Node hole = with(at(-2, -3, 2, square(2)), halfClear, new AlphaFunc(Comparison.GREATER, 0.5));
        Node clear = with(at(-2, 0, 2, square(2)), new BlendFunc(), new Material(Scenes.color(RED, 0.2)));
        Node frosted = with(at(-2, 3, 2, square(2)), new BlendFunc(), new Material(Scenes.color(RED, 0.8)));
        Picture picture = onGround(hole, clear, frosted);
        picture.assertColor(SUNLIT, 0, -3);
        picture.assertColor(SUNLIT, 0, 0);
        picture.assertColor(BLACK, 0, 3);
    }

    @Test
    void whatIsSeenCastsWhateverItsStateAndOtherCamerasTakeNoPart() {
        var levels = new LOD();
        levels.addChild(square(2), 17, 19);
        Node turned = with(
                new MatrixTransform(new Matrix4d().rotationX(Math.PI), square(2)),
                new CullFace(),
                new Depth(Comparison.ALWAYS));
        Program program = Scenes.program(
                "#version 330 core\nin vec4 osg_Vertex; uniform mat4 osg_ModelViewProjectionMatrix;"
                        + "void main() { gl_Position = osg_ModelViewProjectionMatrix * osg_Vertex; }",
                "#version 330 core\nout vec4 color; void main() { color = vec4(0, 1, 0, 1); }");
        var inset = new Camera();
        inset.setRenderOrder(Camera.RenderOrder.NESTED_RENDER);
        inset.addChild(at(2, 0, 2, square(1)));
        inset.addChild(at(0.5, 3.5, 0.1, square(0.4)));
        Picture picture =
                onGround(at(-2, 0, 2, levels), at(-2, 3, 2, turned), with(at(-2, -3, 2, square(2)), program), inset);
        picture.assertColor(BLACK, 0, 0);
        picture.assertColor(BLACK, 0, 3);
        picture.assertColor(BLACK, 0, -3);
        picture.assertColor(GREEN, -2, -3);
        picture.assertColor(SUNLIT, 4, 0);
        picture.assertColor(SUNLIT, 0.5, 3.5);
    }

    @Test
    void aLampShinesThroughItsOwnModel() {
        DynamicLight lamp = Lamps.point(RED, 0, 0, 3);
        lamp.addChild(Shapes.sphere(0.3));
        show(square(10), lamp).assertColor(0xB40000, 3, 0);
    }

    @Test
    void lightsBeyondTheLimitStillShineAndTheNearestCast() {
        var lamps = new Group();
        int count = Shadows.MOST_MAPS + 4;
        for (int i = 0; i < count; i++) {
            // The four that come first are the farthest from the eye, and red.
            double far = i < 4 ? 200 : 100;
            lamps.addChild(
                    Lamps.spot(Lamps.point(i < 4 ? 0x400000 : 0x000700, -far, 0, far), new Vector3d(1, 0, -1), 3));
        }
        edit(shadows -> shadows.setMapSize(64));
        rig.each(viewer -> viewer.getLighting().setAssignment(Lighting.Assignment.CLUSTERS));
        Picture picture = show(square(10), at(-3, 0, 3, square(3)), lamps);
        rig.each(viewer -> viewer.getLighting().setAssignment(Lighting.Assignment.NUMBERS));
        picture.assertColor(0xB50000, 0, 0);
        picture.assertColor(0xB5B200, 0, 3);
    }

    @Test
    void eachLightCanBeKeptFromCasting() {
        DynamicLight sun = sun();
        sun.setCastingShadows(false);
        Node roof = at(-2, 0, 2, square(2));
        show(square(10), roof, sun).assertColor(SUNLIT, 0, 0);
        edit(shadows -> shadows.setCasting(1, false));
        Picture picture = show(square(10), roof, Lamps.numbered(sun));
        edit(shadows -> shadows.setCasting(1, true));
        picture.assertColor(SUNLIT, 0, 0);
    }

    private void edit(Consumer<Shadows> change) {
        rig.each(viewer -> change.accept(viewer.getLighting().getShadows()));
    }

    private Picture show(Node... nodes) {
        scene.removeChildren(0, scene.getNumChildren());
        Stream.of(nodes).forEach(scene::addChild);
        return rig.frame();
    }

    private Picture onGround(Node... nodes) {
        return show(square(10), sun(), new Group(nodes));
    }

    /** Throws each shadow as far along +X as its caster is high. */
    private static DynamicLight sun() {
        return Lamps.sun(WHITE, new Vector3d(1, 0, -1));
    }

    /** Follows a ray from the eye to a surface, and from there to a light. A soft edge is about six pixels wide. */
    private static Verdict judge(Vector3dc eye, Vector3dc way, Vector4dc source) {
        double distance = way.z() < 0 ? -eye.z() / way.z() : Double.POSITIVE_INFINITY;
        Solid seen = null;
        for (Solid solid : SOLIDS) {
            if (solid.distance(eye, way, 0.02) < distance && solid.distance(eye, way, -0.02) > distance) {
                return Verdict.AT_AN_EDGE;
            }
            seen = solid.distance(eye, way, 0) < distance ? solid : seen;
            distance = Math.min(distance, solid.distance(eye, way, 0));
        }
        Vector3d point = way.mul(Math.min(distance, 1000), new Vector3d()).add(eye);
        Vector3d toLight = new Vector4d(source).xyz(new Vector3d()).fma(-source.w(), point);
        double reach = source.w() == 0 ? Double.MAX_VALUE : toLight.length();
        toLight.normalize();
        Verdict verdict = Verdict.LIT;
        for (Solid solid : SOLIDS) {
            if (!solid.equals(seen) && solid.distance(point, toLight, -0.02 * distance) < reach) {
                return Verdict.HIDDEN;
            }
            if (!solid.equals(seen) && solid.distance(point, toLight, 0.02 * distance) < reach) {
                verdict = Verdict.AT_AN_EDGE;
            }
        }
        return verdict;
    }
}
