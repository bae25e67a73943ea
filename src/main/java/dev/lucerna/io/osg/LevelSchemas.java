package dev.lucerna.io.osg;

import dev.lucerna.io.ReadContext;
import dev.lucerna.io.osg.Codecs.Pair;
import dev.lucerna.scene.CenterMode;
import dev.lucerna.scene.CenteredGroup;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PagedLOD;
import dev.lucerna.scene.ProxyNode;
import dev.lucerna.scene.ProxyNode.LoadingMode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Levels of detail, and the nodes whose children lie in other files. */
final class LevelSchemas {
    /** Where a paged node's files are said to be, and where the node itself was found. */
    private record Place(String folder, @Nullable Path source) {}

    private LevelSchemas() {}

    private static final class ProxyDraft extends Draft {
        ProxyNode proxy = new ProxyNode();

        @Override
        Object finish(ObjectReader reader) throws IOException {
            reader.context.loadChildren(proxy);
            return proxy;
        }

        @Override
        void start(Object value) {
            proxy = (ProxyNode) value;
        }
    }

    static @Nullable Schema<?> find(String name) {
        return switch (name) {
            case "osg::LOD" ->
                Schema.<LOD>of(name, LOD::new).extending(NodeSchemas.group()).extending(ranges());
            case "osg::PagedLOD" -> pagedLod(name);
            case "osg::ProxyNode" ->
                Schema.<ProxyDraft>of(name, ProxyDraft::new).extending(proxy(name), draft -> draft.proxy);
            default -> null;
        };
    }

    private static Schema<LOD> ranges() {
        Codec<LOD.RangeMode> modes =
                Choice.counting(List.of(LOD.RangeMode.DISTANCE_FROM_EYE_POINT, LOD.RangeMode.PIXEL_SIZE_ON_SCREEN));
        return Schema.<LOD>base("osg::LOD")
                .extending(center("osg::LOD"))
                .field("RangeMode", modes, LOD::getRangeMode, LOD::setRangeMode)
                .field(
                        "RangeList",
                        floatPairs().optional(),
                        lod -> lod.getRangeList().stream()
                                .map(range -> new Pair<>(range.min(), range.max()))
                                .toList(),
                        LevelSchemas::setRanges);
    }

    private static Schema<CenteredGroup> center(String name) {
        Codec<CenterMode> modes = Choice.counting(List.of(
                CenterMode.USE_BOUNDING_SPHERE_CENTER,
                CenterMode.USER_DEFINED_CENTER,
                CenterMode.UNION_OF_BOUNDING_SPHERE_AND_USER_DEFINED));
        return Schema.<CenteredGroup>base(name)
                .field("CenterMode", modes, CenteredGroup::getCenterMode, CenteredGroup::setCenterMode)
                // The default of a PagedLOD is another in OSG.
                .writtenAlways()
                .field(
                        "UserCenter",
                        Codecs.pair(Codecs.VEC3D, Codecs.DOUBLE).optional(),
                        group -> group.getCenterMode() == CenterMode.USE_BOUNDING_SPHERE_CENTER
                                ? null
                                : new Pair<>(group.getCenter(), group.getRadius()),
                        (group, sphere) -> {
                            group.setCenter(sphere.first());
                            group.setRadius(sphere.second());
                        });
    }

    /** Children that were loaded from other files are written too, so the file shows the same wherever it goes. */
    private static Schema<Group> children(String name) {
        return Schema.<Group>base(name)
                .field(
                        "Children",
                        Codecs.blockIfAny(Codecs.element(Node.class)).optional(),
                        Group::getChildren,
                        NodeSchemas::addChildren);
    }

