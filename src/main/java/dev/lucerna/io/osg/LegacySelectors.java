package dev.lucerna.io.osg;

import dev.lucerna.scene.CenteredGroup;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.PagedLOD;
import dev.lucerna.scene.ProxyNode;
import dev.lucerna.scene.Sequence;
import dev.lucerna.scene.Switch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.function.BiConsumer;

/** The groups that choose among their children, or keep them in other files. */
final class LegacySelectors {
    private LegacySelectors() {}

    static void switchField(Switch node, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "NewChildDefaultValue" -> node.setNewChildDefaultValue(in.flag());
            case "ValueList" -> {
                int[] values = in.integers(0);
                for (int i = 0; i < values.length; i++) {
                    node.setValue(i, values[i] != 0);
                }
            }
            case "value" -> readSingleValue(node, in);
            default -> LegacyNodes.groupField(node, field, in);
        }
    }

    static void sequenceField(Sequence sequence, String field, LegacyBlock in) throws IOException {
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
            default -> LegacyNodes.groupField(sequence, field, in);
        }
    }

    static void lodField(LOD lod, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "RangeMode" -> lod.setRangeMode(in.choice(LOD.RangeMode.class));
            case "RangeList" -> setRanges(lod, in.numbers(2), 2);
            case "Ranges" -> setRanges(lod, in.numbers(1), 1);
            default -> centeredField(lod, field, in);
        }
    }

    static PagedLOD pagedLod(LegacyBlock in) throws IOException {
        var lod = new PagedLOD();
        lod.setSourceFile(in.document.context.file());
        lod.setDatabasePath(LevelSchemas.defaultPath(in.document.context));
        return in.fill(lod, LegacySelectors::pagedField);
    }

    static ProxyNode proxy(LegacyBlock in) throws IOException {
        ProxyNode proxy = in.fill(new ProxyNode(), LegacySelectors::proxyField);
        in.document.context.loadChildren(proxy);
        return proxy;
    }

    private static void pagedField(PagedLOD lod, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "DatabasePath" -> lod.setDatabasePath(restOfLine(in));
            case "NumChildrenThatCannotBeExpired" -> lod.setNumChildrenThatCannotBeExpired(in.integer());
            case "DisableExternalChildrenPaging" -> lod.setDisableExternalChildrenPaging(in.flag());
            case "FileNameList" -> readFileNames(in, lod::setFileName);
            default -> lodField(lod, field, in);
        }
    }

    private static void proxyField(ProxyNode proxy, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "ExtRefMode" -> proxy.setLoadingMode(in.choice(ProxyNode.LoadingMode.class));
            case "FileNameList" -> readFileNames(in, proxy::setFileName);
            default -> centeredField(proxy, field, in);
        }
    }

    private static void centeredField(CenteredGroup group, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "Center" -> group.setCenter(in.vector3());
            case "Radius" -> group.setRadius(in.number());
            default -> LegacyNodes.groupField(group, field, in);
        }
    }

    private static void readSingleValue(Switch node, LegacyBlock in) throws IOException {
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

    /** With a step of 1, each range begins where the one before ends. */
    private static void setRanges(LOD lod, double[] limits, int step) {
        for (int i = 0; i + 1 < limits.length; i += step) {
            LevelSchemas.setRange(lod, i / step, limits[i], limits[i + 1]);
        }
    }

    private static void readFileNames(LegacyBlock in, BiConsumer<Integer, String> owner) throws IOException {
        in.openList();
        for (int index = 0; !in.tokens.accept("}"); index++) {
            boolean quoted = in.tokens.peek().equals("\"");
            String start = in.text();
            owner.accept(index, quoted ? start : (start + " " + restOfLine(in)).strip());
        }
    }

    /** OSG writes these paths one to a line and without quotes, even if they have spaces. */
    private static String restOfLine(LegacyBlock in) throws IOException {
        long line = in.tokens.line();
        var words = new ArrayList<String>();
        while (!in.tokens.peek().equals("}") && in.tokens.line() == line) {
            words.add(in.text());
        }
        return String.join(" ", words);
    }
}
