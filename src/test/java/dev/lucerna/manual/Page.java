package dev.lucerna.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of the manual, as Java sources. Every line of code keeps its number, so that errors point into the page. */
record Page(Path file, String text) {
    private static final Pattern BLOCK = Pattern.compile("^```java\\R(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern CLASS_NAME = Pattern.compile("public class (\\w+)");
    private static final Pattern OPENS_A_WINDOW = Pattern.compile("\\.window\\(|JFrame|ImageView");

    private static final String IMPORTS = """
            dev.lucerna.animation.* dev.lucerna.data.* dev.lucerna.io.* dev.lucerna.io.image.* dev.lucerna.io.model.*
            dev.lucerna.io.osg.* dev.lucerna.light.* dev.lucerna.math.* dev.lucerna.paging.* dev.lucerna.pick.*
            dev.lucerna.scene.* dev.lucerna.shape.* dev.lucerna.state.* dev.lucerna.text.* dev.lucerna.viewer.*
            dev.lucerna.viewer.swing.* java.awt.EventQueue java.nio.* java.nio.file.Path java.util.*
            java.util.concurrent.atomic.* javax.swing.JFrame org.joml.* java.lang.Math java.util.Random
            """;

    /** JavaFX has a PixelFormat of its own, so only a page that uses it gets these. */
    private static final String JAVAFX_IMPORTS =
            "javafx.animation.AnimationTimer javafx.scene.image.* javafx.scene.image.PixelFormat";

    /** A class with a {@code main} method. */
    record Source(String name, String code) {}

    static List<Page> all() throws IOException {
        var pages = new ArrayList<Page>();
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            for (Path file : Stream.concat(Stream.of(Path.of("README.md")), docs.sorted())
                    .toList()) {
                if (file.toString().endsWith(".md")) {
                    pages.add(new Page(file, Files.readString(file)));
                }
            }
        }
        return pages;
    }

    /** Returns each whole program, and one more of all the other blocks. Their files lie in {@code folder}. */
    List<Source> sources(Path folder) {
        String inFolder = "Path.of(\"" + folder.toString().replace('\\', '/') + "\", ";
        var sources = new ArrayList<Source>();
        var fragments = new StringBuilder();
        var ending = new StringBuilder();
        for (Matcher block = BLOCK.matcher(text); block.find(); ) {
            String code = block.group(1).replace("Path.of(", inFolder);
            long line = breaks(text.substring(0, block.start(1)));
            Matcher name = CLASS_NAME.matcher(code);
            if (code.startsWith("import ") && name.find()) {
                sources.add(new Source(name.group(1), "\n".repeat((int) line) + code));
                continue;
            }
            // Each block is a class inside the one before: it sees their variables, and may use their names again.
            fragments.append("new Block() { public void run() throws Exception {");
            fragments.append("\n".repeat((int) (line - breaks(fragments))));
            fragments.append(
                    OPENS_A_WINDOW.matcher(code).find() ? "if (false) {" + code + "}" : code + "drawAFrame();");
            ending.append("}}.run();");
        }
        if (!fragments.isEmpty()) {
            sources.add(program(fragments.append(ending)));
        }
        return sources;
    }

    @Override
    public String toString() {
        return file.toString();
    }

    private Source program(CharSequence statements) {
        String name = file.getFileName().toString().replaceAll("\\W", "_");
        String imports = IMPORTS + (text.contains("ImageView") ? JAVAFX_IMPORTS : "");
        String code = """
                %1$s public class %2$s extends dev.lucerna.manual.Stock { \
                public static void main(String[] arguments) throws Exception { \
                try (var page = new %2$s()) { page.read(); } } \
                void read() throws Exception { %3$s } }
                """;
        return new Source(name, code.formatted(imports.replaceAll("(\\S+)\\s*", "import $1;"), name, statements));
    }

    private static long breaks(CharSequence text) {
        return text.chars().filter(character -> character == '\n').count();
    }
}
