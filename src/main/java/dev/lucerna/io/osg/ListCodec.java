package dev.lucerna.io.osg;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A count and as many elements. One that is absent or cannot be kept is a null, so the others keep their places. */
final class ListCodec<V> extends Codec<List<V>> {
    /** Where the elements are in braces. Only ALWAYS has them round an empty list. */
    enum Braces {
        IN_TEXT,
        IF_ANY,
        ALWAYS
    }

    private final Codec<V> element;
    private final Braces braces;

    ListCodec(Codec<V> element, Braces braces) {
        this.element = element;
        this.braces = braces;
    }

    @Override
    List<V> read(ObjectReader reader) throws IOException {
        Input in = reader.in;
        int count = in.readCount();
        if (!hasBraces(count, in.isBinary())) {
            return readElements(reader, count);
        }
        in.begin();
        List<V> values = readElements(reader, count);
        in.end();
        return values;
    }

    @Override
    void write(ObjectWriter writer, List<V> values) throws IOException {
        Output out = writer.out;
        boolean braced = hasBraces(values.size(), out.isBinary());
        out.writeInt(values.size());
        if (braced) {
            out.begin();
        }
        for (V value : values) {
            element.write(writer, value);
            out.endLine();
        }
        if (braced) {
            out.end();
        }
    }

    private List<V> readElements(ObjectReader reader, int count) throws IOException {
        if (count == 0) {
            return List.of();
        }
        // The count is not trusted with an allocation.
        var values = new ArrayList<V>(Math.min(count, 16));
        for (int i = 0; i < count; i++) {
            values.add(element.read(reader));
        }
        return values;
    }

    private boolean hasBraces(int count, boolean binary) {
        return braces == Braces.ALWAYS || (count > 0 && (braces == Braces.IF_ANY || !binary));
    }
}
