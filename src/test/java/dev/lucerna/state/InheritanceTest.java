package dev.lucerna.state;

import static dev.lucerna.state.StateValue.INHERIT;
import static dev.lucerna.state.StateValue.OFF;
import static dev.lucerna.state.StateValue.ON;
import static dev.lucerna.state.StateValue.OVERRIDE;
import static dev.lucerna.state.StateValue.PROTECTED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InheritanceTest {
    @Test
    void theChildWinsUnlessOverridden() {
        assertFalse(lit(ON, OFF));
        assertTrue(lit(ON, INHERIT));
        assertTrue(lit(ON.with(OVERRIDE), OFF));
    }

    @Test
    void theUpperOfTwoOverridesWins() {
        assertTrue(lit(ON.with(OVERRIDE), OFF.with(OVERRIDE)));
    }

    @Test
    void protectionEndsAnOverrideForTheNodesBelow() {
        assertFalse(lit(ON.with(OVERRIDE), OFF.with(PROTECTED)));
        assertFalse(lit(ON.with(OVERRIDE), ON.with(PROTECTED), OFF));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void everyKindOfEntryFollowsTheOneRule(long seed) {
        var random = new Random(seed);
        for (int path = 0; path < 100; path++) {
            int unit = random.nextInt(State.TEXTURE_UNITS);
            State state = State.EMPTY;
            StateSet winner = new StateSet();
            StateValue winning = INHERIT;
            for (int depth = 0; depth < 6; depth++) {
                var value = new StateValue(random.nextInt(12));
                StateSet set = settingEverything(unit, value, random);
                if (!value.has(INHERIT) && (!winning.has(OVERRIDE) || value.has(PROTECTED))) {
                    winner = set;
                    winning = value;
                }
                state = state.inheritedBy(set.getState());
                assertEquals(winning, state.getMode(Mode.FOG));
                assertEquals(winning, state.getTextureMode(unit, TextureMode.TEXTURE_2D));
                assertSame(winner.getAttribute(StateAttribute.Type.FOG), state.getAttribute(StateAttribute.Type.FOG));
                assertSame(
                        winner.getTextureAttribute(unit, StateAttribute.Type.TEXTURE),
                        state.getTextureAttribute(unit, StateAttribute.Type.TEXTURE));
                assertEquals(winner.getState().getUniforms(), state.getUniforms());
            }
        }
    }

    @Test
    void removingAnAttributeRemovesItsModes() {
        var set = new StateSet();
        set.setAttributeAndModes(new PolygonOffset(1, 1));
        set.setTextureAttributeAndModes(2, new TexGen());
        assertEquals(3, Long.bitCount(set.getState().enabledModes()));
        assertEquals(3, set.getState().textureUnitCount());
        set.removeAttribute(StateAttribute.Type.POLYGON_OFFSET);
        set.removeTextureAttribute(2, StateAttribute.Type.TEX_GEN);
        assertEquals(0, set.getState().enabledModes());
        assertEquals(0, set.getState().textureUnitCount());
    }

    @Test
    void aRemovedUniformIsInheritedAgain() {
        var outer = new StateSet();
        var inner = new StateSet();
        outer.addUniform(new Uniform("gain", 1.0));
        inner.addUniform(new Uniform("gain", 2.0));
        inner.removeUniform("gain");
        State resolved = outer.getState().inheritedBy(inner.getState());
        assertEquals(1, resolved.getUniform("gain").uniform().getFloat(0));
    }

    @Test
    void anAttributeInTheWrongPlaceIsRefused() {
        var set = new StateSet();
        assertThrows(IllegalArgumentException.class, () -> set.setAttribute(new Texture2D()));
        assertThrows(IllegalArgumentException.class, () -> set.setTextureAttribute(0, new Fog()));
        assertThrows(IllegalArgumentException.class, () -> set.setTextureAttribute(State.TEXTURE_UNITS, new TexEnv()));
    }

    /** The bystanders shift where the entries under test are packed. */
    private static StateSet settingEverything(int unit, StateValue value, Random random) {
        var set = new StateSet();
        set.setAttributeAndModes(new Fog(), value);
        set.setTextureAttributeAndModes(unit, new Texture2D(), value);
        set.addUniform(new Uniform("time", 1.0), value);
        set.setAttributeAndModes(
                random.nextBoolean() ? new CullFace() : new Program(), new StateValue(random.nextInt(9)));
        set.setTextureAttributeAndModes(random.nextInt(State.TEXTURE_UNITS), new TexGen());
        return set;
    }

    private static boolean lit(StateValue... path) {
        State state = State.EMPTY;
        for (StateValue value : path) {
            var set = new StateSet();
            set.setMode(Mode.LIGHTING, value);
            state = state.inheritedBy(set.getState());
        }
        return state.isOn(Mode.LIGHTING);
    }
}
