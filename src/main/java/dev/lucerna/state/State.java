package dev.lucerna.state;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Hashes;
import dev.lucerna.internal.Internal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable choice of modes, attributes and uniforms: what one {@link StateSet} says at one moment, or what a
 * path of them comes to. It refers to the attributes themselves, so changing their values resolves nothing again.
 */
public final class State {
    /** How many texture units there are. */
    public static final int TEXTURE_UNITS = 8;

    /** The state that sets nothing. */
    public static final State EMPTY =
            new State(Slots.EMPTY, Slots.EMPTY, AttributeTable.EMPTY, AttributeTable.EMPTY, List.of());

    private static final int SLOTS_PER_UNIT = Long.SIZE / TEXTURE_UNITS;
    private static final long SKIN_SLOTS =
            1L << slot(0, StateAttribute.Type.TEXTURE) | 1L << slot(0, StateAttribute.Type.TEX_MAT);

    private final Slots modes;
    private final Slots textureModes;
    private final AttributeTable attributes;
    private final AttributeTable textureAttributes;
    private final List<UniformEntry> uniforms;

    /** How many of the last uniforms come from the innermost state set that has any, if this is a path's state. */
    private int innermostUniforms;

    private @Nullable CarriedUniforms carried;

    /** A uniform and how it is inherited. */
    public record UniformEntry(Uniform uniform, StateValue value) {}

    private State(
            Slots modes,
            Slots textureModes,
            AttributeTable attributes,
            AttributeTable textureAttributes,
            List<UniformEntry> uniforms) {
        this.modes = modes;
        this.textureModes = textureModes;
        this.attributes = attributes;
        this.textureAttributes = textureAttributes;
        this.uniforms = uniforms;
    }

    /** Returns the state below {@code child}: the child wins, unless this overrides and the child is not protected. */
    public State inheritedBy(State child) {
        if (child == EMPTY) {
            return this;
        }
        List<UniformEntry> merged = uniforms;
        int taken = 0;
        for (UniformEntry entry : child.uniforms) {
            UniformEntry above = getUniform(entry.uniform().getName());
            if (above == null
                    || !above.value().has(StateValue.OVERRIDE)
                    || entry.value().has(StateValue.PROTECTED)) {
                merged = replacing(merged, entry);
                taken++;
            }
        }
        var below = new State(
                modes.inheritedBy(child.modes),
                textureModes.inheritedBy(child.textureModes),
                attributes.inheritedBy(child.attributes),
                textureAttributes.inheritedBy(child.textureAttributes),
                merged);
        below.innermostUniforms = taken == 0 ? innermostUniforms : taken;
        return below;
    }

    public StateValue getMode(Mode mode) {
        return modes.get(mode.ordinal());
    }

    public boolean isOn(Mode mode) {
        return (modes.on() & mode.bit()) != 0;
    }

    /** Returns the {@link Mode#bit() bits} of the modes that are on. */
    public long enabledModes() {
        return modes.on();
    }

    public StateValue getTextureMode(int unit, TextureMode mode) {
        return textureModes.get(slot(unit, mode));
    }

    public boolean isOn(int unit, TextureMode mode) {
        return (textureModes.on() >>> slot(unit, mode) & 1) != 0;
    }

    public @Nullable StateAttribute getAttribute(StateAttribute.Type type) {
        return attributes.get(type.ordinal());
    }

    public StateValue getAttributeValue(StateAttribute.Type type) {
        return attributes.slots.get(type.ordinal());
    }

    /** Returns a word with bit {@code type.ordinal()} set for each attribute outside the texture units. */
    public long attributeTypes() {
        return attributes.slots.defined();
    }

    public @Nullable StateAttribute getTextureAttribute(int unit, StateAttribute.Type type) {
        return type.isPerUnit() ? textureAttributes.get(slot(unit, type)) : null;
    }

    public StateValue getTextureAttributeValue(int unit, StateAttribute.Type type) {
        return type.isPerUnit() ? textureAttributes.slots.get(slot(unit, type)) : StateValue.INHERIT;
    }

    /** Returns whether a unit's attribute of a type is another than in {@code other}, or that is null. */
    public boolean differsIn(@Nullable State other, int unit, StateAttribute.Type type) {
        return other == null || other.getTextureAttribute(unit, type) != getTextureAttribute(unit, type);
    }

    /**
     * Returns whether two states draw alike but for their materials and the values of their {@link #carried} uniforms.
     * It may miss that they do.
     */
    @Internal
    public boolean equalsApartFromLook(State other) {
        return isLike(other, 0);
    }

    /** Does the same, and if asked to also overlooks {@link Skins} that one call could bring. */
    @Internal
    public boolean equalsApartFromLook(State other, boolean skins) {
        return isLike(other, skins && Skins.goTogether(this, other) ? SKIN_SLOTS : 0);
    }