    private static Schema<PagedLOD> pagedLod(String name) {
        Codec<Place> path = Codec.of(Codec.Presence.FLAGGED, LevelSchemas::readPath, LevelSchemas::writePath);
        Codec<Pair<List<String>, List<Pair<Double, Double>>>> pages =
                Codecs.pair(Codecs.block(Codecs.STRING), floatPairs().labelled("PriorityList"));
        return Schema.<PagedLOD>of(name, PagedLOD::new)
                .extending(NodeSchemas.node())
                .extending(ranges())
                .field("DatabasePath", path, lod -> new Place(lod.getDatabasePath(), null), (lod, place) -> {
                    lod.setDatabasePath(place.folder());
                    lod.setSourceFile(place.source());
                })
                .writtenAlways()
                .field(
                        "NumChildrenThatCannotBeExpired",
                        Codecs.INT,
                        PagedLOD::getNumChildrenThatCannotBeExpired,
                        PagedLOD::setNumChildrenThatCannotBeExpired)
                .field(
                        "DisableExternalChildrenPaging",
                        Codecs.BOOLEAN,
                        PagedLOD::getDisableExternalChildrenPaging,
                        PagedLOD::setDisableExternalChildrenPaging)
                .field("RangeDataList", pages.optional(), LevelSchemas::pagesOf, LevelSchemas::setPages)
                .extending(children(name));
    }

    private static Schema<ProxyNode> proxy(String name) {
        Codec<LoadingMode> modes = Choice.counting(List.of(
                LoadingMode.LOAD_IMMEDIATELY,
                LoadingMode.DEFER_LOADING_TO_DATABASE_PAGER,
                LoadingMode.NO_AUTOMATIC_LOADING));
        return Schema.<ProxyNode>base(name)
                .extending(NodeSchemas.node())
                .field(
                        "FileNames",
                        Codecs.block(Codecs.STRING).optional(),
                        proxy -> Indexed.list(proxy.getNumFileNames(), proxy::getFileName),
                        (proxy, names) -> Indexed.setAll(names, proxy::setFileName))
                .extending(children(name))
                .field("DatabasePath", Codecs.STRING, ProxyNode::getDatabasePath, ProxyNode::setDatabasePath)
                .field("LoadingExternalReferenceMode", modes, ProxyNode::getLoadingMode, ProxyNode::setLoadingMode)
                .extending(center(name));
    }

    private static Codec<List<Pair<Double, Double>>> floatPairs() {
        return Codecs.block(Codecs.pair(Codecs.FLOAT, Codecs.FLOAT));
    }

    /** A range that is not a number is kept as an empty one. */
    static void setRange(LOD lod, int index, double min, double max) {
        boolean valid = !Double.isNaN(min) && !Double.isNaN(max);
        lod.setRange(index, valid ? min : 0, valid ? max : 0);
    }

    private static void setRanges(LOD lod, List<Pair<Double, Double>> ranges) {
        Indexed.setAll(ranges, (index, range) -> setRange(lod, index, range.first(), range.second()));
    }

    private static Pair<List<String>, List<Pair<Double, Double>>> pagesOf(PagedLOD lod) {
        List<PagedLOD.Page> pages = Indexed.list(lod.getNumFileNames(), lod::getPage);
        return new Pair<>(
                pages.stream().map(PagedLOD.Page::fileName).toList(),
                pages.stream()
                        .map(page -> new Pair<>(page.priorityOffset(), page.priorityScale()))
                        .toList());
    }

    private static void setPages(PagedLOD lod, Pair<List<String>, List<Pair<Double, Double>>> pages) {
        Indexed.setAll(pages.first(), lod::setFileName);
        Indexed.setAll(
                pages.second(),
                (index, priority) -> lod.setPage(
                        index, new PagedLOD.Page(lod.getFileName(index), priority.first(), priority.second())));
    }

    private static Place readPath(ObjectReader reader) throws IOException {
        String folder = reader.in.readBoolean() ? reader.in.readString() : defaultPath(reader.context);
        return new Place(folder, reader.context.file());
    }

    /** Without a path of its own, a node's files lie beside the one that holds it. */
    static String defaultPath(ReadContext context) {
        Path file = context.file();
        return file == null ? "" : folderOf(file);
    }

    private static void writePath(ObjectWriter writer, Place place) throws IOException {
        String path = place.folder();
        boolean own = !path.isEmpty() && !path.equals(folderOf(writer.context.file()));
        writer.out.writeBoolean(own);
        if (own) {
            writer.out.writeString(path);
        }
    }

    private static String folderOf(Path file) {
        return String.valueOf(file.toAbsolutePath().normalize().getParent());
    }
}
