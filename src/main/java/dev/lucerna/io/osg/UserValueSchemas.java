package dev.lucerna.io.osg;

import dev.lucerna.io.Loss;
import java.io.IOException;
import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** User values, each an object with a name and a value, and the container that holds them. */
final class UserValueSchemas {
    private static final String PREFIX = "osg::";
    private static final String SUFFIX = "ValueObject";

    private UserValueSchemas() {}

    /** Its class name is empty if files cannot hold the value. */
    record UserValue(String name, Object value) implements Draft.Named {
        @Override
        public String className() {
            return Arrays.stream(Kind.values())
                    .filter(kind -> kind.holds(value))
                    .map(kind -> PREFIX + kind.fileName + SUFFIX)
                    .findFirst()
                    .orElse("");
        }
    }

    /** The kinds that Java lacks come after the wider ones that stand for them, and are only read. */
    private enum Kind {
        BOOL("Bool", Boolean.class, NumberType.BYTE, 0),
        STRING("String", String.class, NumberType.BYTE, 0),
        CHAR("Char", Byte.class, NumberType.BYTE, 1),
        SHORT("Short", Short.class, NumberType.SHORT, 1),
        INT("Int", Integer.class, NumberType.INT, 1),
        UINT("UInt", Long.class, NumberType.UINT, 1),
        FLOAT("Float", Float.class, NumberType.FLOAT, 1),
        DOUBLE("Double", Double.class, NumberType.DOUBLE, 1),
        VEC2F("Vec2f", Vector2fc.class, NumberType.FLOAT, 2),
        VEC3F("Vec3f", Vector3fc.class, NumberType.FLOAT, 3),
        VEC4F("Vec4f", Vector4fc.class, NumberType.FLOAT, 4),
        VEC2D("Vec2d", Vector2dc.class, NumberType.DOUBLE, 2),
        VEC3D("Vec3d", Vector3dc.class, NumberType.DOUBLE, 3),
        VEC4D("Vec4d", Vector4dc.class, NumberType.DOUBLE, 4),
        QUAT("Quat", Quaterniondc.class, NumberType.DOUBLE, 4),
        MATRIXF("Matrixf", Matrix4fc.class, NumberType.DOUBLE, 16),
        MATRIXD("Matrixd", Matrix4dc.class, NumberType.DOUBLE, 16),
        UCHAR("UChar", Short.class, NumberType.UBYTE, 1),
        USHORT("UShort", Integer.class, NumberType.USHORT, 1),
        PLANE("Plane", Vector4dc.class, NumberType.DOUBLE, 4);

        final String fileName;
        final Class<?> type;
        final NumberType numberType;
        final int count;

        Kind(String fileName, Class<?> type, NumberType numberType, int count) {
            this.fileName = fileName;
            this.type = type;
            this.numberType = numberType;
            this.count = count;
        }

        boolean holds(Object value) {
            if (value instanceof Long whole) {
                boolean unsigned = whole >= 0 && whole <= NumberType.UINT.unit;
                return unsigned ? this == UINT : this == DOUBLE && Math.abs((double) whole) < 0x1p53;
            }
            return type.isInstance(value);
        }

        Object from(double[] n) {
            return switch (this) {
                case BOOL -> false;
                case STRING -> "";
                case CHAR -> (byte) n[0];
                case SHORT, UCHAR -> (short) n[0];
                case INT, USHORT -> (int) n[0];
                case UINT -> (long) n[0];
                case FLOAT -> (float) n[0];
                case DOUBLE -> n[0];
                case VEC2F -> new Vector2f().set(n[0], n[1]);
                case VEC3F -> new Vector3f().set(n[0], n[1], n[2]);
                case VEC4F -> new Vector4f().set(n[0], n[1], n[2], n[3]);
                case VEC2D -> new Vector2d(n);
                case VEC3D -> new Vector3d(n);
                case VEC4D, PLANE -> new Vector4d(n);
                case QUAT -> new Quaterniond(n[0], n[1], n[2], n[3]);
                case MATRIXF -> new Matrix4f().set(new Matrix4d().set(n));
                case MATRIXD -> new Matrix4d().set(n);
            };
        }