    /** Returns a number that is the same for states that are {@link #equalsApartFromLook equal in that way}. */
    @Internal
    public int hashApartFromLook(boolean skins) {
        int hash = Long.hashCode(Hashes.mix(0, modes.on()));
        hash += getAttribute(StateAttribute.Type.PROGRAM) instanceof Program program
                ? program.text().hashCode()
                : 0;
        for (int unit = textureUnitCount() - 1; unit >= 0; unit--) {
            Texture texture = (Texture) getTextureAttribute(unit, StateAttribute.Type.TEXTURE);
            int shape = skins && unit == 0 && Skins.has(this) && texture instanceof Texture2D flat ? flat.shape() : 0;
            hash = 31 * hash + (shape != 0 || texture == null ? shape : System.identityHashCode(texture.origin()));
        }
        return hash;
    }

    /** Returns one more than the highest texture unit that has a mode or an attribute. */
    public int textureUnitCount() {
        long used = textureModes.defined() | textureAttributes.slots.defined();
        return (Long.SIZE - Long.numberOfLeadingZeros(used) + SLOTS_PER_UNIT - 1) / SLOTS_PER_UNIT;
    }

    public List<UniformEntry> getUniforms() {
        return uniforms;
    }

    @Internal
    public CarriedUniforms carried() {
        if (carried == null) {
            carried = uniforms.isEmpty()
                    ? CarriedUniforms.NONE
                    : new CarriedUniforms(
                            uniforms, innermostUniforms, (Program) getAttribute(StateAttribute.Type.PROGRAM));
        }
        return carried;
    }

    public @Nullable UniformEntry getUniform(String name) {
        for (int i = 0; i < uniforms.size(); i++) {
            if (uniforms.get(i).uniform().getName().equals(name)) {
                return uniforms.get(i);
            }
        }
        return null;
    }

    void listDifferences(State other, boolean apartFromSkins, List<StateAttribute> dest) {
        attributes.listDifferences(other.attributes, 0, dest);
        textureAttributes.listDifferences(other.textureAttributes, apartFromSkins ? SKIN_SLOTS : 0, dest);
    }

    State withMode(Mode mode, StateValue value) {
        return new State(modes.with(mode.ordinal(), value), textureModes, attributes, textureAttributes, uniforms);
    }

    State withTextureMode(int unit, TextureMode mode, StateValue value) {
        return new State(modes, textureModes.with(slot(unit, mode), value), attributes, textureAttributes, uniforms);
    }

    State withAttribute(StateAttribute attribute, StateValue value) {
        AttributeTable changed = attributes.with(attribute.getType().ordinal(), attribute, value);
        return new State(modes, textureModes, changed, textureAttributes, uniforms);
    }

    State withTextureAttribute(int unit, StateAttribute attribute, StateValue value) {
        AttributeTable changed = textureAttributes.with(slot(unit, attribute.getType()), attribute, value);
        return new State(modes, textureModes, attributes, changed, uniforms);
    }

    State withUniform(Uniform uniform, StateValue value) {
        var entry = new UniformEntry(uniform, value);
        UniformEntry old = getUniform(uniform.getName());
        // Keeping its place keeps the set like those that it was like.
        List<UniformEntry> changed = old == null || value.has(StateValue.INHERIT)
                ? replacing(uniforms, entry)
                : uniforms.stream().map(each -> each.equals(old) ? entry : each).toList();
        return new State(modes, textureModes, attributes, textureAttributes, changed);
    }

    State withPartsFrom(Copier copier) {
        List<UniformEntry> entries = uniforms.stream()
                .map(entry -> new UniformEntry(copier.part(entry.uniform()), entry.value()))
                .toList();
        return new State(
                modes,
                textureModes,
                attributes.withPartsFrom(copier),
                textureAttributes.withPartsFrom(copier),
                entries);
    }

    private boolean isLike(State other, long overlookedTextureSlots) {
        return modes.on() == other.modes.on()
                && textureModes.on() == other.textureModes.on()
                && hasUniformsLike(other)
                && textureAttributes.isLike(other.textureAttributes, overlookedTextureSlots)
                && attributes.isLike(other.attributes, 0);
    }

    private boolean hasUniformsLike(State other) {
        boolean alike = uniforms.size() == other.uniforms.size()
                && (uniforms.isEmpty() || carried().standWhere(other.carried()));
        // The innermost are the likeliest to differ.
        for (int i = uniforms.size() - 1; alike && uniforms != other.uniforms && i >= 0; i--) {
            Uniform own = uniforms.get(i).uniform();
            Uniform others = other.uniforms.get(i).uniform();
            alike = own == others || own.isLike(others, !carried().contains(own));
        }
        return alike;
    }

    private static List<UniformEntry> replacing(List<UniformEntry> entries, UniformEntry entry) {
        var result = new ArrayList<>(entries);
        result.removeIf(old -> old.uniform().getName().equals(entry.uniform().getName()));
        if (!entry.value().has(StateValue.INHERIT)) {
            result.add(entry);
        }
        return List.copyOf(result);
    }

    private static int slot(int unit, Enum<?> member) {
        if (unit < 0 || unit >= TEXTURE_UNITS) {
            throw new IllegalArgumentException(
                    "Texture unit " + unit + " is out of range: there are units 0 to " + (TEXTURE_UNITS - 1));
        }
        return unit * SLOTS_PER_UNIT + member.ordinal();
    }
}
