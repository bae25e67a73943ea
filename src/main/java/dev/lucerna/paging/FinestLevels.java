package dev.lucerna.paging;

import dev.lucerna.io.FileOptions;
import dev.lucerna.io.Losses;
import dev.lucerna.io.PathBudget;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFileException;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.CenteredGroup;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeVisitor;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Reads a paged scene whole, for writing it as one file. */
public final class FinestLevels {
    private final FileOptions options;
    private final Losses losses = new Losses();
    private final Map<Path, Node> byFile = new HashMap<>();
    private final Set<Path> open = new HashSet<>();

    private FinestLevels(FileOptions options) {
        this.options = options;
    }

    /**
     * Replaces each paged node by a group of the finest level whose file is present. A node none of whose files is
     * present stays as it is. A file that is absent is no loss, but one that cannot be read is.
     *
     * @param scene is edited; the result's node is another if the scene itself is paged
     */
    public static ReadResult load(Node scene, FileOptions options) throws SceneFileException {
        var levels = new FinestLevels(options);
        return new ReadResult(levels.resolve(scene), levels.losses.toList());
    }

    private Node resolve(Node scene) throws SceneFileException {
        var top = new Group(scene);
        for (CenteredGroup node : scene.findAll(CenteredGroup.class)) {
            if (Pages.isPaged(node) && addChildren(node)) {
                replace(node, finestOf(node));
            }
        }
        Node result = top.getChild(0);
        top.removeChild(result);
        return result;
    }

    /** Returns whether there were any. */
    private boolean addChildren(CenteredGroup node) throws SceneFileException {
        int before = node.getNumChildren();
        for (int index = before; index <= Pages.lastNeeded(node, null); index++) {
            FileReference reference = Pages.fileOf(node, index);
            Path file = reference.name().isEmpty() ? null : reference.find(options);
            if (file == null) {
                break;
            }
            node.addChild(read(file));
        }
        return node.getNumChildren() > before;
    }

    private Node read(Path file) throws SceneFileException {
        Path key = file.toAbsolutePath().normalize();
        Node content = byFile.get(key);
        if (content != null) {
            return content;
        }
        if (!open.add(key) || open.size() > DatabasePager.GREATEST_DEPTH) {
            throw new SceneFileException(file.toString(), "its levels of detail never end");
        }
        ReadResult result = SceneFiles.read(file, options);
        result.losses().forEach(loss -> losses.report(loss.kind(), loss.subject(), loss.detail()));
        content = resolve(result.node());
        PathBudget.check(content, file.toString());
        open.remove(key);
        byFile.put(key, content);
        return content;
    }

    private static Group finestOf(CenteredGroup node) {
        var group = new Group();
        group.setName(node.getName());
        group.setStateSet(node.getStateSet());
        group.setNodeMask(node.getNodeMask());
        group.setDescriptions(node.getDescriptions());
        node.getUserValues().forEach(group::setUserValue);
        var collector = new NodeVisitor(NodeVisitor.TraversalMode.ACTIVE_CHILDREN) {
            @Override
            public void apply(Node child) {
                group.addChild(child);
            }
        };
        collector.setNodeMaskOverride(~0);
        node.traverse(collector);
        node.removeChildren(0, node.getNumChildren());
        return group;
    }

    private static void replace(Node node, Node replacement) {
        for (Group parent : node.getParents()) {
            for (int index = parent.getChildIndex(node); index >= 0; index = parent.getChildIndex(node)) {
                parent.setChild(index, replacement);
            }
        }
    }
}
