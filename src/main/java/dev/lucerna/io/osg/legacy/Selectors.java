package dev.lucerna.io.osg.legacy;

import dev.lucerna.scene.CenteredGroup;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.PagedLOD;
import dev.lucerna.scene.ProxyNode;
import dev.lucerna.scene.Sequence;
import dev.lucerna.scene.Switch;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.function.BiConsumer;

/** The groups that choose among their children, or keep them in other files. */
final class Selectors {
    private Selectors() {}

    static void switchField(Switch node, String field, Block in) throws IOException {
        switch (field) {
            case "NewChildDefaultValue" -> node.setNewChildDefaultValue(in.flag());
            case "ValueList" -> {
                int[] values = in.integers(0);
                for (int i = 0; i < values.length; i++) {
                    node.setValue(i, values[i] != 0);
                }
            }
            case "value" -> readSingleValue(node, in);
            default -> Nodes.groupField(node, field, in);
        }
    }

    static void sequenceField(Sequence sequence, String field, Block in) throws IOException {
        switch (field) {
            case "defaultTime" -> sequence.setDefaultTime(in.number());
            case "lastFrameTime" -> sequence.setLastFrameTime(in.number());
            case "interval" -> sequence.setInterval(in.choice(Sequence.LoopMode.class), in.integer(), in.integer());
            case "duration" -> sequence.setDuration(in.number(), in.integer());
            case "mode" -> sequence.setMode(in.choice(Sequence.Mode.class));
            case "sync" -> sequence.setSync(in.flag());
            case "clearOnStop" -> sequence.setClearOnStop(in.flag());
            case "frameTime" -> {
                double[] times = in.numbers(1);
                for (int i = 0; i < times.length; i++) {
                    sequence.setTime(i, times[i]);
                }
            }
            default -> Nodes.groupField(sequence, field, in);
        }
    }

    static void lodField(LOD lod, String field, Block in) throws IOException {
        switch (field) {
            case "RangeMode" -> lod.setRangeMode(in.choice(LOD.RangeMode.class));
            case "RangeList" -> setRanges(lod, in.numbers(2), 2);
            case "Ranges" -> setRanges(lod, in.numbers(1), 1);
            default -> centeredField(lod, field, in);
        }
    }

    static PagedLOD pagedLod(Block in) throws IOException {
        var lod = new PagedLOD();
        Path file = in.document.context.file();
        if (file != null && file.getFileSystem() == FileSystems.getDefault()) {
            lod.setDatabasePath(String.valueOf(file.toAbsolutePath().normalize().getParent()));
        }
        return in.fill(lod, Selectors::pagedField);
    }

    static ProxyNode proxy(Block in) throws IOException {
        ProxyNode proxy = in.fill(new ProxyNode(), Selectors::proxyField);
        in.document.context.loadChildren(proxy);
        return proxy;
    }

    private static void pagedField(PagedLOD lod, String field, Block in) throws IOException {
        switch (field) {
            case "DatabasePath" -> lod.setDatabasePath(restOfLine(in));
            case "NumChildrenThatCannotBeExpired" -> lod.setNumChildrenThatCannotBeExpired(in.integer());
            case "DisableExternalChildrenPaging" -> lod.setDisableExternalChildrenPaging(in.flag());
            case "FileNameList" -> readFileNames(in, lod::setFileName);
            default -> lodField(lod, field, in);
        }
    }

    private static void proxyField(ProxyNode proxy, String field, Block in) throws IOException {
        switch (field) {
            case "ExtRefMode" -> proxy.setLoadingMode(in.choice(ProxyNode.LoadingMode.class));
            case "FileNameList" -> readFileNames(in, proxy::setFileName);
            default -> centeredField(proxy, field, in);
        }
    }

    private static void centeredField(CenteredGroup group, String field, Block in) throws IOException {
        switch (field) {
            case "Center" -> group.setCenter(in.vector3());
            case "Radius" -> group.setRadius(in.number());
            default -> Nodes.groupField(group, field, in);
        }
    }

    private static void readSingleValue(Switch node, Block in) throws IOException {
        if (in.tokens.accept("ALL_CHILDREN_ON")) {
            node.setAllChildrenOn();
        } else if (in.tokens.accept("ALL_CHILDREN_OFF")) {
            node.setAllChildrenOff();
        } else {
            int index = in.integer();
            node.setAllChildrenOff();
            if (index >= 0 && index < node.getNumChildren()) {
                node.setValue(index, true);
            }
        }
    }

    /** With a step of 1, each range begins where the one before ends. One that holds nothing is kept as empty. */
    private static void setRanges(LOD lod, double[] limits, int step) {
        for (int i = 0; i + 1 < limits.length; i += step) {
            boolean valid = limits[i] <= limits[i + 1];
            lod.setRange(i / step, valid ? limits[i] : 0, valid ? limits[i + 1] : 0);
        }
    }

    private static void readFileNames(Block in, BiConsumer<Integer, String> owner) throws IOException {
        in.openList();
        for (int index = 0; !in.tokens.accept("}"); index++) {
            boolean quoted = in.tokens.peek().equals("\"");
            String start = in.text();
            owner.accept(index, quoted ? start : (start + " " + restOfLine(in)).strip());
        }
    }

    /** OSG writes these paths one to a line and without quotes, even if they have spaces. */
    private static String restOfLine(Block in) throws IOException {
        long line = in.tokens.line();
        var words = new ArrayList<String>();
        while (!in.tokens.peek().equals("}") && in.tokens.line() == line) {
            words.add(in.text());
        }
        return String.join(" ", words);
    }
}
