package dev.lucerna.io.osg;

import dev.lucerna.data.SceneObject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object's descriptions and user values, which files keep in a container of their own. */
final class Annotations implements Draft.Named {
    static final String FIELD = "UserDataContainer";

    List<String> descriptions = List.of();
    List<UserValueSchemas.UserValue> values = List.of();

    static @Nullable Annotations of(SceneObject owner) {
        Map<String, Object> values = LightNodes.userValuesOf(owner);
        if (owner.getDescriptions().isEmpty() && values.isEmpty()) {
            return null;
        }
        var annotations = new Annotations();
        annotations.descriptions = owner.getDescriptions();
        annotations.values = values.entrySet().stream()
                .map(entry -> new UserValueSchemas.UserValue(entry.getKey(), entry.getValue()))
                .toList();
        return annotations;
    }

    static void apply(SceneObject owner, Annotations annotations) {
        owner.setDescriptions(annotations.descriptions);
        for (UserValueSchemas.UserValue value : annotations.values) {
            if (value != null) {
                owner.setUserValue(value.name(), value.value());
            }
        }
    }

    @Override
    public String className() {
        return "osg::DefaultUserDataContainer";
    }
}
