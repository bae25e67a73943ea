package dev.lucerna.state;

/** A user's shader that the driver refused. The message names the shader and the line, and quotes the driver. */
public final class ShaderException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ShaderException(String message) {
        super(message);
    }
}
