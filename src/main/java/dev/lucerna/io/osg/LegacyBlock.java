package dev.lucerna.io.osg;

import dev.lucerna.data.SceneObject;
import dev.lucerna.io.Loss;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The fields of one object, between its braces. */
final class LegacyBlock extends LegacyValues {
    final LegacyDocument document;
    final String className;
    private @Nullable String id;
    private String name = "";
    private boolean atChildren;
    private @Nullable ObjectTaker deferred;

    /** Reads the values of one field, whose name has been taken, into a target. */
    interface FieldReader<T> {
        void read(T target, String field, LegacyBlock in) throws IOException;
    }

    interface ObjectTaker {
        void take(@Nullable Object object) throws IOException;
    }

    LegacyBlock(LegacyDocument document, String className) {
        super(document.tokens);
        this.document = document;
        this.className = className;
    }

    /**
     * Reads fields up to the closing brace, and returns the target. A value that a setter refuses is a loss and not an
     * error, since OSG reads such files; so a reader takes all of a field's values before it calls a setter.
     */
    <T> T fill(T target, FieldReader<? super T> reader) throws IOException {
        long firstLine = tokens.line();
        for (String word = document.nextWord(); !tokens.accept("}"); word = document.nextWord()) {
            if (word.isEmpty()) {
                throw tokens.error("the file ends inside the " + className + " that starts at line " + firstLine);
            }
            String field = word.equals("\"") ? skipString() : tokens.next();
            switch (field) {
                case "UniqueID" -> id = text();
                case "name" -> name = text();
                case "DataVariance" -> text();
                default -> {
                    try {
                        reader.read(target, field, this);
                        ObjectTaker taker = deferred;
                        deferred = null;
                        if (taker != null) {
                            taker.take(object(field));
                        }
                    } catch (IllegalArgumentException refusal) {
                        reportRefusal(field, refusal);
                    }
                }
            }
        }
        if (target instanceof SceneObject object && !name.isEmpty()) {
            object.setName(name);
        }
        return target;
    }

    /** Returns a block for a field of this object that has fields of its own. */
    LegacyBlock part() {
        return new LegacyBlock(document, className);
    }

    @Nullable
    String id() {
        return id;
    }

    String name() {
        return name;
    }

    /** Returns whether the objects that follow are the node's children. */
    boolean atChildren() {
        return atChildren;
    }

    void startChildren() throws IOException {
        integer();
        atChildren = true;
    }

    /** Reads what no field of the class matched: an object, the use of one, or else an unknown field, giving null. */
    @Nullable
    Object object(String word) throws IOException {
        if (word.equals("Use")) {
            return document.shared(text());
        }
        if (!isNumber(word) && tokens.accept("{")) {
            return document.readObject(word, true);
        }
        unsupported(word);
        return null;
    }

    /** Has the field read as an {@link #object} once its reader has returned, so that nesting takes little stack. */
    void deferObject(ObjectTaker taker) {
        deferred = taker;
    }

    /** Reads the objects in a field's braces. */
    List<Object> objects() throws IOException {
        tokens.expect("{");
        var objects = new ArrayList<Object>();
        while (!tokens.accept("}")) {
            objects.add(Objects.requireNonNullElse(object(text()), LegacyDocument.SKIPPED));
        }
        return objects;
    }

    /** Reads an array or the use of one. The oldest files name no type for positions and normals. */
    StoredArray array() throws IOException {
        if (tokens.accept("Use")) {
            if (document.shared(text()) instanceof StoredArray array) {
                return array;
            }
            throw tokens.error("the object that is used here is not an array");
        }
        String arrayId = tokens.accept("UniqueID") ? text() : null;
        boolean typed = !atNumber() && !tokens.peek().equals("{");
        ArrayType type = ArrayType.of(typed ? tokens.peek().replace("UVec4b", "Vec4ub") : "Vec3Array");
        if (type == null) {
            throw tokens.unexpected("a type of array such as Vec3Array");
        }
        if (typed) {
            tokens.next();
        }
        var array = new StoredArray(type.toArray(numbers(type.components())), type.numbers(), ArrayBinding.OFF, false);
        document.share(arrayId, array);
        return array;
    }

    /** Passes over a field or an object that the class has no place for. */
    void other(String word) throws IOException {
        misplaced(object(word));
    }

    void misplaced(@Nullable Object object) {
        if (object != null && object != LegacyDocument.SKIPPED) {
            String subject = "osg::" + object.getClass().getSimpleName() + " in " + className;
            document.context.losses().report(Loss.Kind.CLASS, subject, "it is not supported there, and was left out");
        }
    }

    /** Reports a field, and passes over the rest of its line and any list after it. */
    void unsupported(String field) throws IOException {
        long line = tokens.line();
        if (!field.matches("[\\w:]+") || isNumber(field)) {
            throw tokens.error("a value stands where " + className + " should have the name of a field");
        }
        report(field, "it is not supported, and was left out");
        while (!List.of("", "{", "}").contains(tokens.peek()) && tokens.line() == line) {
            text();
        }
        if (tokens.accept("{")) {
            document.readObject("", false);
        }
    }

    /** Takes a value that only matters if it is not the usual one. */
    void expectUsual(String field, String usual) throws IOException {
        if (!usual.equals(text())) {
            report(field, "only " + usual + " is supported");
        }
    }

    void report(String field, String detail) {
        String subject = field.isEmpty() ? className : className + "." + field;
        document.context.losses().report(Loss.Kind.VALUE, subject, detail + " (line " + tokens.line() + ")");
    }

    void reportRefusal(String field, IllegalArgumentException refusal) {
        report(field, refusal.getMessage() + "; it was left out");
    }

    private String skipString() throws IOException {
        tokens.nextString();
        return "\"";
    }
}
