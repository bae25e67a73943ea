package dev.lucerna.io.model;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Image;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.io.Loss;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Node;
import dev.lucerna.state.Face;
import dev.lucerna.state.Mode;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Scenes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeshFormatTest {
    private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    private static final String PLY =
            "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n";
    private static final String FACES =
            "element face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0\n1 0 0\n0 1 0\n";

    @TempDir
    Path folder;

    @Test
    void negativeIndicesCountFromTheirOwnBlock() throws IOException {
        Node node = Models.read("a.obj", TRIANGLE + "f -3 -2 -1\nv 5 0 0\nv 6 0 0\nv 5 1 2\nf -3 -2 -1")
                .node();
        assertEquals(6, Models.corners(node).stream().distinct().count());
        Models.assertNear(new Vector3d(5, -2, 1), Models.corners(node).get(5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void objReadsAsPeopleSaveIt(String lineEnd) throws IOException {
        Path model = Files.createDirectory(folder.resolve("mes modèles")).resolve("Thé.OBJ");
        Models.writePicture(model.resolveSibling("bois é.png"), Scenes.GREEN);
        Files.writeString(
                model.resolveSibling("thé 2.mtl"),
                "newmtl bois clair\nKd 0,5 1 1\nd .25\nmap_Kd -s 2 2 -clamp on C:\\art\\Bois É.PNG \n"
                        .replace("\n", lineEnd));
        Files.writeString(
                model,
                ("\uFEFFo pièce\nusemtl bois clair\nmtllib thé 2.mtl\n" + TRIANGLE
                                + "vt 1 .5 # note\n\tF 1/1 \\\n 2/1 3/1")
                        .replace("\n", lineEnd));
        ReadResult result = SceneFiles.read(model);
        Geometry geometry = Models.geometry(result);
        assertEquals(List.of(), result.losses());
        assertEquals("pièce", geometry.getName());
        Models.assertNear(
                new Vector4d(0.5, 1, 1, 0.25), Models.material(geometry).getDiffuse(Face.FRONT));
        assertEquals(RenderBinDetails.TRANSPARENT, geometry.getStateSet().getRenderBin());
        assertArrayEquals(
                new float[] {2, 1, 2, 1, 2, 1}, geometry.getTexCoordArray(0).toArray());
        var texture = (Texture2D) geometry.getStateSet().getTextureAttribute(0, StateAttribute.Type.TEXTURE);
        assertEquals(0xFF000000 | Scenes.GREEN, texture.getImage().getArgb(0, 0));
    }

    @Test
    void aMissingLibraryIsReportedAndTheMeshStaysPlain() throws IOException {
        ReadResult result = Models.read("a.obj", "mtllib gone.mtl\nusemtl x\n" + TRIANGLE + "f 1 2 3");
        assertEquals(
                List.of("gone.mtl"), result.losses().stream().map(Loss::subject).toList());
        assertNull(Models.geometry(result).getStateSet());
        assertEquals(0.5, Models.area(result.node()), 1e-9);
    }

    @Test
    void concaveFacesKeepTheirArea() throws IOException {
        var random = new Random(7);
        for (int corners = 4; corners < 60; corners++) {
            var text = new StringBuilder();
            var face = new StringBuilder("f");
            double[] radii = random.doubles(corners, 0.1, 1).toArray();
            double step = 2 * Math.PI / corners;
            double area = 0;
            for (int i = 0; i < corners; i++) {
                text.append("v " + radii[i] * Math.cos(i * step) + " 3 " + radii[i] * Math.sin(i * step) + "\n");
                face.append(' ').append(corners % 2 == 0 ? i + 1 : corners - i);
                area += radii[i] * radii[(i + 1) % corners] * Math.sin(step) / 2;
            }
            assertEquals(
                    area,
                    Models.area(
                            Models.read("a.obj", text.append(face).toString()).node()),
                    1e-5);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.1, 4", "3, 6"})
    void madeNormalsAreSmoothExceptAtCreases(double rise, int vertices) throws IOException {
        String roof = "v 0 0 0\nv 0 0 -1\nv 1 R 0\nv -1 R 0\nf 1 3 2\nf 1 2 4".replace("R", "" + -rise);
        Vec3Array normals = Models.geometry(Models.read("a.obj", roof)).getNormalArray();
        assertEquals(vertices, normals.size());
        Models.assertNear(new Vector3d(vertices == 4 ? 0 : rise, 1, 0).normalize(), normals.get(0, new Vector3d()));
    }

    @Test
    void numbersReadAsJavaReadsThemAcrossWindows() throws IOException {
        var random = new Random(3);
        var text = new StringBuilder("v 0 0 0\n");
        var expected = new float[30_003];
        for (int i = 3; i < expected.length; i++) {
            expected[i] = (float) (random.nextGaussian() * Math.pow(10, random.nextInt(40) - 30));
            text.append(i % 3 == 0 ? "\nv " : " ")
                    .append(i % 2 == 0 ? "" + expected[i] : String.format(Locale.ROOT, "%.60f", expected[i]));
        }
        assertArrayEquals(
                expected,
                Models.geometry(Models.read("a.obj", text.toString()))
                        .getVertexArray()
                        .toArray());
    }

    @Test
    void mapCoordinatesKeepTheirMillimetres() throws IOException {
        String far = FACES.replace(
                "0 0 0\n1 0 0\n0 1 0", "501027.524 2488718.808 0\n501027.525 2488718.808 0\n501027.524 2488718.809 0");
        Node node = Models.read("a.ply", PLY + far + "3 0 1 2").node();
        assertEquals(0.5e-6, Models.area(node), 1e-9);
        Models.assertNear(
                new Vector3d(501027.524, 2488718.808, 0), Models.corners(node).get(0));
    }

    @Test
    void aBigEndianCloudShowsItsColours() throws IOException {
        String header = PLY.replace("ascii", "binary_big_endian").replace("vertex 3", "vertex 1")
                + "property ushort red\nproperty ushort green\nproperty ushort blue\nend_header\n";
        ByteBuffer file = ByteBuffer.allocate(header.length() + 18).put(header.getBytes(StandardCharsets.UTF_8));
        file.putFloat(1).putFloat(2).putFloat(3).putChar((char) 65535).putChar((char) 32768);
        Geometry cloud = Models.geometry(Models.read("a.PLY", file.array()));
        assertEquals(PrimitiveMode.POINTS, cloud.getPrimitiveSet(0).mode());
        assertArrayEquals(new float[] {1, 2, 3}, cloud.getVertexArray().toArray());
        Models.assertNear(new Vector4d(1, 0.5, 0, 1), cloud.getColorArray().get(0, new Vector4d()));
        assertEquals(StateValue.OFF, cloud.getStateSet().getMode(Mode.LIGHTING));
    }

    @Test
    void stlIsBinaryEvenIfItsHeaderSaysSolid() throws IOException {
        ByteBuffer file = ByteBuffer.allocate(134).order(ByteOrder.LITTLE_ENDIAN);
        file.put("solid".getBytes(StandardCharsets.UTF_8))
                .putInt(80, 1)
                .putFloat(108, 1)
                .putFloat(124, 1)
                .putChar(132, (char) 0xFC00);
        Geometry facet = Models.geometry(Models.read("a.stl", file.array()));
        Models.assertNear(new Vector3d(0, 0, 1), facet.getNormalArray().get(2, new Vector3d()));
        Models.assertNear(new Vector4d(1, 0, 0, 1), facet.getColorArray().get(2, new Vector4d()));
    }

    @Test
    void textStlKeepsItsSolids() throws IOException {
        String solid = "SOLID N\r\nFACET NORMAL nan nan nan\r\nOUTER LOOP\r\n"
                + "VERTEX 0 0 0\r\nVERTEX 2E0 0 0\r\nVERTEX 0 1 0\r\nENDLOOP\r\nENDFACET\r\nENDSOLID\r\n";
        Node node = Models.read("a.stl", solid + solid.replace(" N\r", " left wing\r"))
                .node();
        assertEquals(2, Models.area(node), 1e-9);
        assertTrue(node.find("left wing").isPresent());
    }

    @Test
    void damageIsNamedWithItsPlace() {
        Models.assertRefused("a.obj", TRIANGLE + "f 1 2 4", "line 4", "no vertex 4");
        Models.assertRefused("a.obj", "\r\nv 0 oops 0", "line 2", "oops");
        Models.assertRefused("a.obj", TRIANGLE + "f 1 2 99999999999", "line 4", "whole number");
        Models.assertRefused("a.obj", "<html>", "no vertices");
        Models.assertRefused("a.ply", PLY + FACES + "3 0 1 3", "line 13", "no vertex 3");
        Models.assertRefused("a.ply", PLY.replace("vertex 3", "vertex 2000000000") + FACES, "the file ends");
        Models.assertRefused("a.stl", "solid\nfacet normal 0 0 1\nouter loop\nvertex 0 0", "line 4");
        Models.assertRefused("a.stl", " ".repeat(80) + "\1\1\1\1", "byte 84", "cut short");
    }

    @Test
    void stlAndPlyThatAreCutShortAreRefused() {
        String facet = "facet\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\n";
        Map.of("a.stl", "solid a\n" + facet.repeat(2) + "endsolid", "a.ply", PLY + FACES + "3 0 1 2")
                .forEach((name, whole) -> {
                    for (int length = 0; length < whole.length(); length++) {
                        Models.assertRefused(name, whole.substring(0, length));
                    }
                });
    }

    @Test
    void anObjThatEndsInsideAFaceIsRefused() throws IOException {
        Models.assertRefused("a.obj", TRIANGLE + "f 1 2 3\nf 1 2", "line 5", "the file ends");
        assertEquals(
                0.5,
                Models.area(Models.read("a.obj", TRIANGLE + "f 1 2 3\nf 1 2\n").node()),
                1e-9);
    }

    @Test
    void facetsBeyondTheCountAreReportedButPaddingIsNot() throws IOException {
        ByteBuffer file = ByteBuffer.allocate(184).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(80, 1).putFloat(108, 1).putFloat(124, 1);
        assertEquals(List.of(), Models.read("a.stl", file.array()).losses());
        assertEquals(
                1, Models.read("a.stl", file.putInt(80, 0).array()).losses().size());
    }

    @Test
    void anImageThatIsNamedInTwoWaysIsReadOnce() throws IOException {
        Models.writePicture(folder.resolve("wood.png"), Scenes.GREEN);
        Files.writeString(folder.resolve("a.mtl"), "newmtl a\nmap_Kd wood.png\nnewmtl b\nmap_Kd ./wood.png\n");
        String faces = "vt 0 0\nusemtl a\nf 1/1 2/1 3/1\nusemtl b\nf 3/1 2/1 1/1\n";
        Path model = Files.writeString(folder.resolve("a.obj"), "mtllib a.mtl\n" + TRIANGLE + faces);
        List<Image> images = SceneFiles.read(model).node().findAll(Geometry.class).stream()
                .map(mesh -> mesh.getStateSet().getTextureAttribute(0, StateAttribute.Type.TEXTURE))
                .map(texture -> ((Texture2D) texture).getImage())
                .toList();
        assertSame(images.get(0), images.get(1));
    }
}
