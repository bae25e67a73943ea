package dev.lucerna.cli;

import dev.lucerna.viewer.PipelineKind;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Vector3d;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options, in the same way in every locale. */
final class Arguments {
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,8})[xX]([1-9]\\d{0,8})");

    private Arguments() {}

    /** Reads the name of a picture to write. Insisting on the extension keeps a slip from overwriting a model. */
    static final class Png implements ITypeConverter<Path> {
        @Override
        public Path convert(String text) {
            if (!text.toLowerCase(Locale.ROOT).endsWith(".png")) {
                throw new TypeConversionException("'" + text + "' does not end in .png");
            }
            return path(text);
        }
    }

    static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new TypeConversionException("'" + text + "' cannot be a file name here: " + e.getReason()
                    + "; names outside ASCII need a UTF-8 locale, such as LC_ALL=C.UTF-8");
        }
    }

    static Size size(String text) {
        Matcher match = SIZE.matcher(text);
        if (!match.matches()) {
            throw new TypeConversionException("'" + text + "' is not a size such as 640x480");
        }
        return new Size(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
    }

    static Vector3d vector(String text) {
        String[] parts = text.split(",", -1);
        if (parts.length != 3) {
            throw new TypeConversionException("'" + text + "' is not three numbers such as 2,-9,3.5");
        }
        return new Vector3d(number(parts[0]), number(parts[1]), number(parts[2]));
    }

    static double number(String text) {
        double value;
        try {
            value = Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw new TypeConversionException("'" + text + "' is not a number such as 1.5");
        }
        if (!Double.isFinite(value)) {
            throw new TypeConversionException("'" + text + "' is not finite");
        }
        return value;
    }

    static PipelineKind pipeline(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "fixed" -> PipelineKind.FIXED;
            case "core" -> PipelineKind.CORE;
            default -> throw new TypeConversionException("there is no pipeline '" + text + "'; use 'fixed' or 'core'");
        };
    }
}
