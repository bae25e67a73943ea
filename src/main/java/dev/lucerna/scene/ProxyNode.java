package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;

/** A group whose children come from files of their own. The node records the files; it does not load them. */
public class ProxyNode extends CenteredGroup {
    private final ChildValues<String> fileNames = new ChildValues<>();
    private String databasePath = "";
    private LoadingMode loadingMode = LoadingMode.LOAD_IMMEDIATELY;

    /** When the files are meant to be loaded. */
    public enum LoadingMode {
        LOAD_IMMEDIATELY,
        DEFER_LOADING_TO_DATABASE_PAGER,
        NO_AUTOMATIC_LOADING
    }

    public ProxyNode() {}

    /** Copies {@code original}, for {@link #duplicate}. */
    protected ProxyNode(ProxyNode original, Copier copier) {
        super(original, copier);
        fileNames.set(original.fileNames);
        databasePath = original.databasePath;
        loadingMode = original.loadingMode;
    }

    @Override
    protected ProxyNode duplicate(Copier copier) {
        return new ProxyNode(this, copier);
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    /** Returns the number of file names: at least that of the children. */
    public final int getNumFileNames() {
        return fileNames.size();
    }

    /** Returns a child's file, relative to the database path. It is empty for a child stored with this node. */
    public final String getFileName(int index) {
        return fileNames.get(index);
    }

    /** Sets the file of a child, which may be one that is yet to be added. */
    public final void setFileName(int index, String fileName) {
        fileNames.set(index, requireNonNull(fileName, "fileName"), "");
    }

    /** Returns the folder that file names are relative to, or an empty string. */
    public final String getDatabasePath() {
        return databasePath;
    }

    public final void setDatabasePath(String path) {
        databasePath = requireNonNull(path, "path");
    }

    public final LoadingMode getLoadingMode() {
        return loadingMode;
    }

    /** Returns whether the files are left to a pager. */
    public final boolean isDeferred() {
        return loadingMode == LoadingMode.DEFER_LOADING_TO_DATABASE_PAGER;
    }

    public final void setLoadingMode(LoadingMode mode) {
        loadingMode = requireNonNull(mode, "mode");
        changed(Change.ROLE);
    }

    @Override
    protected void childInserted(int index) {
        fileNames.childInserted(index, getNumChildren(), "");
    }

    @Override
    protected void childrenRemoved(int first, int number) {
        fileNames.childrenRemoved(first, number);
    }
}
