package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.state.Comparison;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Face;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.Point;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.Program;
import dev.lucerna.state.ProgramText;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.Texture2D;
import dev.lucerna.state.TextureMode;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What a state demands of the way that geometry reaches the driver. */
public final class StateNeeds {
    private static final long MODES_OF_OPACITY = Mode.DEPTH_TEST.bit() | Mode.BLEND.bit() | Mode.STENCIL_TEST.bit();
    private static final long OFFSETS = Mode.POLYGON_OFFSET_FILL.bit() | Mode.POLYGON_OFFSET_LINE.bit();

    /** How many pixels a driver may round a corner by. */
    private static final double SNAPPING = 1.0 / 8;

    /** How many pixels rounding and smoothing may add to each side of a line or a point. */
    private static final double FRINGE = 1;

    private StateNeeds() {}

    /** Returns whether a state draws with a program of the user's. */
    public static boolean usersProgram(State state) {
        return programText(state) != null;
    }

    /** Returns the text of that program, if there is one. */
    public static @Nullable ProgramText programText(State state) {
        Program program = (Program) state.getAttribute(StateAttribute.Type.PROGRAM);
        return program == null || program.getShaders().isEmpty() ? null : program.text();
    }

    /** Returns whether a user's program may draw outside the geometries' boxes, or at depths of its own. */
    public static boolean leavesBoxes(State state) {
        ProgramText text = programText(state);
        return text != null
                && (!text.keepsPlace()
                        || state.getUniform("osg_ModelViewProjectionMatrix") != null
                        || state.getUniform("osg_ModelViewMatrix") != null
                        || state.getUniform("osg_ProjectionMatrix") != null);
    }

    /** Returns whether a state cannot tell a baked copy from its geometry. */
    public static boolean allowsBaking(State state) {
        ProgramText text = programText(state);
        return (text == null || text.isBlindToPlace()) && !readsOverallColor(state) && !ownCoordinates(state);
    }

    /** Returns whether a program may read a material that takes on an overall colour, but not those of an array. */
    public static boolean readsOverallColor(State state) {
        return programReadsMaterial(state) && material(state).getColorMode() != Material.ColorMode.OFF;
    }

    public static boolean programReadsMaterial(State state) {
        ProgramText text = programText(state);
        return text != null && text.mayReadMaterial();
    }

    /** Returns whether any unit has an eye-linear {@link TexGen}, which makes it matter what is drawn first. */
    public static boolean hasEyePlanes(State state) {
        for (int unit = state.textureUnitCount() - 1; unit >= 0; unit--) {
            if (hasEyePlanes(state, unit)) {
                return true;
            }
        }
        return false;
    }

    public static boolean hasEyePlanes(State state, int unit) {
        return mapping(state, unit) == TexGen.Mapping.EYE_LINEAR;
    }

    /** Returns whether something reads a geometry's own coordinates, which baking replaces. */
    private static boolean ownCoordinates(State state) {
        return generatesFromObject(state) || readsThirdOfSphereMap(state);
    }

    /** Returns whether edges or corners are drawn, so that quads and polygons must not be cut into triangles. */
    public static boolean wholePolygons(State state) {
        return corners(state) || drawsPolygonsAs(state, PolygonMode.Style.LINE);
    }

    /**
     * Returns whether polygons are drawn as their corners, which a vertex shader would keep from shrinking with
     * distance.
     */
    public static boolean corners(State state) {
        return drawsPolygonsAs(state, PolygonMode.Style.POINT);
    }

    /** Returns whether both fronts and backs are drawn, and in different polygon modes. */
    public static boolean unlikeFaces(State state) {
        return state.getAttribute(StateAttribute.Type.POLYGON_MODE) instanceof PolygonMode mode
                && mode.getMode(Face.FRONT) != mode.getMode(Face.BACK)
                && !state.isOn(Mode.CULL_FACE);
    }

    /** Returns whether a material's back counts. */
    public static boolean backMaterial(State state) {
        return state.getAttribute(StateAttribute.Type.LIGHT_MODEL) instanceof LightModel model && model.isTwoSided();
    }

    /** Returns whether the depth test is one for a second pass over a surface, which has to meet the first's depths. */
    public static boolean isSecondPass(State state) {
        return state.getAttribute(StateAttribute.Type.DEPTH) instanceof Depth depth
                && depth.getFunction() != Comparison.LESS
                && depth.getFunction() != Comparison.ALWAYS
                && depth.getFunction() != Comparison.NEVER;
    }

