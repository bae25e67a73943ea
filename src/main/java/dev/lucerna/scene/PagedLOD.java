package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Internal;
import dev.lucerna.internal.Require;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Levels of detail of which the later ones lie in files of their own. While a level that is due has no child, the
 * last child stands in for it. A viewer's pager loads and unloads the files.
 */
public class PagedLOD extends LOD {
    private static final Page NO_FILE = new Page("", 0, 1);

    private final ChildValues<Page> pages = new ChildValues<>();
    private String databasePath = "";
    private int childrenThatCannotBeExpired;
    private boolean disableExternalChildrenPaging;

    /**
     * Where a level comes from.
     *
     * @param fileName relative to the database path, or empty for a child that is stored with this node
     * @param priorityOffset added to the urgency of loading the file
     * @param priorityScale multiplies that urgency first
     */
    public record Page(String fileName, double priorityOffset, double priorityScale) {
        public Page {
            requireNonNull(fileName, "fileName");
        }
    }

    public PagedLOD() {}

    /** Copies {@code original}, for {@link #duplicate}. */
    protected PagedLOD(PagedLOD original, Copier copier) {
        super(original, copier);
        pages.set(original.pages);
        databasePath = original.databasePath;
        childrenThatCannotBeExpired = original.childrenThatCannotBeExpired;
        disableExternalChildrenPaging = original.disableExternalChildrenPaging;
    }

    @Override
    protected PagedLOD duplicate(Copier copier) {
        return new PagedLOD(this, copier);
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    /** Returns the number of pages: at least that of the children. */
    public final int getNumFileNames() {
        return pages.size();
    }

    /** Returns a level's page. One that was never set has an empty file name. */
    public final Page getPage(int index) {
        return index < pages.size() ? pages.get(index) : NO_FILE;
    }

    public final void setPage(int index, Page page) {
        requireEditable();
        Range files = getRangeOfFiles();
        pages.set(index, requireNonNull(page, "page"), NO_FILE);
        if (!Objects.equals(files, getRangeOfFiles())) {
            changed(Change.ROLE);
        }
    }

    public final String getFileName(int index) {
        return getPage(index).fileName();
    }

    public final void setFileName(int index, String fileName) {
        Page old = getPage(index);
        setPage(index, new Page(fileName, old.priorityOffset(), old.priorityScale()));
    }

    /** Returns the folder that file names are relative to, or an empty string. */
    public final String getDatabasePath() {
        return databasePath;
    }

    public final void setDatabasePath(String path) {
        databasePath = requireNonNull(path, "path");
    }

    public final int getNumChildrenThatCannotBeExpired() {
        return childrenThatCannotBeExpired;
    }

    /** Sets how many of the first children must stay in memory. */
    public final void setNumChildrenThatCannotBeExpired(int number) {
        childrenThatCannotBeExpired = (int) Require.notNegative(number, "number of lasting children", this);
    }

    public final boolean getDisableExternalChildrenPaging() {
        return disableExternalChildrenPaging;
    }

    /** Sets whether the files are to be left unloaded. */
    public final void setDisableExternalChildrenPaging(boolean disable) {
        disableExternalChildrenPaging = disable;
    }

    /** Returns the last level whose range holds for a viewpoint, or for the finest view if that is null; or else -1. */
    public final int getLevelDue(@Nullable Viewpoint viewpoint) {
        double measure = measure(viewpoint);
        int level = getNumRanges() - 1;
        while (level >= 0 && !getRange(level).contains(measure)) {
            level--;
        }
        return level;
    }

    /** Returns the range in which a child shows, or null if that may have a gap. */
    @Internal
    public final @Nullable Range getRangeShowing(int index) {
        return index == getNumChildren() - 1 ? rangeFrom(index) : getRange(index);
    }

    /** Returns the range in which a file is needed, or null if that may have a gap. */
    @Internal
    public final @Nullable Range getRangeOfFiles() {
        int first = 0;
        while (first < getNumRanges() && getFileName(first).isEmpty()) {
            first++;
        }
        return rangeFrom(first);
    }

    @Override
    protected void childInserted(int index) {
        super.childInserted(index);
        pages.childInserted(index, getNumChildren(), NO_FILE);
    }

    @Override
    protected void childrenRemoved(int first, int number) {
        super.childrenRemoved(first, number);
        pages.childrenRemoved(first, number);
    }

    @Override
    final boolean shows(int index, double measure) {
        int lastAnsweredFor = index == getNumChildren() - 1 ? getNumRanges() - 1 : index;
        for (int level = index; level <= lastAnsweredFor; level++) {
            if (super.shows(level, measure)) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Range rangeFrom(int first) {
        Range joined = NEVER;
        for (int level = first; level < getNumRanges(); level++) {
            Range next = getRange(level);
            if (next.min() >= next.max()) {
                continue;
            }
            if (joined == NEVER) {
                joined = next;
            } else if (next.min() <= joined.max() && joined.min() <= next.max()) {
                joined = new Range(Math.min(joined.min(), next.min()), Math.max(joined.max(), next.max()));
            } else {
                return null;
            }
        }
        return joined;
    }
}
