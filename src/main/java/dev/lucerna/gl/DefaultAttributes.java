package dev.lucerna.gl;

import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.ColorMask;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Fog;
import dev.lucerna.state.FrontFace;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Material;
import dev.lucerna.state.Point;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.PolygonOffset;
import dev.lucerna.state.Program;
import dev.lucerna.state.ShadeModel;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.Stencil;
import java.util.List;

/** What applies where a state has no attribute of a type. */
final class DefaultAttributes {
    private DefaultAttributes() {}

    static State state() {
        var set = new StateSet();
        List<StateAttribute> attributes = List.of(
                new Material(),
                new LightModel(),
                new ShadeModel(),
                new CullFace(),
                new FrontFace(),
                new Point(),
                new LineWidth(),
                new BlendFunc(),
                new AlphaFunc(),
                new Depth(),
                new Stencil(),
                new ColorMask(),
                new PolygonMode(),
                new PolygonOffset(),
                new Fog(),
                new Program());
        for (StateAttribute attribute : attributes) {
            set.setAttribute(attribute);
        }
        return set.getState();
    }
}
