package dev.lucerna.bench.scenes;

import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import dev.lucerna.state.Uniform;
import java.util.List;
import org.joml.Vector3d;

/** Fields under GLSL programs. */
final class ShadedFields {
    private static final List<String> SWIZZLES = List.of("xyz", "yzx", "zxy", "zyx");

    private ShadedFields() {}

    static Group shaded(int count) {
        String fragment = "varying vec3 n; void main() { gl_FragColor = vec4(abs(n), 1.0); }";
        return underProgram(Fields.shared(count, 0), fragment);
    }

    /** Its fragments read the number of their primitive, as for picking, so it draws no instances. */
    static Group singles(int count) {
        String fragment = "#version 150\nin vec3 n; out vec4 c; void main() { c = vec4(abs(n), gl_PrimitiveID + 1); }";
        return underProgram(Fields.distinct(count), fragment);
    }

    /** Each placement gives the program a colour of its own. */
    static Group tinted(int count) {
        var parts = new Parts();
        Group root = Fields.shared(count, 0);
        for (MatrixTransform placement : Edit.placementsOf(root)) {
            var tint = new Vector3d(parts.between(0.3, 1), parts.between(0.3, 1), parts.between(0.3, 1));
            placement.getOrCreateStateSet().addUniform(new Uniform("tint", tint));
        }
        root.findAll(Geode.class).forEach(geode -> geode.setStateSet(null));
        return underProgram(
                root, "varying vec3 n; uniform vec3 tint; void main() { gl_FragColor = vec4(tint * abs(n.z), 1.0); }");
    }

    /** As when a few models are each loaded many times: each placement has its own copy of one of four programs. */
    static Group copies(int count) {
        var parts = new Parts();
        Group root = Fields.shared(count, 0);
        for (MatrixTransform placement : Edit.placementsOf(root)) {
            String color = "abs(n." + parts.oneOf(SWIZZLES) + ")";
            underProgram(placement, "varying vec3 n; void main() { gl_FragColor = vec4(" + color + ", 1.0); }");
        }
        return root;
    }

    private static Group underProgram(Group group, String fragment) {
        String vertex = "varying vec3 n; void main() { n = gl_NormalMatrix * gl_Normal; gl_Position = ftransform(); }";
        group.getOrCreateStateSet()
                .setAttribute(new Program(
                        new Shader(Shader.Stage.VERTEX, vertex), new Shader(Shader.Stage.FRAGMENT, fragment)));
        return group;
    }
}
