package dev.lucerna.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Prints results and, if asked, puts them between their marks in the performance page. */
final class Page {
    private static final Path FILE = Path.of("docs", "performance.md");
    private static final Path CHART = Path.of("docs", "images", "performance.svg");
    private static final String END = "<!-- end -->";

    private final boolean writing;

    Page(boolean writing) {
        this.writing = writing;
    }

    void put(String mark, Object markdown) throws IOException {
        System.out.println("\n" + markdown);
        if (!writing) {
            return;
        }
        String page = Files.readString(FILE);
        String opening = "<!-- " + mark + " -->";
        int start = page.indexOf(opening);
        int end = page.indexOf(END, start);
        if (start < 0 || end < 0) {
            throw new IOException(FILE + " has no " + opening + " with an " + END + " after it");
        }
        Files.writeString(FILE, page.substring(0, start) + opening + "\n\n" + markdown + "\n" + page.substring(end));
    }

    void put(Chart chart) throws IOException {
        Files.writeString(writing ? CHART : Lab.FOLDER.resolve(CHART.getFileName()), chart.toSvg());
    }
}
