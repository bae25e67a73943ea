package dev.lucerna.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small scene files. */
final class Fixtures {
    private Fixtures() {}

    /** Writes a group that holds one upright 3 x 4 rectangle twice. */
    static Path pair(Path folder) throws IOException {
        try (InputStream in = Fixtures.class.getResourceAsStream("pair.osgt")) {
            return Files.write(folder.resolve("a pair.osgt"), in.readAllBytes());
        }
    }

    /** Writes that group with some of its text replaced. */
    static Path pair(Path folder, String text, String replacement) throws IOException {
        Path file = pair(folder);
        return Files.writeString(file, Files.readString(file).replace(text, replacement));
    }
}
