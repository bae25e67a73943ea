package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import java.util.List;

/** Which side of polygons is left out while {@link Mode#CULL_FACE} is on. The default is the back. */
public final class CullFace extends StateAttribute {
    private Face face = Face.BACK;

    public CullFace() {}

    public CullFace(Face face) {
        setFace(face);
    }

    public Face getFace() {
        return face;
    }

    public void setFace(Face face) {
        this.face = requireNonNull(face, "face");
    }

    @Override
    public Type getType() {
        return Type.CULL_FACE;
    }

    @Override
    public List<Mode> getAssociatedModes() {
        return List.of(Mode.CULL_FACE);
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof CullFace that && face == that.face;
    }

    @Override
    protected CullFace duplicate(Copier copier) {
        return new CullFace(face);
    }
}
