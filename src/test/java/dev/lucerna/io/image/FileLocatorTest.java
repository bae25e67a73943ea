package dev.lucerna.io.image;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileLocatorTest {
    private static final String NAMES = """
            wood.png,                       site/models/wood.png
            ./Maps/brick.png,               site/models/Maps/brick.png
            maps\\BRICK.PNG,                site/models/Maps/brick.png
            ..\\shared\\sky.png,            site/shared/sky.png
            C:\\Users\\art\\maps\\brick.png, site/models/Maps/brick.png
            D:\\My Pictures\\WOOD.png,      site/models/wood.png
            /no/such/folder/wood.png,       site/models/wood.png
            brick.png,
            '',
            """;

    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(textBlock = NAMES)
    void namesAreFoundBesideTheModel(String name, @Nullable String expected) throws IOException {
        fill(root);
        var locator = new FileLocator(FoundFile.of(root.resolve("site/models/model.osg")), List.of(), "");
        assertEquals(expected, content(locator.find(name)));
    }

    @ParameterizedTest
    @CsvSource(textBlock = NAMES)
    void namesAreFoundOnTheClassPath(String name, @Nullable String expected) throws IOException {
        Path jar = root.resolve("models.jar");
        try (FileSystem archive = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            fill(archive.getPath("/"));
        }
        for (Path entry : List.of(jar, fill(root.resolve("my classes")))) {
            try (var loader = new URLClassLoader(new URL[] {entry.toUri().toURL()}, null)) {
                var locator = new FileLocator(FoundFile.ofResource(loader, "site/models/model.osg"), List.of(), "");
                assertEquals(expected, content(locator.find(name)));
            }
        }
    }

    @Test
    void theModelsFolderComesFirstThenTheSearchPathThenTheEnvironment() throws IOException {
        write(root, "model/a", "search/a", "search/b", "environment/b", "environment/c");
        String environment = root.resolve("absent") + File.pathSeparator + root.resolve("environment");
        var locator = new FileLocator(
                FoundFile.of(root.resolve("model/m.osg")), List.of(root.resolve("search")), environment);
        assertEquals("model/a", content(locator.find("a")));
        assertEquals("search/b", content(locator.find("b")));
        assertEquals("environment/c", content(locator.find("c")));
    }

    @Test
    void anAbsolutePathThatExistsIsTaken() throws IOException {
        write(root, "here/a", "there/a");
        var locator = new FileLocator(null, List.of(root.resolve("here")), "");
        assertEquals("there/a", content(locator.find(root.resolve("there/a").toString())));
    }

    @Test
    void aUrlOrAShareIsOnlyItsTrailingNames() throws IOException {
        write(root, "here/a", "there/a");
        var locator = new FileLocator(null, List.of(root.resolve("here")), "");
        assertEquals(
                "here/a", content(locator.find(root.resolve("there/a").toUri().toString())));
        assertEquals("here/a", content(locator.find("//" + root.resolve("there/a"))));
    }

    @Test
    void foldersAndImpossibleNamesAreNotFound() throws IOException {
        write(root, "folder/a");
        var locator = new FileLocator(null, List.of(root), "");
        assertNull(locator.find("folder"));
        assertNull(locator.find("a\0b"));
        assertNull(locator.find("x/".repeat(10_000)));
    }

    private static Path fill(Path folder) throws IOException {
        write(
                folder,
                "site/models/model.osg",
                "site/models/wood.png",
                "site/models/Maps/brick.png",
                "site/shared/sky.png");
        return folder;
    }

    /** Gives each file its own name as content. */
    private static void write(Path folder, String... names) throws IOException {
        for (String name : names) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), name);
        }
    }

    private static @Nullable String content(@Nullable FoundFile file) throws IOException {
        return file == null ? null : new String(file.readAllBytes(), StandardCharsets.UTF_8);
    }
}
