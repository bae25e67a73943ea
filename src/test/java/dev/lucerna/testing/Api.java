package dev.lucerna.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import dev.lucerna.internal.Internal;
import java.util.ArrayList;
import java.util.List;

/** The line between what applications may use and what is {@link Internal}. */
public final class Api {
    private Api() {}

    public static boolean isInternal(JavaClass type) {
        if (!type.getPackageName().startsWith("dev.lucerna")) {
            return false;
        }
        return type.reflect().isAnnotationPresent(Internal.class)
                || type.reflect().getPackage().isAnnotationPresent(Internal.class)
                || type.getEnclosingClass().filter(Api::isInternal).isPresent();
    }

    public static boolean isInternal(JavaMember member) {
        return member.isAnnotatedWith(Internal.class) || isInternal(member.getOwner());
    }

    public static void assertOnlyApiIsUsedBy(Iterable<JavaClass> users) {
        var faults = new ArrayList<String>();
        for (JavaClass user : users) {
            user.getDirectDependenciesFromSelf().stream()
                    .filter(use -> isInternal(use.getTargetClass().getBaseComponentType()))
                    .forEach(use -> faults.add(use.getDescription()));
            user.getAccessesFromSelf().stream()
                    .filter(use -> use.getTarget().isAnnotatedWith(Internal.class))
                    .forEach(use -> faults.add(use.getDescription()));
        }
        assertEquals(List.of(), faults);
    }
}
