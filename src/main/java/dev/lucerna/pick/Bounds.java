package dev.lucerna.pick;

import dev.lucerna.scene.CenteredGroup;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import java.util.Arrays;

/** Spares picks the bounds of wide groups in which little has moved, and the bounds above those. */
final class Bounds {
    /**
     * Whether a group's bound is sure to hold its children, so that the hits are the same with and without testing it.
     * An application may choose that of its own class, or of a {@link CenteredGroup}.
     */
    private static final ClassValue<Boolean> HOLDS_CHILDREN = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            if (type.getPackageName().equals(Group.class.getPackageName())) {
                return !CenteredGroup.class.isAssignableFrom(type);
            }
            return Arrays.stream(type.getDeclaredMethods())
                            .noneMatch(method -> method.getName().equals("computeBound"))
                    && get(type.getSuperclass());
        }
    };

    private Bounds() {}

    /** Works out a node's bound and returns true, unless it is cheaper to enter the node without. */
    static boolean settle(Node node) {
        if (NodeObserver.isBoundSettled(node)) {
            return true;
        }
        if (node instanceof Group group && HOLDS_CHILDREN.get(group.getClass()) && tryToPutOff(group)) {
            return false;
        }
        node.getBound();
        return true;
    }

    private static boolean tryToPutOff(Group group) {
        if (ChildIndex.isWorthwhile(group)) {
            return group.getPickIndex() instanceof ChildIndex index && index.tryToPutOffBound();
        }
        for (int i = 0; i < group.getNumChildren(); i++) {
            if (!settle(group.getChild(i))) {
                return true;
            }
        }
        return false;
    }
}
