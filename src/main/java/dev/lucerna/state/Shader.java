package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.GlConstant;
import dev.lucerna.data.SceneObject;

/** The GLSL source of one stage of a {@link Program}. A changed source is compiled again for the next frame. */
public final class Shader extends SceneObject {
    private Stage stage;
    private String source;
    private String fileName = "";
    private long revision;

    /** The programmable stages of the pipeline. */
    public enum Stage implements GlConstant {
        VERTEX(0x8B31),
        TESSCONTROL(0x8E88),
        TESSEVALUATION(0x8E87),
        GEOMETRY(0x8DD9),
        FRAGMENT(0x8B30),
        COMPUTE(0x91B9);

        private final int glValue;

        Stage(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }
    }

    public Shader(Stage stage, String source) {
        this.stage = requireNonNull(stage, "stage");
        this.source = requireNonNull(source, "source");
    }

    public Stage getStage() {
        return stage;
    }

    public void setStage(Stage stage) {
        this.stage = requireNonNull(stage, "stage");
        revision++;
    }

    public String getSource() {
        return source;
    }

    public void setSource(String source) {
        this.source = requireNonNull(source, "source");
        revision++;
    }

    /** Returns where the source came from, for error messages. It is empty by default. */
    public String getFileName() {
        return fileName;
    }

    public void setFileName(String fileName) {
        this.fileName = requireNonNull(fileName, "fileName");
    }

    /** Returns a number that rises whenever the shader must be compiled again. */
    public long revision() {
        return revision;
    }

    @Override
    protected Shader duplicate(Copier copier) {
        var copy = new Shader(stage, source);
        copy.fileName = fileName;
        return copy;
    }
}
