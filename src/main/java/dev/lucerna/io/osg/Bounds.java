package dev.lucerna.io.osg;

import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.math.BoxView;
import dev.lucerna.math.SphereView;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Node;
import java.io.IOException;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The initial bounds of nodes and drawables. */
final class Bounds {
    private Bounds() {}

    /** Returns the codec of a node's sphere. In text it may meet a drawable's box, which goes by the same name. */
    static Codec<Object> sphere() {
        return Codec.of(Codec.Presence.FLAGGED, Bounds::readSphereOrBox, Bounds::writeSphere);
    }

    static Codec<BoxView> box() {
        return Codec.of(Codec.Presence.FLAGGED, Bounds::readBox, Bounds::writeBox);
    }

    static @Nullable Object initialSphereOf(Node node) {
        return node.getInitialBound().isValid() ? node.getInitialBound() : null;
    }

    static @Nullable BoxView initialBoxOf(Drawable drawable) {
        return drawable.getInitialBoundingBox().isValid() ? drawable.getInitialBoundingBox() : null;
    }

    static void setInitialBound(Node node, Object bound) {
        if (bound instanceof SphereView sphere) {
            node.setInitialBound(sphere);
        } else if (node instanceof Drawable drawable) {
            drawable.setInitialBoundingBox((BoxView) bound);
        }
    }

    private static Object readSphereOrBox(ObjectReader reader) throws IOException {
        Input in = reader.in;
        in.begin();
        if (in.acceptLabel("Minimum")) {
            return readRestOfBox(in);
        }
        in.label("Center");
        Vector3d center = PlainCodec.readVec3d(in);
        in.label("Radius");
        double radius = in.readDouble();
        in.end();
        return center.isFinite() && radius >= 0 ? new BoundingSphere(center, radius) : new BoundingSphere();
    }

    private static BoxView readBox(ObjectReader reader) throws IOException {
        reader.in.begin();
        reader.in.label("Minimum");
        return readRestOfBox(reader.in);
    }

    private static BoxView readRestOfBox(Input in) throws IOException {
        Vector3d min = PlainCodec.readVec3d(in);
        in.label("Maximum");
        Vector3d max = PlainCodec.readVec3d(in);
        in.end();
        return min.x <= max.x && min.y <= max.y && min.z <= max.z ? new BoundingBox(min, max) : new BoundingBox();
    }

    private static void writeSphere(ObjectWriter writer, Object bound) throws IOException {
        var sphere = (SphereView) bound;
        writer.out.begin();
        writer.writeLine("Center", Codecs.VEC3D, sphere.center());
        writer.writeLine("Radius", Codecs.DOUBLE, sphere.radius());
        writer.out.end();
    }

    private static void writeBox(ObjectWriter writer, BoxView box) throws IOException {
        writer.out.begin();
        writer.writeLine("Minimum", Codecs.VEC3D, box.min());
        writer.writeLine("Maximum", Codecs.VEC3D, box.max());
        writer.out.end();
    }
}
