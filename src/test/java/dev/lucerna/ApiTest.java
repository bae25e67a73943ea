package dev.lucerna;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static dev.lucerna.LayersTest.CLASSES;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import dev.lucerna.testing.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Keeps internals out of the API. {@code ManualTest} does the same for the manual's code. */
class ApiTest {
    private static final List<JavaClass> API = CLASSES.stream()
            .filter(resideInAnyPackage("..cli", "..examples..").negate())
            .filter(type -> isVisible(type) && !Api.isInternal(type))
            .toList();

    @Test
    void noSignatureMentionsWhatApplicationsCannotUse() {
        var faults = new ArrayList<String>();
        for (JavaClass type : API) {
            type.getAllMembers().stream()
                    .filter(member -> member.getOwner().getPackageName().startsWith("dev.lucerna"))
                    .filter(member -> isOpen(member) && !Api.isInternal(member))
                    .forEach(member -> member.getAllInvolvedRawTypes().stream()
                            .filter(used -> Api.isInternal(used) || !isVisible(used))
                            .forEach(used -> faults.add(member.getFullName() + " has " + used.getName())));
            type.getAllRawSuperclasses().stream()
                    .filter(Api::isInternal)
                    .forEach(parent -> faults.add(type.getName() + " extends " + parent.getName()));
        }
        assertEquals(List.of(), faults);
    }

    @Test
    void theExamplesAndCommandsUseOnlyTheApi() {
        Api.assertOnlyApiIsUsedBy(CLASSES.that(resideInAnyPackage("..cli", "..examples..")));
    }

    @Test
    void theManualListsThePackagesOfTheApi() throws IOException {
        assertEquals(
                API.stream().map(JavaClass::getPackageName).collect(Collectors.toSet()),
                Pattern.compile("^\\| `([\\w.]+)` \\|", Pattern.MULTILINE)
                        .matcher(Files.readString(Path.of("docs/api.md")))
                        .results()
                        .map(row -> "dev.lucerna." + row.group(1))
                        .collect(Collectors.toSet()));
    }

    private static boolean isVisible(JavaClass type) {
        return !type.getPackageName().startsWith("dev.lucerna")
                || (isOpen(type)
                        && type.getEnclosingClass().map(ApiTest::isVisible).orElse(true));
    }

    private static boolean isOpen(HasModifiers part) {
        var modifiers = part.getModifiers();
        return (modifiers.contains(PUBLIC) || modifiers.contains(PROTECTED)) && !modifiers.contains(SYNTHETIC);
    }
}
