package dev.lucerna;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayersTest {
    /** A package may use only those in earlier rows. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("internal"),
            List.of("math"),
            List.of("data"),
            List.of("state"),
            List.of("scene"),
            List.of("animation", "shape", "text"),
            List.of("cull", "pick"),
            List.of("io..", "light"),
            List.of("draw", "paging"),
            List.of("gl"),
            List.of("gl.fixed", "gl.core"),
            List.of("viewer.."),
            List.of("examples.."),
            List.of("cli"));

    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.lucerna");

    @Test
    void packagesUseOnlyEarlierLayers() {
        for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
            for (String name : LAYERS.get(layer)) {
                String[] forbidden = LAYERS.subList(layer, LAYERS.size()).stream()
                        .flatMap(List::stream)
                        .filter(other -> !other.equals(name))
                        .map(other -> "dev.lucerna." + other)
                        .toArray(String[]::new);
                noClasses()
                        .that()
                        .resideInAPackage("dev.lucerna." + name)
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(forbidden)
                        .allowEmptyShould(true)
                        .check(CLASSES);
            }
        }
    }

    @Test
    void noPackagesDependOnEachOther() {
        SlicesRuleDefinition.slices()
                .matching("dev.lucerna.(**)")
                .should()
                .beFreeOfCycles()
                .check(CLASSES);
    }

    @Test
    void onlyPipelinesAndViewersCallOpenGl() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.lucerna.gl..", "dev.lucerna.viewer..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl.opengl..", "org.lwjgl.egl..", "org.lwjgl.glfw..")
                .check(CLASSES);
    }

    @Test
    void theLibraryNeedsNoCommandLineDependency() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.lucerna.cli")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("picocli..", "com.google.gson..")
                .check(CLASSES);
    }

    @Test
    void examplesCallNoNativeLibrary() {
        noClasses()
                .that()
                .resideInAPackage("dev.lucerna.examples..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.lwjgl..")
                .check(CLASSES);
    }
}