    /** Returns whether it {@link #isOpaque is opaque}, and each fragment has the depth of its primitive. */
    public static boolean isSolid(State state) {
        return (state.enabledModes() & OFFSETS) == 0 && isOpaque(state);
    }

    /** Returns whether each fragment replaces what is farther and nothing else. */
    static boolean isOpaque(State state) {
        return (state.enabledModes() & MODES_OF_OPACITY) == Mode.DEPTH_TEST.bit()
                && state.getAttribute(StateAttribute.Type.COLOR_MASK) == null
                && (!(state.getAttribute(StateAttribute.Type.DEPTH) instanceof Depth depth)
                        || ((depth.getFunction() == Comparison.LESS || depth.getFunction() == Comparison.LEQUAL)
                                && depth.isWriteMask()
                                && depth.getNear() == 0
                                && depth.getFar() == 1));
    }

    /** Returns whether lighting takes all colours from the material, so that those of vertices go unread. */
    public static boolean ignoresVertexColor(State state) {
        return state.isOn(Mode.LIGHTING)
                && material(state).getColorMode() == Material.ColorMode.OFF
                && !usersProgram(state);
    }

    /** Returns a resolved state's material. The global state gives each one. */
    public static Material material(State state) {
        return (Material) requireNonNull(state.getAttribute(StateAttribute.Type.MATERIAL));
    }

    /** Returns how many pixels beyond their vertices primitives with some corners may reach. */
    public static double margin(State state, int corners) {
        if (corners == 3 && !wholePolygons(state)) {
            return SNAPPING;
        }
        double width = corners == 1 ? largestPoint(state) : lineWidth(state);
        return FRINGE + (corners == 3 && corners(state) ? Math.max(width, largestPoint(state)) : width) / 2;
    }

    /** Returns the width of a state's lines, in pixels. */
    public static double lineWidth(State state) {
        return state.getAttribute(StateAttribute.Type.LINE_WIDTH) instanceof LineWidth line ? line.getWidth() : 1;
    }

    private static double largestPoint(State state) {
        if (!(state.getAttribute(StateAttribute.Type.POINT) instanceof Point point)) {
            return 1;
        }
        Vector3dc attenuation = point.getDistanceAttenuation();
        boolean neverGrows = attenuation.x() >= 1 && attenuation.y() >= 0 && attenuation.z() >= 0;
        double size = neverGrows ? point.getSize() : point.getMaxSize();
        return Math.max(size, Math.max(point.getMinSize(), point.getFadeThresholdSize()));
    }

    private static boolean drawsPolygonsAs(State state, PolygonMode.Style style) {
        return state.getAttribute(StateAttribute.Type.POLYGON_MODE) instanceof PolygonMode mode
                && (mode.getMode(Face.FRONT) == style || mode.getMode(Face.BACK) == style);
    }

    private static boolean generatesFromObject(State state) {
        for (int unit = state.textureUnitCount() - 1; unit >= 0; unit--) {
            if (mapping(state, unit) == TexGen.Mapping.OBJECT_LINEAR && generatesCoordinates(state, unit)) {
                return true;
            }
        }
        return false;
    }

    /** A sphere map has no formula for r, which is then object-linear. A plain 2D look-up does not read it. */
    private static boolean readsThirdOfSphereMap(State state) {
        for (int unit = state.textureUnitCount() - 1; unit >= 0; unit--) {
            boolean plain = state.getTextureAttribute(unit, StateAttribute.Type.TEX_MAT) == null
                    && state.getTextureAttribute(unit, StateAttribute.Type.TEXTURE) instanceof Texture2D flat
                    && !flat.isShadowComparison();
            if ((!plain || usersProgram(state)) && mapping(state, unit) == TexGen.Mapping.SPHERE_MAP) {
                return true;
            }
        }
        return false;
    }

    private static TexGen.Mapping mapping(State state, int unit) {
        return state.getTextureAttribute(unit, StateAttribute.Type.TEX_GEN) instanceof TexGen own
                ? own.getMode()
                : TexGen.Mapping.OBJECT_LINEAR;
    }

    private static boolean generatesCoordinates(State state, int unit) {
        return state.isOn(unit, TextureMode.TEXTURE_GEN_S)
                || state.isOn(unit, TextureMode.TEXTURE_GEN_T)
                || state.isOn(unit, TextureMode.TEXTURE_GEN_R)
                || state.isOn(unit, TextureMode.TEXTURE_GEN_Q);
    }
}
