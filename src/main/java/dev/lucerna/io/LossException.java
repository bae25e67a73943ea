package dev.lucerna.io;

import java.util.List;
import java.util.stream.Collectors;

/** A read or write would have lost something, and {@link FileOptions#withLossAllowed} forbade it. */
public final class LossException extends SceneFileException {
    private static final long serialVersionUID = 1;

    LossException(String file, List<Loss> losses) {
        super(
                file,
                losses.stream().map(Loss::toString).collect(Collectors.joining("\n  ", "this would be lost:\n  ", "")));
    }
}
