package dev.lucerna.bench.scenes;

import dev.lucerna.scene.Group;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** A scene, how it is seen, and what is done to it between frames. */
public record Workload(String name, String description, Supplier<Group> scene, Orbit orbit, Edit edit) {
    private static final int MANY = 20_000;

    public static final Workload STATIC = of("static", "20,000 placements of 64 meshes", () -> Fields.shared(MANY, 0));
    public static final Workload MOVING = of("moving", "20,000, all on animation paths", () -> Fields.shared(MANY, 1));
    public static final Workload MESH = of("mesh", "One mesh of a million triangles", () -> Models.sheet(707));
    public static final Workload TERRAIN =
            of("terrain", "The same, from inside", MESH.scene).seenFrom(Orbit.INSIDE);
    public static final Workload TINY =
            of("tiny", "Ten objects", () -> Fields.shared(10, 0.3)).seenFrom(Orbit.INSIDE);

    public static final Workload LAMPS = new Workload(
            "lamps", "5,000 under 256 moving lights", () -> Fields.unlit(5_000), new Orbit(220, 220), Edit.LAMPS);
    public static final Workload SPARKS = new Workload(
            "sparks", "A floor under 1,024 moving lights", () -> Models.sheet(1), new Orbit(120, 160), Edit.SPARKS);

    /** The workloads that are compared with OSG. */
    public static final List<Workload> ALL = List.of(
            STATIC,
            of("parts", "20,000 different meshes", () -> Fields.distinct(MANY)),
            of("city", "100,000 in one group, 1% moving, from inside", () -> Fields.flat(100_000, 0.01))
                    .seenFrom(Orbit.INSIDE),
            MOVING,
            of("glass", "10,000, blended and depth-sorted", () -> Fields.glass(10_000)),
            of("chains", "200 chains of 50 moving joints", () -> Models.chains(200, 50)),
            of("tree", "One tree of 16,383 moving joints", () -> Models.tree(13)),
            of("levels", "20,000 LOD nodes of three levels", () -> Fields.levels(MANY, 0)),
            of("traffic", "10,000 such nodes, all on animation paths", () -> Fields.levels(10_000, 1)),
            of("plant", "2,000 LOD nodes whose levels have 14, 6 and 1 parts", () -> Fields.machines(2_000, 0)),
            of("fleet", "The same, all on animation paths", () -> Fields.machines(2_000, 1)),
            of("steered", "The same, every matrix set by user code", () -> Fields.machines(2_000, 0))
                    .with(Edit.DRIVE),
            of("forest", "20,000 placements of 8 LOD nodes with textured, sorted parts", () -> Fields.forest(MANY)),
            of("flipbooks", "10,000 Sequence nodes of three children", () -> Fields.flipBooks(10_000)),
            of("tiles", "A quadtree of 21,845 LOD nodes, with a mesh for each tile", () -> Models.tiles(8)),
            of("textured", "10,000 different meshes, 64 textures", () -> Fields.textured(10_000)),
            of("assorted", "10,000 different meshes of 9 to 40,000 vertices", () -> Fields.assorted(10_000)),
            of("wave", "A mesh of 66,000 vertices, rewritten every frame", () -> Models.sheet(256))
                    .with(Edit.WAVE),
            of("churn", "20,000, with 100 removed and 100 added every frame", STATIC.scene)
                    .with(Edit.CHURN),
            of("blink", "20,000, with 500 hidden and 500 shown every frame", STATIC.scene)
                    .with(Edit.BLINK),
            of("carried", "20,000 under one moving transform", () -> Fields.carried(MANY)),
            of("driven", "20,000, every matrix set by user code", STATIC.scene).with(Edit.DRIVE),
            of("callbacks", "10,000, each with a cull callback", () -> Fields.shared(10_000, 0))
                    .with(Edit.WATCH),
            of("rigs", "3,000 assemblies of six parts, each with one", () -> Fields.rigs(3_000))
                    .with(Edit.WATCH),
            of("tracked", "20,000 on animation paths, each with one", MOVING.scene)
                    .with(Edit.WATCH),
            of("painted", "20,000, each with a material of its own", () -> Fields.painted(MANY, 1)),
            of("inspected", "The same, each with a cull callback", () -> Fields.painted(MANY, 1))
                    .with(Edit.WATCH),
            of("ghosted", "10,000 with materials of their own, blended and depth-sorted", () -> Fields.ghosted(10_000)),
            of(
                    "outlined",
                    "10,000 different meshes and their edges, each with a state set",
                    () -> Fields.outlined(10_000)),
            of("exploded", "The same, every matrix set by user code", () -> Fields.outlined(10_000))
                    .with(Edit.DRIVE),
            of("revised", "The same, with 100 removed and 100 added every frame", () -> Fields.outlined(10_000))
                    .with(Edit.CHURN),
            of("papered", "10,000 different meshes and state sets, 16 textures", () -> Fields.papered(10_000)),
            of("mosaic", "5,000 different meshes, each with an image of its own", () -> Fields.mosaic(5_000)),
            of("atlas", "10,000, each with a texture matrix of its own", () -> Fields.atlas(10_000)),
            of("panes", "10,000, depth-sorted, with 16 textures", () -> Fields.panes(10_000)),
            of("wireframe", "20,000, drawn as outlines", () -> Fields.wireframe(MANY)),
            of("billboards", "10,000, each turned to the eye", () -> Fields.billboards(10_000)),
            of(
                    "markers",
                    "10,000 automatic transforms that face the screen and keep their size",
                    () -> Fields.markers(10_000)),
            of("shaded", "20,000 under a GLSL program", () -> ShadedFields.shaded(MANY)),
            of("tinted", "10,000 under one, each with a uniform of its own", () -> ShadedFields.tinted(10_000)),
            of("copies", "5,000, each with its own copy of one of four", () -> ShadedFields.copies(5_000)),
            of("singles", "10,000 meshes under one that cannot draw instances", () -> ShadedFields.singles(10_000)),
            of("roads", "10,000 line strips that cross, each with a width of its own", () -> Models.roads(10_000)),
            of("parcels", "10,000 filled shapes that overlap, each followed by its border", () -> Models.parcels(100)),
            of("lines", "A million line segments in 5,000 strips", () -> Models.lines(5_000, 200)),
            MESH,
            TERRAIN,
            TINY);

    /** Returns a flat field of any size, of which the eye sees the same part, and in which one object moves. */
    public static Workload nudged(int count) {
        return new Workload(
                "field" + count,
                String.format(Locale.ROOT, "%,d", count),
                () -> Fields.flat(count, 0),
                Orbit.CLOSE,
                Edit.NUDGE);
    }

    private static Workload of(String name, String description, Supplier<Group> scene) {
        return new Workload(name, description, scene, Orbit.ABOVE, Edit.NONE);
    }

    private Workload seenFrom(Orbit view) {
        return new Workload(name, description, scene, view, edit);
    }

    private Workload with(Edit action) {
        return new Workload(name, description, scene, orbit, action);
    }
}
