package dev.lucerna.gl;

import static java.util.Objects.requireNonNull;

import dev.lucerna.draw.Adaptation;
import dev.lucerna.draw.Mesh;
import dev.lucerna.state.CarriedUniforms;
import dev.lucerna.state.Material.ColorMode;
import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import dev.lucerna.state.ShaderException;
import dev.lucerna.state.State;
import dev.lucerna.state.Uniform;
import dev.lucerna.state.UniformType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The program objects for the shaders of a {@link Program}: as it is written, for instances, and for
 * instances that bring their looks.
 */
final class GlProgram {
    private static final System.Logger LOG = System.getLogger(GlProgram.class.getName());

    private static final int MOST_CARRIERS = 8;

    private final BuiltInUniforms builtIns;
    private final boolean core;
    private final int duties;
    private final Program program;
    private final LinkedProgram plain;
    private @Nullable LinkedProgram instanced;
    private final List<Carrier> carriers = new ArrayList<>();

    /** What serves for each set of duties, once that is known. A shader that may discard is slower, so it is apart. */
    private final @Nullable GlProgram[] byDuties = new GlProgram[LegacyGlsl.ALL_DUTIES + 1];

    private boolean instancingTried;
    private boolean readsMaterial;
    private Set<ColorMode> shownModes = Set.of();
    private Adaptation placing = Adaptation.placing(true);

    /** What has been linked for the carried uniforms of some names and types, if anything could be. */
    private record Carrier(
            List<String> names,
            List<UniformType> types,
            @Nullable LinkedProgram linked,
            Adaptation adaptation) {
        boolean isFor(CarriedUniforms carried) {
            boolean same = carried.size() == names.size();
            for (int i = 0; same && i < names.size(); i++) {
                same = carried.get(i).getType() == types.get(i)
                        && carried.get(i).getName().equals(names.get(i));
            }
            return same;
        }
    }

    GlProgram(Program original, BuiltInUniforms builtIns, boolean core) {
        this(original, builtIns, core, 0);
    }

    private GlProgram(Program original, BuiltInUniforms builtIns, boolean core, int duties) {
        if (core && !ShaderCompiler.hasVertexShader(original)) {
            throw new ShaderException(original + " has no vertex shader, which only the fixed pipeline can do without");
        }
        this.core = core;
        this.duties = duties;
        this.builtIns = builtIns;
        program = snapshotOf(original);
        int name = ShaderCompiler.link(original, this::source, original.getAttribBindings());
        plain = new LinkedProgram(name, program, builtIns);
    }

    /** Returns the objects that draw under a state. */
    GlProgram under(State state) {
        int wanted = core ? LegacyGlsl.dutiesUnder(state) : 0;
        if (wanted == 0) {
            return this;
        }
        GlProgram serving = byDuties[wanted];
        if (serving == null) {
            boolean same = program.getShaders().stream()
                    .allMatch(shader -> source(shader).equals(LegacyGlsl.forCore(shader, wanted)));
            serving = same ? this : new GlProgram(program, builtIns, true, wanted);
            byDuties[wanted] = serving;
        }
        return serving;
    }

    /**
     * Returns whether the program can draw instances, and if so gets it ready to.
     *
     * @param tracking what of the material takes on a geometry's overall colour, which a copy has in an array
     */
    boolean canInstance(ColorMode tracking) {
        if (!instancingTried) {
            instancingTried = true;
            instanced = InstancedGlsl.suits(program) && !plain.hasForeignUniforms()
                    ? linkForInstances(sourcesForInstances())
                    : null;
            readsMaterial = MaterialGlsl.isRead(program);
            shownModes = readsMaterial ? MaterialGlsl.modesShownBy(program) : Set.of();
            placing = Adaptation.placing(InstancedGlsl.readsLights(program));
        }
        return instanced != null && !shownModes.contains(tracking);
    }

    /** Returns how a program that can draw instances does so if they bring no looks. */
    Adaptation placing() {
        return placing;
    }

    /** Gets a program that can draw instances ready to take as much of their looks from them as it can. */
    Adaptation carry(CarriedUniforms carried) {
        Carrier known = carrierFor(carried);
        if (known == null && carriers.size() < MOST_CARRIERS) {
            known = linkCarrier(carried);
            carriers.add(known);
        }
        return known == null ? placing : known.adaptation();
    }

