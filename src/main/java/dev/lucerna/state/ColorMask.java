package dev.lucerna.state;

import dev.lucerna.data.Copier;

/** Which channels of the picture are written. The default is all. */
public final class ColorMask extends StateAttribute {
    private boolean red = true;
    private boolean green = true;
    private boolean blue = true;
    private boolean alpha = true;

    public ColorMask() {}

    public ColorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        setRed(red);
        setGreen(green);
        setBlue(blue);
        setAlpha(alpha);
    }

    public boolean isRed() {
        return red;
    }

    public void setRed(boolean red) {
        this.red = red;
    }

    public boolean isGreen() {
        return green;
    }

    public void setGreen(boolean green) {
        this.green = green;
    }

    public boolean isBlue() {
        return blue;
    }

    public void setBlue(boolean blue) {
        this.blue = blue;
    }

    public boolean isAlpha() {
        return alpha;
    }

    public void setAlpha(boolean alpha) {
        this.alpha = alpha;
    }

    @Override
    public Type getType() {
        return Type.COLOR_MASK;
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof ColorMask that
                && red == that.red
                && green == that.green
                && blue == that.blue
                && alpha == that.alpha;
    }

    @Override
    protected ColorMask duplicate(Copier copier) {
        var copy = new ColorMask();
        copy.red = red;
        copy.green = green;
        copy.blue = blue;
        copy.alpha = alpha;
        return copy;
    }
}
