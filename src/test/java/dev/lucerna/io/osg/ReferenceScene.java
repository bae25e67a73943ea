package dev.lucerna.io.osg;

import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** The scenes of which OpenSceneGraph has drawn a picture. docs/files.md tells how to draw them again. */
enum ReferenceScene {
    ROOM(StateScenes::room),
    MATERIALS(StateScenes::materials),
    TEXTURES(StateScenes::textures),
    FRAGMENTS(StateScenes::fragments),
    BINS(StateScenes::bins),
    SELECTORS(NodeScenes::selectors),
    FACING(NodeScenes::facing),
    SHAPES(NodeScenes::shapes),
    CLIP_PLANES(NodeScenes::clipPlanes),
    CAMERAS(NodeScenes::cameras);

    private final Supplier<Node> builder;

    ReferenceScene(Supplier<Node> builder) {
        this.builder = builder;
    }

    /** Writes every scene, in both encodings, to the folder that is named. */
    public static void main(String[] arguments) throws IOException {
        for (ReferenceScene scene : values()) {
            for (String extension : List.of(".osgt", ".osgb")) {
                SceneFiles.write(scene.build(), Path.of(arguments[0], scene.fileName() + extension))
                        .forEach(System.err::println);
            }
        }
    }

    Node build() {
        return builder.get();
    }

    String fileName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
