package dev.lucerna.io.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.io.FileOptions;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.UpdateVisitor;
import dev.lucerna.state.Face;
import dev.lucerna.state.Light;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Mode;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Scenes;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

class AssimpFormatTest {
    /** Three positions, three colours of unsigned shorts, three texture coordinates, two times and two translations. */
    private static final byte[] BUFFER = buffer();

    private static final String GLTF = """
            {"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
             "extensionsUsed":["KHR_lights_punctual"],
             "extensions":{"KHR_lights_punctual":{"lights":[{"type":"spot",
               "intensity":50,"spot":{"outerConeAngle":0.5}}]}},
             "nodes":[{"name":"top","children":[1,2,3,4]},{"name":"still","mesh":0},{"name":"moving","mesh":0},
               {"name":"eye","camera":0,"translation":[0,1,5]},
               {"name":"bulb","extensions":{"KHR_lights_punctual":{"light":0}}}],
             "cameras":[{"type":"perspective","perspective":{"yfov":0.6,"aspectRatio":2,"znear":1,"zfar":9}}],
             "meshes":[{"primitives":[{"attributes":{"POSITION":0,"COLOR_0":1,"TEXCOORD_0":2},"material":0}]}],
             "materials":[{"pbrMetallicRoughness":{"metallicFactor":0}}],
             "textures":[{"source":0}],"images":[{"uri":"bois%20%C3%A9.png"}],
             "animations":[{"samplers":[{"input":3,"output":4,"interpolation":"LINEAR"}],
               "channels":[{"sampler":0,"target":{"node":2,"path":"translation"}}]}],
             "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"},
               {"bufferView":0,"byteOffset":36,"componentType":5123,"normalized":true,"count":3,"type":"VEC4"},
               {"bufferView":0,"byteOffset":60,"componentType":5126,"count":3,"type":"VEC2"},
               {"bufferView":0,"byteOffset":84,"componentType":5126,"count":2,"type":"SCALAR"},
               {"bufferView":0,"byteOffset":92,"componentType":5126,"count":2,"type":"VEC3"}],
             "bufferViews":[{"buffer":0,"byteLength":116}],"buffers":[{"byteLength":116,"uri":"DATA"}]}
            """;

    @TempDir
    Path folder;

    private static byte[] buffer() {
        ByteBuffer bytes = ByteBuffer.allocate(116)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putFloat(12, 1)
                .putFloat(28, 2);
        for (int at = 36; at < 60; at += 8) {
            bytes.putChar(at, (char) 65535).putChar(at + 2, (char) 32768).putChar(at + 6, (char) 65535);
        }
        return bytes.putFloat(88, 2).putFloat(108, 8).array();
    }

    private static String whole(String text) {
        return text.replace(
                "DATA",
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(BUFFER));
    }

    private static Vector3d positionAt(Node root, String name, double time) {
        var update = new UpdateVisitor();
        update.getFrameStamp().advance(time);
        root.accept(update);
        return Models.corners(
                        new MatrixTransform(Model.fromYUp(), root.find(name).orElseThrow()))
                .get(0);
    }

    @Test
    void gltfKeepsItsTreeSharingColoursLightAndCamera() throws IOException {
        ReadResult result = Models.read("a.gltf", whole(GLTF));
        Node root = result.node();
        assertEquals(List.of(), result.losses());
        assertEquals(1, root.findAll(Geometry.class).size());
        assertEquals(6, Models.corners(root).size());
        Models.assertNear(new Vector3d(0, 0, 2), Models.corners(root).get(2));
        Geometry shared = Models.geometry(result);
        Models.assertNear(new Vector4d(1, 0.5, 0, 1), shared.getColorArray().get(0, new Vector4d()));
        Models.assertNear(new Vector3d(0, 0, 1), shared.getNormalArray().get(0, new Vector3d()));
        assertEquals(StateValue.ON, shared.getStateSet().getMode(Mode.CULL_FACE));

        Light light = root.findAll(LightSource.class).get(0).getLight();
        assertEquals(Math.toDegrees(0.5), light.getSpotCutoff(), 1e-4);
        assertEquals(StateValue.ON, root.getStateSet().getMode(Mode.light(light.getLightNum())));
        Camera camera = root.findAll(Camera.class).get(0);
        assertTrue(new Matrix4d().setPerspective(0.6, 2, 1, 9).equals(camera.getProjectionMatrix(), 1e-5));
        assertTrue(new Matrix4d().equals(camera.getViewMatrix(), 1e-6));
    }

    @ParameterizedTest
    @CsvSource({"LINEAR, 6", "STEP, 0"})
    void nodeAnimationPlays(String interpolation, double height) throws IOException {
        Node root = Models.read("a.gltf", whole(GLTF.replace("LINEAR", interpolation)))
                .node();
        Models.assertNear(new Vector3d(), positionAt(root, "moving", 0));
        Models.assertNear(new Vector3d(0, 0, height), positionAt(root, "moving", 1.5));
    }

    @Test
    void aSplinePassesThroughItsValuesAndNotItsTangents() throws IOException {
        // From the buffer's start: the second vector is (1, 0, 0), and the third (0, 2, 0).
        String spline = GLTF.replace("LINEAR", "CUBICSPLINE")
                .replace("\"byteOffset\":92,\"componentType\":5126,\"count\":2", "\"componentType\":5126,\"count\":6");
        Node root = Models.read("a.gltf", whole(spline)).node();
        Models.assertNear(new Vector3d(1, 0, 0), positionAt(root, "moving", 0));
    }

