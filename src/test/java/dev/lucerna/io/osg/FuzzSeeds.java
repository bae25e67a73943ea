package dev.lucerna.io.osg;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.lucerna.gl.GlslTarget;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.io.image.Samples;
import dev.lucerna.io.model.ExtrasFormat;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shape;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.testing.Scenes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** Small, whole files of each format, for damage to start from. */
final class FuzzSeeds {
    private static final String PLY = """
            ply
            format # 1.0
            element vertex 3
            property float x
            property float y
            property float z
            property uchar red
            element face 1
            property list uchar int vertex_indices
            end_header
            """;

    private static final String MTL = """
            newmtl a
            Ka 0.1
            Kd 1 0.5 0
            Ks spectral b
            Ke 0 0 1e-1
            Ns 96
            illum 2
            d -halo 0.5
            Tr 0.5
            bump b.png
            map_Kd -s 2 2 1 -o .5 -1 -clamp on "b.png"
            newmtl b
            """;

    private static final String METADATA = """
            <?xml version="1.0" encoding="utf-8"?>
            <ModelMetadata><SRS>EPSG:4547</SRS><SRSOrigin>501027.5,2488718.8,0</SRSOrigin></ModelMetadata>
            """;

    private FuzzSeeds() {}

    static List<byte[]> of(String format, Path scratch) throws IOException {
        return switch (format) {
            case "osgt" -> written(scratch.resolve("seed.osgt"), bytes(TextFilesTest.OLD_GEOMETRY));
            case "osgb" -> written(scratch.resolve("seed.osgb"), resource("bins-zlib.osgb"));
            case "osg" -> List.of(resource("classes.osg"));
            case "obj" ->
                List.of(bytes("o a\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0 1 0 0\nvt 0 0\nvn 0 0 1\n"
                        + "usemtl b\ns 1\nf 1/1/1 2/1/1 3/1/1 -1/1/1\nl 1 2\np 1\n"));
            case "stl" ->
                List.of(
                        bytes("solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\n"
                                + "vertex 0 1 0\nendloop\nendfacet\nendsolid a\n"),
                        bytes(" ".repeat(80) + "\1\0\0\0" + "?".repeat(48) + "\0\0"));
            case "ply" ->
                List.of(
                        bytes(PLY.replace("#", "ascii") + "0 0 0 9\n1 0 0 9\n0 1 0 9\n3 0 1 2\n"),
                        bytes(PLY.replace("#", "binary_big_endian") + "?".repeat(39) + "\3\0\0\0\0\0\0\0\1\0\0\0\2"));
            case "mtl" -> List.of(bytes(MTL));
            case "site" -> List.of(bytes(METADATA));
            case "extras" -> List.of(bytes(ExtrasFormat.SEED));
            case "glsl" -> List.of(bytes(GlslTarget.SEED));
            case "image" -> images();
            default -> throw new IllegalArgumentException("There are no seeds of " + format);
        };
    }

    private static List<byte[]> written(Path file, byte[] another) throws IOException {
        var scenes = new ArrayList<>(new RandomSettings(1).everyClass());
        var annotated = new ShapeDrawable(new Shape.Composite(List.of(new Shape.Cone(new Vector3d(), 1, 2))));
        annotated.setUserValue("size", new Vector3d(1, 2, 3));
        scenes.add(Scenes.with(annotated, Scenes.texture(1, Scenes.RED)));
        var seeds = new ArrayList<>(List.of(another));
        for (Node scene : scenes) {
            SceneFiles.write(scene, file);
            seeds.add(Files.readAllBytes(file));
        }
        return seeds;
    }

    private static List<byte[]> images() throws IOException {
        var seeds = new ArrayList<>(List.of(Samples.dds("DXT1", 4, 4, 3, new byte[24])));
        for (String format : List.of("png", "jpg", "gif", "bmp", "tga", "tga-rle", "sgi", "sgi-rle-16")) {
            seeds.add(Samples.of(format));
        }
        return seeds;
    }

    private static byte[] bytes(String text) {
        return text.getBytes(ISO_8859_1);
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = FuzzSeeds.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }
}