        /** Returns the value that text leaves out. */
        Object zero() {
            return switch (this) {
                case QUAT -> new Quaterniond();
                case MATRIXF -> new Matrix4f();
                case MATRIXD -> new Matrix4d();
                default -> from(new double[count]);
            };
        }

        Object read(ObjectReader reader) throws IOException {
            Input in = reader.in;
            return switch (this) {
                case BOOL -> in.readBoolean();
                case STRING -> in.readString();
                case MATRIXF, MATRIXD -> from(PlainCodec.readMatrix(in).get(new double[count]));
                default -> from(in.readNumbers(numberType, count));
            };
        }

        void write(ObjectWriter writer, Object value) throws IOException {
            switch (this) {
                case BOOL -> writer.out.writeBoolean((Boolean) value);
                case STRING -> writer.out.writeString((String) value);
                case MATRIXF -> Codecs.MATRIX.write(writer, new Matrix4d((Matrix4fc) value));
                case MATRIXD -> Codecs.MATRIX.write(writer, (Matrix4dc) value);
                case QUAT -> Codecs.QUATERNION.write(writer, (Quaterniondc) value);
                default -> {
                    for (int i = 0; i < count; i++) {
                        writer.out.writeNumber(numberType, component(value, i));
                    }
                }
            }
        }

        private double component(Object value, int index) {
            return switch (this) {
                case VEC2F -> ((Vector2fc) value).get(index);
                case VEC3F -> ((Vector3fc) value).get(index);
                case VEC4F -> ((Vector4fc) value).get(index);
                case VEC2D -> ((Vector2dc) value).get(index);
                case VEC3D -> ((Vector3dc) value).get(index);
                case VEC4D -> ((Vector4dc) value).get(index);
                default -> ((Number) value).doubleValue();
            };
        }
    }

    private static final class ValueDraft extends Draft {
        Object value;

        ValueDraft(Kind kind) {
            value = kind.zero();
        }

        @Override
        Object finish(ObjectReader reader) {
            return new UserValue(getName(), value);
        }

        @Override
        void start(Object source) {
            setName(((UserValue) source).name());
            value = ((UserValue) source).value();
        }
    }

    private static final class ContainerDraft extends Draft {
        Annotations annotations = new Annotations();

        @Override
        Object finish(ObjectReader reader) {
            return annotations;
        }

        @Override
        void start(Object value) {
            annotations = (Annotations) value;
        }
    }

    static @Nullable Schema<?> find(String name) {
        for (Kind kind : Kind.values()) {
            if (name.equals(PREFIX + kind.fileName + SUFFIX)) {
                return Schema.<ValueDraft>of(name, () -> new ValueDraft(kind))
                        .extending(NodeSchemas.object())
                        .field(
                                "Value",
                                Codec.of(kind::read, kind::write),
                                draft -> draft.value,
                                (draft, value) -> draft.value = value)
                        .writtenAlways();
            }
        }
        return name.equals("osg::DefaultUserDataContainer") ? container(name) : null;
    }

    private static Schema<ContainerDraft> container(String name) {
        Codec<UserValue> userValue = Codec.of(reader -> reader.readObject(UserValue.class), UserValueSchemas::write);
        return Schema.<ContainerDraft>of(name, ContainerDraft::new)
                .extending(NodeSchemas.object())
                .unsupported(
                        "UDC_UserData",
                        Codec.readOnly(UserValueSchemas::readUserData).optional(),
                        null)
                .field(
                        "UDC_Descriptions",
                        Codecs.block(Codecs.STRING).optional(),
                        draft -> draft.annotations.descriptions,
                        (draft, list) -> draft.annotations.descriptions = list)
                .field(
                        "UDC_UserObjects",
                        Codecs.block(userValue).optional(),
                        draft -> draft.annotations.values,
                        (draft, list) -> draft.annotations.values = list);
    }

    private static @Nullable Object readUserData(ObjectReader reader) throws IOException {
        reader.in.begin();
        Object data = reader.readObject(Object.class);
        reader.in.end();
        return data;
    }

    private static void write(ObjectWriter writer, UserValue value) throws IOException {
        boolean storable = !value.className().isEmpty();
        if (!storable) {
            String type = value.value().getClass().getName();
            writer.report(Loss.Kind.VALUE, "user value '" + value.name() + "'", "files cannot hold this " + type);
        }
        writer.writeObject(storable ? value : null);
    }
}