    /**
     * Returns one for instances only if it {@link #canInstance}. If a draw callback has renamed a uniform since the
     * stage began, there may be no carrier, and the state's values serve for all.
     */
    LinkedProgram linked(Mesh.Instancing instancing, State state) {
        Carrier carrier = instancing.lookRows() == 0 ? null : carrierFor(state.carried());
        if (carrier != null && carrier.linked() != null && carrier.adaptation().brought() == instancing) {
            return carrier.linked();
        }
        return requireNonNull(instancing == Mesh.Instancing.NONE ? plain : instanced);
    }

    void close() {
        plain.close();
        for (GlProgram other : byDuties) {
            if (other != null && other != this) {
                other.close();
            }
        }
        if (instanced != null) {
            instanced.close();
        }
        carriers.stream().map(Carrier::linked).filter(Objects::nonNull).forEach(LinkedProgram::close);
    }

    /** The original may be edited or collected while others still share its objects. */
    private static Program snapshotOf(Program original) {
        var copy = new Program();
        copy.setName(original.getName());
        original.getShaders().forEach(shader -> copy.addShader(new Shader(shader.getStage(), shader.getSource())));
        original.getAttribBindings().forEach(copy::addBindAttribLocation);
        original.getFragDataBindings().forEach(copy::addBindFragDataLocation);
        return copy;
    }

    /** The user's attributes stay where they were, and the linker finds room for the instance's. */
    private @Nullable LinkedProgram linkForInstances(Function<Shader, String> sources) {
        try {
            int name = ShaderCompiler.link(program, sources, plain.attributes());
            return new LinkedProgram(name, program, builtIns);
        } catch (ShaderException unsuited) {
            LOG.log(System.Logger.Level.DEBUG, program + " draws its objects one by one", unsuited);
            return null;
        }
    }

    private @Nullable Carrier carrierFor(CarriedUniforms carried) {
        for (int i = 0; i < carriers.size(); i++) {
            if (carriers.get(i).isFor(carried)) {
                return carriers.get(i);
            }
        }
        return null;
    }

    private Carrier linkCarrier(CarriedUniforms carried) {
        List<Uniform> uniforms =
                IntStream.range(0, carried.size()).mapToObj(carried::get).toList();
        List<String> names = uniforms.stream().map(Uniform::getName).toList();
        List<UniformType> types = uniforms.stream().map(Uniform::getType).toList();
        // A uniform of the wrong type has to be refused as usual.
        if (!carried.suit(program) || !uniforms.stream().allMatch(this::isOfDeclaredType)) {
            return new Carrier(names, types, null, placing);
        }
        LinkedProgram linked = readsMaterial && MaterialGlsl.suits(program) ? linkCarrying(true, names) : null;
        var brought = Mesh.Instancing.underProgram(linked != null, names.size());
        if (linked == null && !names.isEmpty()) {
            linked = linkCarrying(false, names);
        }
        Adaptation adaptation = linked != null || names.isEmpty()
                ? new Adaptation(brought, true, readsMaterial, InstancedGlsl.readsColor(program), placing.readsLights())
                : placing;
        return new Carrier(names, types, linked, adaptation);
    }

    private @Nullable LinkedProgram linkCarrying(boolean material, List<String> uniforms) {
        var rows = new ArrayList<String>(material ? MaterialGlsl.ROWS : List.of());
        rows.addAll(uniforms);
        Function<Shader, String> sources = sourcesForInstances();
        var glsl = new CarryingGlsl(program, rows, material ? sources.andThen(MaterialGlsl::rewrite) : sources);
        LinkedProgram linked = CarryingGlsl.suits(program) ? linkForInstances(glsl::rewrite) : null;
        // A uniform that is still read was not understood.
        if (linked != null && rows.stream().map(linked::typeOf).anyMatch(Objects::nonNull)) {
            linked.close();
            return null;
        }
        return linked;
    }

    private boolean isOfDeclaredType(Uniform uniform) {
        UniformType declared = plain.typeOf(uniform.getName());
        return declared == null || declared == uniform.getType();
    }

    private String source(Shader shader) {
        return core ? LegacyGlsl.forCore(shader, duties) : shader.getSource();
    }

    private Function<Shader, String> sourcesForInstances() {
        return new PassingGlsl(program, this::source)::rewrite;
    }
}