    @Test
    void anFbxCameraKeepsItsFieldOfView() throws IOException {
        Node root = Models.read("a.fbx", """
                FBXHeaderExtension: {
                  FBXVersion: 7400
                }
                GlobalSettings: {
                }
                Objects: {
                  NodeAttribute: 1, "NodeAttribute::lens", "Camera" {
                    Properties70: {
                      P: "FieldOfView", "FieldOfView", "", "A",90
                    }
                  }
                  Model: 2, "Model::eye", "Camera" {
                  }
                }
                Connections: {
                  C: "OO",2,0
                  C: "OO",1,2
                }
                """).node();
        assertEquals(1, root.findAll(Camera.class).get(0).getProjectionMatrix().m00(), 1e-5);
    }

    @Test
    void externalFilesAreFoundByTheirUrisAndColoursAreForDisplay() throws IOException {
        Path model = Files.createDirectory(folder.resolve("mes modèles")).resolve("Thé 1.GLTF");
        Files.write(model.resolveSibling("Données 1.bin"), BUFFER);
        Models.writePicture(model.resolveSibling("bois é.png"), Scenes.BLUE);
        Files.writeString(
                model,
                GLTF.replace("DATA", "donn%C3%A9es%201.bin")
                        .replace("\"COLOR_0\":1,", "")
                        .replace("\n", "\r\n")
                        .replace(
                                "\"metallicFactor\":0}",
                                "\"baseColorFactor\":[0.21404114,1,0,0.5]," + "\"baseColorTexture\":{\"index\":0}},"
                                        + "\"alphaMode\":\"BLEND\",\"doubleSided\":true"));
        ReadResult result = SceneFiles.read(model);
        assertEquals(List.of(), result.losses());
        Models.assertNear(
                new Vector4d(0.5, 1, 0, 0.5),
                Models.material(Models.geometry(result)).getDiffuse(Face.FRONT));
        StateSet state = Models.geometry(result).getStateSet();
        assertEquals(
                0xFF0000FF,
                ((Texture2D) state.getTextureAttribute(0, StateAttribute.Type.TEXTURE))
                        .getImage()
                        .getArgb(0, 0));
        assertEquals(RenderBinDetails.TRANSPARENT, state.getRenderBin());
        assertTrue(((LightModel) state.getAttribute(StateAttribute.Type.LIGHT_MODEL)).isTwoSided());
    }

    @Test
    void colladaThatIsZUpAlreadyStaysSo() throws IOException {
        Node root = Models.read("a.dae", """
                <COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
                <asset><up_axis>Z_UP</up_axis></asset>
                <library_geometries><geometry id="g"><mesh><source id="p">
                <float_array id="a" count="9">0 0 0 1 0 0 0 0 2</float_array>
                <technique_common><accessor source="#a" count="3" stride="3"><param name="X" type="float"/>
                <param name="Y" type="float"/><param name="Z" type="float"/></accessor></technique_common></source>
                <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
                <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
                </mesh></geometry></library_geometries>
                <library_visual_scenes><visual_scene id="s">
                <node id="n"><instance_geometry url="#g"/></node></visual_scene>
                </library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>
                """).node();
        Models.assertNear(new Vector3d(0, 0, 2), Models.corners(root).get(2));
    }

    @Test
    void damageIsAnError() {
        Models.assertRefused("a.gltf", GLTF.replace("DATA", "http://localhost/absent.bin"), "absent.bin");
        Models.assertRefused("a.gltf", whole(GLTF.replace("[1,2,3,4]", "[0]")), "recursive");
        Models.assertRefused("a.fbx", "nothing of the kind");
    }

    @Test
    void theEndOfAssimpsProcessIsAnErrorAndTheNextFileReads() throws IOException {
        String message = assertThrows(
                        IOException.class,
                        () -> AssimpProcess.read("a.gltf", name -> {
                            ProcessHandle.current()
                                    .children()
                                    .filter(child -> child.info()
                                            .commandLine()
                                            .orElse("")
                                            .contains("-XX:+SuppressFatalErrorMessage"))
                                    .forEach(ProcessHandle::destroyForcibly);
                            return null;
                        }))
                .getMessage();
        assertTrue(message.contains("crashed"), message);
        assertEquals(
                6, Models.corners(Models.read("a.gltf", whole(GLTF)).node()).size());
    }

    @Test
    void withoutTheNativesTheErrorNamesTheDependency() throws Exception {
        URL[] entries = Stream.of(SceneFiles.class, Assimp.class, MemoryUtil.class, Vector3d.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        Path model = Files.writeString(folder.resolve("a.gltf"), whole(GLTF));
        try (var loader = new URLClassLoader(entries, ClassLoader.getPlatformClassLoader())) {
            var read = loader.loadClass(SceneFiles.class.getName()).getMethod("read", Path.class);
            String message = assertThrows(Exception.class, () -> read.invoke(null, model))
                    .getCause()
                    .getMessage();
            assertTrue(message.contains("org.lwjgl:lwjgl-assimp:") && message.contains("classifier natives-"), message);
        }
    }

    @Test
    void assimpCanRunInThisProcess() throws IOException {
        Path model = Files.writeString(folder.resolve("a.gltf"), whole(GLTF));
        Node root = SceneFiles.read(model, FileOptions.defaults().withFormat(AssimpFormat.inThisProcess()))
                .node();
        assertEquals(6, Models.corners(root).size());
    }
}
