package dev.lucerna.io.osg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.io.FileOptions;
import dev.lucerna.io.SceneFileException;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Node;
import dev.lucerna.testing.Scenes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Text files as old programs and people have left them. */
class TextFilesTest {
    static final String OLD_GEOMETRY = """
            #Ascii Scene
            #Version 80
            #Generator OpenSceneGraph 3.0.1

            osg::Geode {
              UniqueID 1
              Name "Größe 灯"
              Drawables 1 {
                osg::Geometry {
                  UniqueID 2
                  PrimitiveSetList 1 {
                    DrawArrays GL_TRIANGLES 0 6
                  }
                  VertexData {
                    Array TRUE ArrayID 1 Vec3fArray 4 { 0 0 0  1 0 0  1 1 0  0 1 0 }
                    Indices TRUE ArrayID 2 UByteArray 6 { 0 1 2 0 2 3 }
                    Binding BIND_PER_VERTEX
                    Normalize 0
                  }
                  ColorData {
                    Array TRUE ArrayID 3 Vec4ubArray 2 { 255 0 0 255  0 0 255 255 }
                    Indices FALSE
                    Binding BIND_PER_PRIMITIVE
                    Normalize 0
                  }
                }
              }
            }
            """;

    @Test
    void indexArraysAndPerPrimitiveColoursBecomeVertices() throws IOException {
        var geometry = (Geometry) ((Geode) read(OLD_GEOMETRY)).getChild(0);
        assertArrayEquals(
                new float[] {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0},
                geometry.getVertexArray().toArray());
        for (int corner = 0; corner < 6; corner++) {
            assertEquals(
                    Scenes.color(corner < 3 ? Scenes.RED : Scenes.BLUE),
                    geometry.getColorArray().get(corner, new Vector4d()));
        }
    }

    @Test
    void lineEndsTabsAndAByteOrderMarkChangeNothing() throws IOException {
        Node saved = read("\uFEFF"
                + OLD_GEOMETRY.replace("\n", "\r\n").replace("  ", "\t").strip());
        assertEquals("Größe 灯", saved.getName());
        assertEquals(List.of(), new Fingerprint(saved).differencesFrom(new Fingerprint(read(OLD_GEOMETRY))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Version 80        | Version 200            | line 2: the format's version is 200
            0 1 0 }           | 0 1,5 0 }              | line 15: expected a number, but found '1,5'
            Vec3fArray 4      | Vec3fArray 2000000000  | line 15:
            UniqueID 2        | UniqueID 1             | line 10: Geode 'Größe 灯' lies inside itself
            DrawArrays        | DrawBetter             | line 12: there is no type of primitive set
            """)
    void damageIsReportedWithItsLine(String text, String replacement, String expected) {
        String message = assertThrows(SceneFileException.class, () -> read(OLD_GEOMETRY.replace(text, replacement)))
                .getMessage();
        assertTrue(message.startsWith("old.osgt, " + expected), message);
    }

    private static Node read(String text) throws IOException {
        var in = new ByteArrayInputStream(text.getBytes(UTF_8));
        return SceneFiles.read(in, "old.osgt", FileOptions.defaults().withLossAllowed(false))
                .node();
    }
}
