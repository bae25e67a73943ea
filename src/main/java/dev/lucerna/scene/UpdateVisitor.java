package dev.lucerna.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs update callbacks, entering only the subtrees that hold some. A callback may edit the graph: a group's children
 * are visited as they stood when its turn began, so a node can remove itself without a sibling missing its update.
 */
public class UpdateVisitor extends NodeVisitor {
    private @Nullable MotionRunner motions;

    @Override
    public void apply(Node node) {
        if (node.onlyUpdateCallback == null) {
            traverse(node, node.getUpdateCallbacks());
        } else {
            run(node.onlyUpdateCallback, node);
        }
    }

    @Override
    protected void visitChildren(Group group) {
        if (group instanceof Sequence sequence) {
            sequence.update(getFrameStamp());
        }
        UpdatePlan plan = group.updatePlan;
        if (plan == null) {
            return;
        }
        List<UpdatePlan.Stretch> stretches = appliesToEveryNode() ? List.of() : plan.stretches(group, this);
        if (stretches.isEmpty()) {
            visitEach(plan.children(group));
        }
        for (int i = 0; i < stretches.size(); i++) {
            UpdatePlan.Stretch stretch = stretches.get(i);
            if (stretch.movers().length > 0 && plan.stillHas(stretches, this)) {
                motions = motions == null ? new MotionRunner(this) : motions;
                motions.run(stretch, plan.memos());
            } else {
                visitEach(stretch.children());
            }
        }
    }

    /**
     * Returns whether {@code apply} must be called for every node on the way to a callback, as it is in a subclass.
     * Otherwise transforms that only follow animation paths are placed in bulk, on several threads.
     */
    protected boolean appliesToEveryNode() {
        return getClass() != UpdateVisitor.class;
    }
}
