package dev.lucerna.io.osg;

import java.io.IOException;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** Numbers, text and JOML's types. One class serves them all, because each class loaded delays the first read. */
final class PlainCodec<V> extends Codec<V> {
    enum Kind {
        BOOLEAN,
        INT,
        MASK,
        FLOAT,
        DOUBLE,
        STRING,
        WORD,
        SYMBOL,
        VEC3F,
        VEC3D,
        VEC4F,
        VEC4D,
        QUATERNION,
        MATRIX
    }

    private final Kind kind;

    PlainCodec(Kind kind) {
        this.kind = kind;
    }

    static Vector3d readVec3d(Input in) throws IOException {
        return new Vector3d(in.readDouble(), in.readDouble(), in.readDouble());
    }

    static Quaterniond readQuaternion(Input in) throws IOException {
        return new Quaterniond(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble());
    }

    static Matrix4d readMatrix(Input in) throws IOException {
        in.begin();
        var matrix = new Matrix4d().set(in.readNumbers(NumberType.DOUBLE, 16));
        in.end();
        return matrix;
    }

    @Override
    @SuppressWarnings("unchecked") // Codecs gives each kind its type.
    V read(ObjectReader reader) throws IOException {
        Input in = reader.in;
        Object value = switch (kind) {
            case BOOLEAN -> in.readBoolean();
            case INT, MASK -> in.readInt();
            case FLOAT -> (double) in.readFloat();
            case DOUBLE -> in.readDouble();
            case STRING -> in.readString();
            case WORD -> in.readWord();
            case SYMBOL -> in.readSymbol();
            default -> readCompound(in);
        };
        return (V) value;
    }

    private Object readCompound(Input in) throws IOException {
        if (kind == Kind.MATRIX) {
            return readMatrix(in);
        }
        NumberType type = numberType();
        double[] numbers = in.readNumbers(type, kind == Kind.VEC3F || kind == Kind.VEC3D ? 3 : 4);
        if (kind == Kind.QUATERNION) {
            return new Quaterniond(numbers[0], numbers[1], numbers[2], numbers[3]);
        }
        return numbers.length == 3 ? new Vector3d(numbers) : new Vector4d(numbers);
    }

    @Override
    void write(ObjectWriter writer, V value) throws IOException {
        Output out = writer.out;
        switch (kind) {
            case BOOLEAN -> out.writeBoolean((Boolean) value);
            case INT, SYMBOL -> out.writeInt((Integer) value);
            case MASK -> out.writeSymbol("0x" + Integer.toHexString((Integer) value), (Integer) value);
            case FLOAT -> out.writeFloat((Double) value);
            case DOUBLE -> out.writeDouble((Double) value);
            case STRING -> out.writeString((String) value);
            case WORD -> out.writeWord((String) value);
            case MATRIX -> {
                out.begin();
                out.writeRows(NumberType.DOUBLE, 4, ((Matrix4dc) value).get(new double[16]));
                out.end();
            }
            default -> out.writeNumbers(numberType(), numbersOf(value));
        }
    }

    private NumberType numberType() {
        return kind == Kind.VEC3F || kind == Kind.VEC4F ? NumberType.FLOAT : NumberType.DOUBLE;
    }

    private static double[] numbersOf(Object value) {
        if (value instanceof Vector3dc vector) {
            return new double[] {vector.x(), vector.y(), vector.z()};
        }
        if (value instanceof Vector4dc vector) {
            return new double[] {vector.x(), vector.y(), vector.z(), vector.w()};
        }
        var quaternion = (Quaterniondc) value;
        return new double[] {quaternion.x(), quaternion.y(), quaternion.z(), quaternion.w()};
    }
}
