package dev.lucerna.io.osg;

import dev.lucerna.data.DataType;
import dev.lucerna.data.GlConstant;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.io.Loss;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An image: inline as pixels or as a whole file, or by the name of a file. Unlike other objects it has no block. */
final class ImageCodec extends Codec<Image> {
    private static final int INLINE_DATA = 0;
    private static final int INLINE_FILE = 1;
    private static final int EXTERNAL = 2;
    private static final int NO_PREFERENCE = 0;
    private static final int BOTTOM_LEFT = 0;
    private static final int USE_NEW_DELETE = 1;

    /** The numbers that come before inline pixels. */
    private record Header(int width, int height, int depth, int internalFormat, int format, int type, int packing) {}

    @Override
    @Nullable
    Image read(ObjectReader reader) throws IOException {
        Input in = reader.in;
        if (in.version > 94) {
            in.label("ClassName");
            String className = in.readWord();
            if (!className.equals("osg::Image")) {
                reader.report(Loss.Kind.CLASS, Tokenizer.quote(className), "it was read as a still image");
            }
        }
        in.label("UniqueID");
        int id = in.readInt();
        Object shared = reader.objects.get(id);
        if (shared != null) {
            return shared instanceof Image image ? image : null;
        }
        in.label("FileName");
        String fileName = in.readString();
        in.label("WriteHint");
        in.readInt();
        Image image = readContent(reader, fileName, in.readInt());
        image.setFileName(fileName);
        reader.objects.put(id, image);
        reader.readFields("osg::Object", image);
        return image;
    }

    @Override
    void write(ObjectWriter writer, Image image) throws IOException {
        Output out = writer.out;
        writer.writeLine("ClassName", Codecs.WORD, "osg::Image");
        if (!writer.writeId(image)) {
            return;
        }
        // OSG cannot read its own inline text on every processor, so a text file's images lie beside it.
        boolean inline = out.isBinary() && !image.isEmpty();
        writer.writeLine("FileName", Codecs.STRING, inline ? image.getFileName() : writer.context.placeImage(image));
        out.label("WriteHint");
        out.writeInt(NO_PREFERENCE);
        out.writeInt(inline ? INLINE_DATA : EXTERNAL);
        out.endLine();
        if (inline) {
            writePixels((BinaryOutput) out, image);
        }
        writer.writeFields("osg::Object", image);
    }

    private static Image readContent(ObjectReader reader, String fileName, int storage) throws IOException {
        if (storage == INLINE_DATA) {
            return readPixels(reader, fileName);
        }
        if (storage == INLINE_FILE && reader.in instanceof BinaryInput binary) {
            return reader.context.readImage(fileName, binary.readBytes());
        }
        return fileName.isEmpty() ? new Image() : reader.context.readImage(fileName);
    }

    private static Image readPixels(ObjectReader reader, String fileName) throws IOException {
        Input in = reader.in;
        readInt(in, "Origin");
        var header = new Header(
                readInt(in, "Size"),
                in.readInt(),
                in.readInt(),
                readInt(in, "InternalTextureFormat"),
                readInt(in, "PixelFormat"),
                readInt(in, "DataType"),
                readInt(in, "Packing"));
        readInt(in, "AllocationMode");
        var levelOffsets = new ArrayList<Integer>();
        byte[] bytes = in instanceof BinaryInput binary
                ? readLevels(binary, levelOffsets)
                : readBase64Levels(in, levelOffsets);
        try {
            return bytes.length == 0 ? new Image() : toImage(header, bytes, levelOffsets);
        } catch (IllegalArgumentException e) {
            reader.report(
                    Loss.Kind.VALUE, "inline image " + Tokenizer.quote(fileName), e.getMessage() + "; it was left out");
            return new Image();
        }
    }

    private static byte[] readLevels(BinaryInput in, List<Integer> offsets) throws IOException {
        byte[] bytes = in.readBytes();
        offsets.add(0);
        for (int offset : in.readInts(NumberType.UINT, in.readCount())) {
            offsets.add(offset);
        }
        return bytes;
    }

    private static byte[] readBase64Levels(Input in, List<Integer> offsets) throws IOException {
        var bytes = new ByteArrayOutputStream();
        int levels = readInt(in, "Data");
        in.begin();
        for (int level = 0; level < levels && in.hasMoreInBlock(); level++) {
            offsets.add(bytes.size());
            try {
                bytes.write(Base64.getMimeDecoder().decode(in.readString()));
            } catch (IllegalArgumentException e) {
                throw in.error("an image's data is not Base64");
            }
        }
        in.end();
        return bytes.toByteArray();
    }

    private static Image toImage(Header header, byte[] bytes, List<Integer> offsets) {
        PixelFormat format = GlConstant.find(PixelFormat.class, header.format());
        DataType type = format != null && format.isCompressed()
                ? DataType.UNSIGNED_BYTE
                : GlConstant.find(DataType.class, header.type());
        if (format == null || type == null || header.depth() > 1) {
            throw new IllegalArgumentException("Pixels of format " + Choice.describe(header.format()) + " and type "
                    + Choice.describe(header.type()) + " in " + header.depth() + " layers are not supported");
        }
        int levels = Math.max(1, Math.min(offsets.size(), ImageLayout.mostLevels(header.width(), header.height())));
        var layout = new ImageLayout(header.width(), header.height(), format, type, header.packing(), levels);
        if (layout.levelOffset(levels - 1) != offsets.get(levels - 1) || layout.totalBytes() > bytes.length) {
            // The mipmaps lie elsewhere than OpenGL would look, so the driver makes new ones.
            layout = new ImageLayout(header.width(), header.height(), format, type, header.packing(), 1);
        }
        var image = new Image(layout, ByteBuffer.wrap(bytes));
        image.setInternalFormat(InternalFormat.of(header.internalFormat()));
        return image;
    }

    private static void writePixels(BinaryOutput out, Image image) throws IOException {
        ImageLayout layout = image.getLayout();
        out.writeNumbers(
                NumberType.INT,
                BOTTOM_LEFT,
                layout.width(),
                layout.height(),
                1,
                image.getInternalFormat().glValue(),
                layout.format().glValue(),
                layout.type().glValue(),
                layout.packing(),
                USE_NEW_DELETE);
        out.writeBytes(image.getData());
        out.writeInt(layout.levels() - 1);
        for (int level = 1; level < layout.levels(); level++) {
            out.writeInt(layout.levelOffset(level));
        }
    }

    private static int readInt(Input in, String label) throws IOException {
        in.label(label);
        return in.readInt();
    }
}
