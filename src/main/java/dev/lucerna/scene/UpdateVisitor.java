package dev.lucerna.scene;

/**
 * Runs update callbacks, entering only the subtrees that hold some. A callback may edit the graph: a group's children
 * are visited as they stood when its turn began, so a node can remove itself without a sibling missing its update.
 */
public class UpdateVisitor extends NodeVisitor {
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
        Node[] children = group.childrenToUpdate();
        if (children.length > 0) {
            visitEach(children);
        }
    }
}
