package dev.lucerna.viewer;

import dev.lucerna.internal.FrameThreads;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A viewer's views, from the bottom one up, and what a frame does for all of them. */
final class Views {
    private final List<View> all = new ArrayList<>();

    /** Other threads search it, to learn whether they may edit a node. */
    private final List<Camera> cameras = new CopyOnWriteArrayList<>();

    private boolean steering;

    List<View> list() {
        return all;
    }

    List<Camera> cameras() {
        return cameras;
    }

    /** Adds a view on top, at home in a picture of a size. */
    void add(View view, int width, int height) {
        view.layOut(width, height);
        view.home();
        all.add(view);
        cameras.add(view.getCamera());
    }

    void remove(View view) {
        if (all.indexOf(view) < 1) {
            throw new IllegalArgumentException("Only a view that this viewer has added can be removed from it");
        }
        view.detach();
        all.remove(view);
        cameras.remove(view.getCamera());
    }

    /** Returns the top view at a pointer position, or the first if none is there. */
    View at(double x, double y) {
        for (int i = all.size() - 1; i > 0; i--) {
            Region region = all.get(i).getRegion();
            if (Math.abs(region.x(x)) <= 1 && Math.abs(region.y(y)) <= 1) {
                return all.get(i);
            }
        }
        return all.get(0);
    }

    boolean mayLeaveGaps() {
        return all.get(0).getRegion() != Region.WHOLE;
    }

    /** Keeps other threads from editing what the views show, until {@link #release}. */
    void claim() {
        FrameThreads.PROCESS.claim(cameras);
    }

    void release() {
        FrameThreads.PROCESS.release(cameras);
    }

    /** Gets each view ready for a frame, once it is sure that no other thread is drawing its scene. */
    void settle() {
        for (int i = 0; i < all.size(); i++) {
            Node scene = all.get(i).getSceneData();
            if (scene != null) {
                scene.requireEditable();
            }
            all.get(i).settle();
        }
    }

    /** Lets the manipulators move their cameras. */
    void steer(double time, double elapsed) {
        steering = false;
        for (int i = 0; i < all.size(); i++) {
            steering |= all.get(i).getCameraManipulator().update(cameras.get(i), time, elapsed);
        }
    }

    /** Returns whether the picture would change with time alone. */
    boolean areMoving(boolean paused) {
        boolean moving = steering;
        for (int i = 0; i < cameras.size() && !paused; i++) {
            moving |= cameras.get(i).needsUpdate();
        }
        return moving;
    }
}
