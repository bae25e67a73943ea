package dev.lucerna.paging;

import static java.util.Objects.requireNonNull;

import dev.lucerna.io.FileOptions;
import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import dev.lucerna.io.PathBudget;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFileException;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.io.image.FileLocator;
import dev.lucerna.io.image.FoundFile;
import dev.lucerna.scene.MatrixTransform;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Opens the folders that photogrammetry programs write: {@code metadata.xml} and {@code Data/NAME/NAME.osgb}. */
public final class Sites {
    /** The key of the root's user value that names the coordinate system, as {@code metadata.xml} has it. */
    public static final String SPATIAL_REFERENCE = "SRS";

    private Sites() {}

    public static ReadResult read(Path folder) throws SceneFileException {
        return read(folder, FileOptions.defaults());
    }

    /**
     * Reads the coarsest file of each tile, under a transform to the site's origin. A pager loads the rest. A tile
     * that cannot be read is a loss.
     *
     * @param folder the site's own, its {@code Data}, or that of one tile
     */
    public static ReadResult read(Path folder, FileOptions options) throws SceneFileException {
        Path absolute = folder.toAbsolutePath().normalize();
        List<Path> files = findTiles(absolute, folder.toString());
        var site = new MatrixTransform();
        site.setName(String.valueOf(absolute.getFileName()));
        // The metadata lies three steps above a tile's file, or two if there is no Data folder.
        for (String steps : List.of("..", "../..")) {
            Path metadata = named(files.get(0).resolveSibling(steps).normalize(), "metadata.xml");
            if (metadata != null) {
                readMetadata(metadata, site);
                break;
            }
        }
        var losses = new Losses();
        for (Attempt attempt : files.parallelStream()
                .map(file -> Attempt.toRead(file, options))
                .toList()) {
            if (attempt.result() != null) {
                site.addChild(attempt.result().node());
                attempt.result().losses().forEach(loss -> losses.report(loss.kind(), loss.subject(), loss.detail()));
                continue;
            }
            SceneFileException failure = requireNonNull(attempt.failure());
            if (files.size() == 1 || !options.isLossAllowed()) {
                throw failure;
            }
            losses.report(
                    Loss.Kind.FILE, attempt.file().toString(), "it was left out, because of " + failure.getMessage());
        }
        PathBudget.check(site, folder.toString());
        return new ReadResult(site, losses.toList());
    }

    private record Attempt(
            Path file,
            @Nullable ReadResult result,
            @Nullable SceneFileException failure) {
        static Attempt toRead(Path file, FileOptions options) {
            try {
                return new Attempt(file, SceneFiles.read(file, options.withProgress((done, all) -> {})), null);
            } catch (SceneFileException e) {
                return new Attempt(file, null, e);
            }
        }
    }

    private static List<Path> findTiles(Path folder, String shownName) throws SceneFileException {
        try (Stream<Path> inside = Files.list(folder)) {
            Path data = inside.filter(path -> path.getFileName().toString().equalsIgnoreCase("Data"))
                    .findFirst()
                    .orElse(folder);
            try (Stream<Path> tiles = Files.list(data)) {
                List<Path> files = Stream.concat(Stream.of(folder), tiles.sorted())
                        .map(tile -> named(tile, tile.getFileName() + ".osgb"))
                        .filter(Objects::nonNull)
                        .toList();
                if (!files.isEmpty()) {
                    return files;
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new SceneFileException(shownName, "this folder cannot be listed", e);
        }
        throw new SceneFileException(shownName, "this folder has no tiles such as Data/Tile_1/Tile_1.osgb");
    }

    /** Returns a folder's file of a name, in any letter case, or null. */
    private static @Nullable Path named(Path folder, String name) {
        FoundFile found = new FileLocator(null, List.of(folder)).find(name);
        Path path = found == null ? null : found.path();
        return path != null && folder.equals(path.getParent()) ? path : null;
    }

    private static void readMetadata(Path file, MatrixTransform site) throws SceneFileException {
        Document document = parse(file);
        String reference = textOf(document, "SRS");
        site.setUserValue(SPATIAL_REFERENCE, reference.isEmpty() ? null : reference);
        String origin = textOf(document, "SRSOrigin");
        if (origin.isEmpty()) {
            return;
        }
        try {
            double[] numbers = Stream.of(origin.split("\\s*,\\s*|\\s+", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            site.setMatrix(new Matrix4d().translation(numbers[0], numbers[1], numbers.length > 2 ? numbers[2] : 0));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new SceneFileException(file.toString(), "SRSOrigin should be x,y,z, not '" + origin + "'", e);
        }
    }

    private static String textOf(Document document, String element) {
        var found = document.getElementsByTagName(element);
        return found.getLength() == 0 ? "" : found.item(0).getTextContent().strip();
    }

    private static Document parse(Path file) throws SceneFileException {
        try (InputStream in = Files.newInputStream(file)) {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            // Without a document type there are no entities, and so nothing to fetch.
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(in);
        } catch (SAXParseException e) {
            throw new SceneFileException(file + ", line " + e.getLineNumber(), String.valueOf(e.getMessage()), e);
        } catch (IOException | SAXException | ParserConfigurationException e) {
            throw new SceneFileException(file.toString(), String.valueOf(e.getMessage()), e);
        }
    }
}
