package dev.lucerna.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.lucerna.testing.Api;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the README and docs true. docs/contributing.md has the rules that their code follows. */
class ManualTest {
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");

    @TempDir
    static Path folder;

    static List<Page> pages() throws IOException {
        return Page.all();
    }

    static Stream<Page> pagesWithCode() throws IOException {
        return pages().stream().filter(page -> page.text().contains("```java"));
    }

    @BeforeAll
    static void writeFiles() throws IOException {
        Stock.writeFiles(folder);
    }

    @ParameterizedTest
    @MethodSource("pagesWithCode")
    void itsCodeCompilesAndRuns(Page page) throws Exception {
        List<Page.Source> sources = page.sources(folder);
        assertFalse(sources.isEmpty());
        for (Page.Source source : sources) {
            compile(Files.writeString(folder.resolve(source.name() + ".java"), source.code()));
            Api.assertOnlyApiIsUsedBy(new ClassFileImporter().importPath(folder));
            try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, Stock.class.getClassLoader())) {
                loader.loadClass(source.name())
                        .getMethod("main", String[].class)
                        .invoke(null, (Object) new String[0]);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void itsLinksLeadSomewhere(Page page) throws IOException {
        for (Matcher link = LINK.matcher(page.text()); link.find(); ) {
            Path target = link.group(1).isEmpty() ? page.file() : page.file().resolveSibling(link.group(1));
            assertTrue(Files.exists(target), page + " links to a missing " + target);
            if (link.group(2) != null) {
                assertTrue(anchorsOf(target).contains(link.group(2)), page + " links to no heading: " + link.group());
            }
        }
    }

    @Test
    void theReadmeListsEveryPage() throws IOException {
        List<Page> pages = pages();
        for (Page page : pages.subList(1, pages.size())) {
            assertTrue(pages.get(0).text().contains("(docs/" + page.file().getFileName() + ") |"), page.toString());
        }
    }

    private static void compile(Path source) {
        var errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, "-encoding", "UTF-8", "-proc:none", source.toString());
        assertEquals(0, status, () -> errors.toString(UTF_8));
    }

    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }
}
