package dev.lucerna.scene;

/**
 * Runs update callbacks, entering only the subtrees that hold some. A callback may edit the graph: a group's children
 * are visited as they stood when its turn began, so a node can remove itself without a sibling missing its update.
 */
public class UpdateVisitor extends NodeVisitor {
    @Override
    public void apply(Node node) {
        traverse(node, node.getUpdateCallbacks());
    }

    @Override
    protected void visitChildren(Group group) {
        if (group instanceof Sequence sequence) {
            sequence.update(getFrameStamp());
        }
        for (Node child : group.childrenToUpdate()) {
            child.accept(this);
        }
    }
}
