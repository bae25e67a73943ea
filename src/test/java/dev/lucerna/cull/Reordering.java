package dev.lucerna.cull;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.state.Depth;
import dev.lucerna.state.Face;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Judges whether a cull has left OSG's order only where that cannot show. */
final class Reordering {
    private Reordering() {}

    static void assertEquivalent(Culled culled, Culled expected) {
        var waiting = new LinkedList<>(expected.draws());
        for (Culled.Draw draw : culled.draws()) {
            Iterator<Culled.Draw> earlier = waiting.iterator();
            Culled.Draw wanted = earlier.next();
            while (wanted.drawable() != draw.drawable() || !wanted.modelView().equals(draw.modelView(), 1e-9)) {
                assertTrue(StateNeeds.isSolid(wanted.state()) && StateNeeds.isSolid(draw.state()), "solid");
                assertTrue(lieApart(wanted, draw), "apart");
                wanted = earlier.next();
            }
            earlier.remove();
            assertEquals(describe(wanted), describe(draw));
        }
        assertEquals(List.of(), waiting);
    }

    /** All are squares with sides of 0.25, in planes that are a unit apart. */
    private static boolean lieApart(Culled.Draw a, Culled.Draw b) {
        Vector3d offset =
                a.modelView().invertAffine(new Matrix4d()).mul(b.modelView()).getTranslation(new Vector3d());
        return Math.abs(offset.get(offset.maxComponent())) > 0.26;
    }

    private static List<?> describe(Culled.Draw draw) {
        State state = draw.state();
        return Arrays.asList(
                state.enabledModes(),
                state.getTextureAttribute(0, StateAttribute.Type.TEXTURE),
                state.getAttribute(StateAttribute.Type.DEPTH) instanceof Depth depth ? depth.getFunction() : null,
                draw.material().getColorMode(),
                draw.material().getDiffuse(Face.FRONT));
    }
}
