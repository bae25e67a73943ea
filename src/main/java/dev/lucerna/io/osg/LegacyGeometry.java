package dev.lucerna.io.osg;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.VertexAttribute;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers one geometry's arrays, bindings and primitive sets, which may come in any order. */
final class LegacyGeometry {
    private final Geometry geometry = new Geometry();
    private final List<List<PrimitiveSet>> sets = new ArrayList<>();
    private final Map<VertexAttribute, Role> roles = new LinkedHashMap<>();

    private static final class Role {
        @Nullable
        StoredArray array;

        @Nullable
        VertexArray indices;

        ArrayBinding binding = ArrayBinding.OFF;
        boolean fractions;
    }

    Geometry read(LegacyBlock in) throws IOException {
        in.fill(this, LegacyGeometry::field);
        var uses = new ArrayList<GeometryAssembler.Use>();
        roles.forEach((attribute, role) -> {
            if (role.array != null) {
                VertexArray values = role.array.valuesFor(attribute, role.fractions);
                uses.add(new GeometryAssembler.Use(attribute, values, role.binding, role.indices));
            }
        });
        in.document.assembler.assemble(geometry, sets, uses);
        geometry.setName(in.name());
        return geometry;
    }

    private void field(String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "Primitives", "PrimitiveSets" -> readSets(in);
            case "VertexArray", "VertexIndices" -> readPart(field, in, () -> VertexAttribute.POSITION);
            case "NormalArray", "NormalIndices", "NormalBinding" -> readPart(field, in, () -> VertexAttribute.NORMAL);
            case "ColorArray", "ColorIndices", "ColorBinding" -> readPart(field, in, () -> VertexAttribute.COLOR);
            case "TexCoordArray", "TexCoordIndices" -> {
                int unit = in.integer();
                readPart(field, in, () -> VertexAttribute.texCoord(unit));
            }
            case "VertexAttribArray", "VertexAttribIndices", "VertexAttribBinding", "VertexAttribNormalize" -> {
                int location = in.integer();
                readPart(field, in, () -> VertexAttribute.generic(location));
            }
            case "SecondaryColorBinding", "FogCoordBinding" -> in.text();
            case "SecondaryColorArray", "SecondaryColorIndices", "FogCoordArray", "FogCoordIndices" -> {
                in.report(field, "it is not supported, and was left out");
                in.array();
            }
            default -> LegacyNodes.nodeField(geometry, field, in);
        }
    }

    /** The attribute is asked for after the values are taken, because its number may be refused. */
    private void readPart(String field, LegacyBlock in, Supplier<VertexAttribute> attribute) throws IOException {
        if (field.endsWith("Binding")) {
            ArrayBinding binding = in.choice(ArrayBinding.class);
            role(attribute).binding = binding;
        } else if (field.endsWith("Normalize")) {
            boolean fractions = in.flag();
            role(attribute).fractions = fractions;
        } else {
            StoredArray array = in.array();
            if (field.endsWith("Indices")) {
                role(attribute).indices = array.array;
            } else {
                role(attribute).array = array;
            }
        }
    }

    private Role role(Supplier<VertexAttribute> attribute) {
        return roles.computeIfAbsent(attribute.get(), absent -> new Role());
    }

    private void readSets(LegacyBlock in) throws IOException {
        in.openList();
        while (!in.tokens.accept("}")) {
            try {
                sets.add(readSet(in));
            } catch (IllegalArgumentException refusal) {
                throw in.tokens.error(String.valueOf(refusal.getMessage()));
            }
        }
    }

    private static List<PrimitiveSet> readSet(LegacyBlock in) throws IOException {
        String kind = in.tokens.peek();
        boolean indexed = List.of("DrawElementsUByte", "DrawElementsUShort", "DrawElementsUInt")
                .contains(kind);
        if (!indexed && !kind.equals("DrawArrays") && !kind.equals("DrawArrayLengths")) {
            throw in.tokens.unexpected("a primitive set such as DrawArrays");
        }
        in.tokens.next();
        // OSG spells this one wrongly when it writes.
        PrimitiveMode mode = in.tokens.accept("TRIANGLE_STRIP_ADJECENCY")
                ? PrimitiveMode.TRIANGLE_STRIP_ADJACENCY
                : in.choice(PrimitiveMode.class);
        int first = indexed ? 0 : in.integer();
        int count = in.integer();
        if (in.atNumber() && in.integer() > 1) {
            in.report("NumInstances", "only one instance is drawn");
        }
        if (indexed) {
            return List.of(PrimitiveSet.drawElements(mode, in.integers(count)));
        }
        var runs = new ArrayList<PrimitiveSet>();
        for (int length : kind.equals("DrawArrays") ? new int[] {count} : in.integers(count)) {
            runs.add(PrimitiveSet.drawArrays(mode, first, length));
            first += length;
        }
        return runs;
    }
}
