package dev.lucerna.io.osg;

import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFileException;
import dev.lucerna.scene.AutoTransform;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.ClipNode;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.scene.Projection;
import dev.lucerna.scene.Sequence;
import dev.lucerna.scene.Switch;
import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import dev.lucerna.state.StateSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One file while it is read: its objects by their ids, and what has been left out of it. */
final class LegacyDocument {
    /** Stands for an object that is not supported, or came to nothing. */
    static final Object SKIPPED = new Object();

    private static final String CORE = "osg::";

    final Tokenizer tokens;
    final ReadContext context;
    final GeometryAssembler assembler;
    final Viewports viewports = new Viewports();
    final Choice<Object> modes = StateLists.modes();
    private final Map<String, Object> objects = new HashMap<>();

    /** The classes, by id, of unsupported objects inside others. They are only missed if something uses them. */
    private final Map<String, String> unreported = new HashMap<>();

    private int depth;

    LegacyDocument(Tokenizer tokens, ReadContext context) {
        this.tokens = tokens;
        this.context = context;
        this.assembler = new GeometryAssembler(context);
    }

    Node readScene() throws IOException {
        if (tokens.accept("#Ascii")) {
            throw tokens.error("this is the newer text format; give the file the extension .osgt");
        }
        var nodes = new ArrayList<Node>();
        for (String word = nextWord(); !word.isEmpty(); word = nextWord()) {
            if (word.equals("Use") || !word.matches("[\\w:]+")) {
                throw tokens.unexpected("the name of a class");
            }
            String className = tokens.next();
            tokens.expect("{");
            if (readObject(className, true) instanceof Node node) {
                nodes.add(node);
            }
        }
        if (nodes.isEmpty()) {
            throw new SceneFileException(context.name(), "it holds no scene that can be read");
        }
        viewports.report(context.losses());
        if (nodes.size() == 1) {
            return nodes.get(0);
        }
        var group = new Group();
        nodes.forEach(group::addChild);
        return group;
    }

    /** Looks at the next word after any comments. The format has none, but OSG reads past those that people add. */
    String nextWord() throws IOException {
        while (tokens.peek().startsWith("#") || tokens.peek().startsWith("//")) {
            long line = tokens.line();
            while (!tokens.peek().isEmpty() && tokens.line() == line) {
                tokens.next();
            }
        }
        return tokens.peek();
    }

    /**
     * Reads an object from just after its opening brace.
     *
     * @param missed whether an unsupported class is reported
     */
    Object readObject(String name, boolean missed) throws IOException {
        if (++depth > OsgFormat.DEEPEST_NESTING) {
            throw tokens.error("objects are nested more than " + OsgFormat.DEEPEST_NESTING + " deep");
        }
        var block = new LegacyBlock(this, name.contains("::") ? name : CORE.concat(name));
        Object object;
        try {
            object = readKnown(name.startsWith(CORE) ? name.substring(CORE.length()) : name, block);
        } catch (IllegalArgumentException refusal) {
            block.reportRefusal("", refusal);
            object = SKIPPED;
        }
        if (object == null) {
            object = readUnknown(block, missed);
        }
        share(block.id(), object);
        depth--;
        return object;
    }

    void share(@Nullable String id, Object object) {
        if (id != null) {
            objects.put(id, object);
        }
    }

    /** An object gets its id when it ends, so none can lie inside itself. */
    Object shared(String id) throws SceneFileException {
        Object object = objects.get(id);
        if (object == null) {
            throw tokens.error("no complete object before this line has the UniqueID that is used here");
        }
        String className = unreported.get(id);
        if (className != null) {
            reportUnknown(className, object);
        }
        return object;
    }

    private static @Nullable Object readKnown(String name, LegacyBlock in) throws IOException {
        return switch (name) {
            case "Node" -> in.fill(new Node(), LegacyNodes::nodeField);
            case "Group" -> in.fill(new Group(), LegacyNodes::groupField);
            case "Geode" -> in.fill(new Geode(), LegacyNodes::groupField);
            case "LightSource" -> in.fill(new LightSource(), LegacyNodes::lightSourceField);
            case "ClipNode" -> in.fill(new ClipNode(), LegacyNodes::clipNodeField);
            case "Billboard" -> in.fill(new Billboard(), LegacyNodes::billboardField);
            case "Switch" -> in.fill(new Switch(), LegacySelectors::switchField);
            case "Sequence" -> in.fill(new Sequence(), LegacySelectors::sequenceField);
            case "LOD" -> in.fill(new LOD(), LegacySelectors::lodField);
            case "PagedLOD" -> LegacySelectors.pagedLod(in);
            case "ProxyNode" -> LegacySelectors.proxy(in);
            case "MatrixTransform", "Transform" -> in.fill(new MatrixTransform(), LegacyTransforms::matrixField);
            case "PositionAttitudeTransform" ->
                in.fill(new PositionAttitudeTransform(), LegacyTransforms::attitudeField);
            case "AutoTransform" -> in.fill(new AutoTransform(), LegacyTransforms::autoField);
            case "AnimationPath" -> in.fill(new AnimationPath(), LegacyTransforms::pathField);
            case "AnimationPathCallback" -> in.fill(new AnimationPathCallback(), LegacyTransforms::callbackField);
            case "Camera", "CameraNode" -> in.fill(new Camera(), LegacyCameras::cameraField);
            case "Projection" -> in.fill(new Projection(), LegacyCameras::projectionField);
            case "Viewport" -> LegacyCameras.viewport(in);
            case "Geometry" -> new LegacyGeometry().read(in);
            case "ShapeDrawable" -> LegacyShapes.drawable(in);
            case "TessellationHints" -> LegacyShapes.hints(in);
            case "Sphere", "Box", "Cone", "Cylinder", "Capsule", "CompositeShape" -> LegacyShapes.shape(in);
            case "StateSet" -> new LegacyStateSet().read(in);
            case "Program" -> in.fill(new Program(), LegacyPrograms::programField);
            case "Shader" -> in.fill(new Shader(Shader.Stage.VERTEX, ""), LegacyPrograms::shaderField);
            case "Uniform" -> new LegacyPrograms().uniform(in);
            default -> LegacyAttributes.read(name, in);
        };
    }

    /** Keeps an unknown node's children. Other objects inside are read too, since the rest of the file may use them. */
    private Object readUnknown(LegacyBlock block, boolean missed) throws IOException {
        Group group = block.fill(new Group(), (target, field, in) -> {
            if (in.atChildren() || field.matches("num_children|num_drawables|nodeMask|StateSet")) {
                LegacyNodes.groupField(target, field, in);
            } else if (field.equals("Use") && !in.atNumber()) {
                target.setStateSet(objects.get(in.text()) instanceof StateSet set ? set : target.getStateSet());
            } else if (field.equals("{") || tokens.accept("{")) {
                readObject(field, false);
            }
        });
        Object standIn = group.getNumChildren() > 0 ? group : SKIPPED;
        if (missed) {
            reportUnknown(block.className, standIn);
        } else if (block.id() != null) {
            unreported.put(block.id(), block.className);
        }
        return standIn;
    }

    private void reportUnknown(String className, Object standIn) {
        Omissions.reportUnknown(className, standIn != SKIPPED, context.losses());
    }
}
