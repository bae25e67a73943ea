package dev.lucerna.io.model;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** How a mesh looks: a material in display colours, its textures, and how it treats alpha and back faces. */
@SuppressWarnings("serial") // See Model.
final class Surface implements Serializable {
    /** The viewer's, which a light model would otherwise replace with OpenGL's. */
    static final Vector4dc USUAL_GLOBAL_AMBIENT = new Vector4d(0.1f, 0.1f, 0.1f, 1);

    String name;

    /** Whether the colours below count. If not, the mesh takes the material that it inherits. */
    boolean hasMaterial;

    final Vector4d ambient = new Vector4d(0.2, 0.2, 0.2, 1);
    final Vector4d diffuse = new Vector4d(0.8, 0.8, 0.8, 1);
    final Vector4d specular = new Vector4d(0, 0, 0, 1);
    final Vector4d emission = new Vector4d(0, 0, 0, 1);
    double shininess;

    boolean lit = true;
    boolean cullsBack;
    boolean lightsBack;
    boolean localViewer;
    final Vector4d globalAmbient = new Vector4d(USUAL_GLOBAL_AMBIENT);

    /** A bit for each numbered light that does not reach the surface. */
    int lightsOff;

    Alpha alpha = Alpha.AS_FOUND;
    double alphaCutoff = 0.5;

    /** By texture unit. */
    final List<Layer> layers = new ArrayList<>();

    /** What alpha does. */
    enum Alpha {
        IGNORED,
        CUTS_OUT,
        BLENDS,
        /** The format does not say: it blends if any colour or pixel is not opaque. */
        AS_FOUND
    }

    Surface(String name) {
        this.name = name;
    }

    /** Returns whether this is the grey of a mesh that has no state. */
    boolean isPlain() {
        return layers.isEmpty() && diffuse.equals(new Vector4d(0.8, 0.8, 0.8, 1), 1e-6);
    }
}
