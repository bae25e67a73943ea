package dev.lucerna.bench.jme;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.control.AbstractControl;
import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.ControlPoint;
import java.util.Collection;

/** Follows an animation path whose keys are evenly spaced, with jMonkeyEngine's own maths and no garbage. */
final class PathControl extends AbstractControl {
    private final Vector3f[] positions;
    private final Quaternion[] rotations;
    private final double period;
    private final boolean swings;
    private final Vector3f position = new Vector3f();
    private final Quaternion rotation = new Quaternion();
    private double time;

    PathControl(AnimationPath path) {
        Collection<ControlPoint> keys = path.getControlPoints().values();
        positions = keys.stream().map(key -> Translator.vector(key.position())).toArray(Vector3f[]::new);
        rotations =
                keys.stream().map(key -> Translator.quaternion(key.rotation())).toArray(Quaternion[]::new);
        period = path.getPeriod();
        swings = path.getLoopMode() == AnimationPath.LoopMode.SWING;
    }

    @Override
    protected void controlUpdate(float seconds) {
        time += seconds;
        double laps = time / period;
        double share = swings ? Math.abs(laps - 2 * Math.rint(laps / 2)) : laps - Math.floor(laps);
        double along = share * (positions.length - 1);
        int key = Math.min((int) along, positions.length - 2);
        float blend = (float) (along - key);
        spatial.setLocalTranslation(position.interpolateLocal(positions[key], positions[key + 1], blend));
        spatial.setLocalRotation(rotation.slerp(rotations[key], rotations[key + 1], blend));
    }

    @Override
    protected void controlRender(RenderManager manager, ViewPort view) {}
}
