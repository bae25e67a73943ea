package dev.lucerna.paging;

import dev.lucerna.scene.CenteredGroup;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PagedLOD;
import dev.lucerna.scene.ProxyNode;
import dev.lucerna.scene.Viewpoint;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What {@link PagedLOD} and {@link ProxyNode} have in common: children that come from files, in order. */
final class Pages {
    private Pages() {}

    static boolean isPaged(Node node) {
        return node instanceof PagedLOD || (node instanceof ProxyNode proxy && proxy.isDeferred());
    }

    /** Returns the last child that a view needs, which is the finest view if it is null; or else -1. */
    static int lastNeeded(CenteredGroup node, @Nullable Viewpoint viewpoint) {
        if (node instanceof PagedLOD lod) {
            int due = lod.getLevelDue(viewpoint);
            return lod.getDisableExternalChildrenPaging() ? Math.min(due, lod.getNumChildren() - 1) : due;
        }
        return ((ProxyNode) node).getNumFileNames() - 1;
    }

    static FileReference fileOf(CenteredGroup node, int index) {
        return node instanceof PagedLOD lod
                ? new FileReference(lod.getDatabasePath(), lod.getFileName(index), node.getSourceFile())
                : new FileReference(
                        ((ProxyNode) node).getDatabasePath(),
                        ((ProxyNode) node).getFileName(index),
                        node.getSourceFile());
    }

    /** Returns the urgency of a child whose node has a size on screen. */
    static double priority(CenteredGroup node, int index, double pixels) {
        return node instanceof PagedLOD lod
                ? lod.getPage(index).priorityOffset() + lod.getPage(index).priorityScale() * pixels
                : pixels;
    }

    static boolean mustStay(CenteredGroup node, int index) {
        return node instanceof PagedLOD lod && index < lod.getNumChildrenThatCannotBeExpired();
    }

    /** Removes the children from {@code first} on, and keeps their ranges and files. */
    static void unload(CenteredGroup node, int first) {
        if (node instanceof PagedLOD lod) {
            List<LOD.Range> ranges = lod.getRangeList();
            List<PagedLOD.Page> pages = IntStream.range(0, lod.getNumFileNames())
                    .mapToObj(lod::getPage)
                    .toList();
            lod.removeChildren(first, lod.getNumChildren() - first);
            for (int i = first; i < ranges.size(); i++) {
                lod.setRange(i, ranges.get(i).min(), ranges.get(i).max());
            }
            for (int i = first; i < pages.size(); i++) {
                lod.setPage(i, pages.get(i));
            }
        } else if (node instanceof ProxyNode proxy) {
            List<String> names = IntStream.range(0, proxy.getNumFileNames())
                    .mapToObj(proxy::getFileName)
                    .toList();
            proxy.removeChildren(first, proxy.getNumChildren() - first);
            for (int i = first; i < names.size(); i++) {
                proxy.setFileName(i, names.get(i));
            }
        }
    }
}
