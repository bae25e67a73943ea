package dev.lucerna.io.osg;

import dev.lucerna.data.InternalFormat;
import dev.lucerna.math.RowMajor;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.TexEnv;
import dev.lucerna.state.TexEnvCombine;
import dev.lucerna.state.TexEnvCombine.Combine;
import dev.lucerna.state.TexEnvCombine.Operand;
import dev.lucerna.state.TexEnvCombine.Source;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.TexMat;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import dev.lucerna.state.TextureCubeMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The attributes of texture units. An instance gathers the fields of one texture. */
final class LegacyTextures {
    private TextureStorage storage = TextureStorage.USE_IMAGE_DATA_FORMAT;

    Texture texture(Texture texture, LegacyBlock in) throws IOException {
        in.fill(texture, this::textureField);
        storage.applyTo(texture);
        return texture;
    }

    /** The matrix's numbers stand in the block with no field name. */
    static TexMat matrix(LegacyBlock block) throws IOException {
        List<Double> rows = block.fill(new ArrayList<Double>(), (numbers, field, in) -> {
            if (LegacyValues.isNumber(field)) {
                numbers.add(Double.valueOf(field));
            } else if (field.equals("scaleByTextureRectangleSize")) {
                in.flag();
            } else {
                in.other(field);
            }
        });
        var matrix = new TexMat();
        matrix.setName(block.name());
        if (!rows.isEmpty()) {
            matrix.setMatrix(
                    RowMajor.of(rows.stream().mapToDouble(Double::doubleValue).toArray()));
        }
        return matrix;
    }

    static void environmentField(TexEnv environment, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "mode" -> environment.setMode(in.choice(TexEnv.Function.class));
            case "color" -> environment.setColor(in.vector4());
            default -> in.other(field);
        }
    }

    static void generatorField(TexGen generator, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "mode" -> generator.setMode(in.choice(TexGen.Mapping.class));
            case "plane_s" -> generator.setPlane(TexGen.Coord.S, in.vector4());
            case "plane_t" -> generator.setPlane(TexGen.Coord.T, in.vector4());
            case "plane_r" -> generator.setPlane(TexGen.Coord.R, in.vector4());
            case "plane_q" -> generator.setPlane(TexGen.Coord.Q, in.vector4());
            default -> in.other(field);
        }
    }

    static void combineField(TexEnvCombine combine, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "combine_RGB" -> combine.setCombineRgb(in.choice(Combine.class));
            case "combine_Alpha" -> combine.setCombineAlpha(in.choice(Combine.class));
            case "source0_RGB", "source1_RGB", "source2_RGB" ->
                combine.setSourceRgb(argument(field), in.choice(Source.class));
            case "source0_Alpha", "source1_Alpha", "source2_Alpha" ->
                combine.setSourceAlpha(argument(field), in.choice(Source.class));
            case "operand0_RGB", "operand1_RGB", "operand2_RGB" ->
                combine.setOperandRgb(argument(field), in.choice(Operand.class));
            case "operand0_Alpha", "operand1_Alpha", "operand2_Alpha" ->
                combine.setOperandAlpha(argument(field), in.choice(Operand.class));
            case "scale_RGB" -> combine.setScaleRgb(in.number());
            case "scale_Alpha" -> combine.setScaleAlpha(in.number());
            case "constantColor" -> combine.setConstantColor(in.vector4());
            default -> in.other(field);
        }
    }

    private void textureField(Texture texture, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "file", "image" -> readImage(texture, in);
            case "wrap_s" -> texture.setWrapS(in.choice(Texture.Wrap.class));
            case "wrap_t" -> texture.setWrapT(in.choice(Texture.Wrap.class));
            case "wrap_r" -> texture.setWrapR(in.choice(Texture.Wrap.class));
            case "min_filter" -> texture.setMinFilter(filter(in));
            case "mag_filter" -> texture.setMagFilter(filter(in));
            case "maxAnisotropy" -> texture.setMaxAnisotropy(in.number());
            case "borderColor" -> texture.setBorderColor(in.vector4());
            case "borderWidth" -> in.expectUsual(field, "0");
            case "internalFormatMode" ->
                storage = Objects.requireNonNullElse(LegacyValues.named(TextureStorage.class, in.text()), storage);
            case "internalFormat" -> {
                storage = TextureStorage.USE_USER_DEFINED_FORMAT;
                texture.setInternalFormat(internalFormat(in));
            }
            case "resizeNonPowerOfTwo" -> texture.setResizeNonPowerOfTwoHint(in.flag());
            case "shadowComparison" -> texture.setShadowComparison(in.flag());
            case "shadowCompareFunc" -> texture.setShadowCompareFunc(in.choice(Comparison.class));
            case "shadowTextureMode" ->
                texture.setShadowTextureMode(
                        in.tokens.accept("GL_NONE")
                                ? Texture.ShadowTextureMode.LUMINANCE
                                : in.choice(Texture.ShadowTextureMode.class));
            case "useHardwareMipMapGeneration",
                    "unRefImageDataAfterApply",
                    "subloadMode",
                    "sourceFormat",
                    "sourceType" -> in.text();
            default -> in.other(field);
        }
    }

    private static int argument(String field) {
        return field.charAt(field.indexOf('_') - 1) - '0';
    }

    private static void readImage(Texture texture, LegacyBlock in) throws IOException {
        if (texture instanceof TextureCubeMap cube) {
            cube.setImage(in.choice(TextureCubeMap.Side.class), in.document.context.readImage(in.text()));
        } else {
            ((Texture2D) texture).setImage(in.document.context.readImage(in.text()));
        }
    }

    private static Texture.Filter filter(LegacyBlock in) throws IOException {
        return in.tokens.accept("ANISOTROPIC") ? Texture.Filter.LINEAR : in.choice(Texture.Filter.class);
    }

    private static @Nullable InternalFormat internalFormat(LegacyBlock in) throws IOException {
        InternalFormat format = in.atNumber()
                ? InternalFormat.of(in.integer())
                : LegacyValues.named(InternalFormat.class, in.text().replaceAll("COMPRESSED_|S3TC_|_EXT|_ARB", ""));
        if (format == null) {
            in.report("internalFormat", "it is not supported, so the image's format stands in");
        }
        return format;
    }
}
