package dev.lucerna.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lucerna.examples.Terrain;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.Geometry;
import dev.lucerna.testing.Picture;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PagingCommandsTest {
    @TempDir
    Path folder;

    @Test
    void renderWaitsForWhatConvertTakes() throws IOException {
        Terrain.write(folder, 3);
        Path whole = folder.resolve("whole.glb");
        Run.of("convert", folder.resolve("Data/Land/Land.osgb"), whole).succeeded();
        assertEquals(16, SceneFiles.read(whole).node().findAll(Geometry.class).size());
        closeView(folder).assertMatches(closeView(whole), 0.01);

        Path kept = folder.resolve("kept.osgb");
        Run.of("convert", folder, kept, "--keep-paging").succeeded();
        assertEquals(1, SceneFiles.read(kept).node().findAll(Geometry.class).size());
        closeView(kept).assertSameAs(closeView(folder));
    }

    private Picture closeView(Path scene) throws IOException {
        Path png = folder.resolve("view.png");
        Run.of("render", scene, "--out", png, "--size", "200x200", "--eye", "900,900,900", "--center", "900,1000,0")
                .succeeded();
        return Picture.read(png);
    }
}
