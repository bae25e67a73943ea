package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Internal;
import dev.lucerna.internal.Require;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The user's own shaders, in place of the built-in lighting and texturing. One with no shaders brings those back. */
public final class Program extends StateAttribute {
    private final Map<String, Integer> attribLocations = new LinkedHashMap<>();
    private final Map<String, Integer> fragDataLocations = new LinkedHashMap<>();
    private List<Shader> shaders;

    /** Own edits, and the revisions that removed shaders took with them, so that the total never falls. */
    private long edits;

    private @Nullable VaryingUniforms varying;
    private @Nullable Reading reading;

    private record Reading(long revision, ProgramText text) {}

    /** Shares the shaders, which other programs may use too. */
    public Program(Shader... shaders) {
        this.shaders =
                Stream.of(shaders).map(Objects::requireNonNull).distinct().toList();
    }

    /** Returns a snapshot of the shaders. */
    public List<Shader> getShaders() {
        return shaders;
    }

    /** Adds a shader, unless the program has it already. */
    public void addShader(Shader shader) {
        if (!shaders.contains(requireNonNull(shader, "shader"))) {
            shaders = Stream.concat(shaders.stream(), Stream.of(shader)).toList();
            edits++;
        }
    }

    public void removeShader(Shader shader) {
        if (shaders.contains(shader)) {
            shaders = shaders.stream().filter(other -> other != shader).toList();
            edits += shader.revision() + 1;
        }
    }

    /** Returns the locations of vertex attributes by their names in the shaders. */
    public Map<String, Integer> getAttribBindings() {
        return Collections.unmodifiableMap(attribLocations);
    }

    /** Feeds the shaders' attribute of a name from the geometry's vertex attribute array at {@code location}. */
    public void addBindAttribLocation(String name, int location) {
        bind(attribLocations, name, location);
    }

    public void removeBindAttribLocation(String name) {
        attribLocations.remove(name);
        edits++;
    }

    /** Returns the colour buffers of the fragment shader's outputs by their names. */
    public Map<String, Integer> getFragDataBindings() {
        return Collections.unmodifiableMap(fragDataLocations);
    }

    public void addBindFragDataLocation(String name, int location) {
        bind(fragDataLocations, name, location);
    }

    public void removeBindFragDataLocation(String name) {
        fragDataLocations.remove(name);
        edits++;
    }

    /** Returns a number that rises whenever the program must be linked again, also for a change inside a shader. */
    public long revision() {
        long revision = edits;
        for (int i = 0; i < shaders.size(); i++) {
            revision += shaders.get(i).revision();
        }
        return revision;
    }

    @Internal
    public ProgramText text() {
        Reading known = reading;
        if (known == null || known.revision != revision()) {
            known = new Reading(revision(), ProgramText.of(this));
            reading = known;
        }
        return known.text;
    }

    @Override
    public Type getType() {
        return Type.PROGRAM;
    }

    @Override
    boolean isLike(StateAttribute other) {
        ProgramText own = text();
        return other instanceof Program that && (own.mayHaveBlock() ? that == this : own.equals(that.text()));
    }

    @Override
    protected Program duplicate(Copier copier) {
        var copy = new Program(shaders.stream().map(copier::part).toArray(Shader[]::new));
        copy.attribLocations.putAll(attribLocations);
        copy.fragDataLocations.putAll(fragDataLocations);
        return copy;
    }

    /** Returns whether each instance may have a value of its own for one of its integers or matrices. */
    boolean letsVary(Uniform uniform) {
        return varying().types().get(uniform.getName()) == uniform.getType();
    }

    /** Returns whether an instance may bring uniforms in the place of a material. */
    boolean sparesMaterial() {
        return varying().sparesMaterial();
    }

    private VaryingUniforms varying() {
        if (varying == null || varying.revision() != revision()) {
            varying = VaryingUniforms.of(this);
        }
        return varying;
    }

    private void bind(Map<String, Integer> locations, String name, int location) {
        Require.notNegative(location, "location of '" + name + "'", this);
        locations.put(requireNonNull(name, "name"), location);
        edits++;
    }
}
