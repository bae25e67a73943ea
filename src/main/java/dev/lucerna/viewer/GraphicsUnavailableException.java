package dev.lucerna.viewer;

/** This machine cannot give a viewer what it needs to draw. The message says what is missing and what to install. */
public class GraphicsUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    GraphicsUnavailableException(String message) {
        super(message);
    }

    static GraphicsUnavailableException noOpenGl(String cause) {
        return new GraphicsUnavailableException("OpenGL is not available (" + cause + ")."
                + " Install your graphics card's driver, or Mesa, which needs no card."
                + " Debian and Ubuntu: apt install libegl1 libgl1 libgl1-mesa-dri."
                + " Fedora: dnf install mesa-libEGL mesa-libGL mesa-dri-drivers.");
    }
}
