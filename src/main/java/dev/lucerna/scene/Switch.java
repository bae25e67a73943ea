package dev.lucerna.scene;

import dev.lucerna.data.Copier;
import dev.lucerna.math.BoundingBox;
import java.util.List;
import java.util.Objects;

/** A group that shows only the children that are on. The others are still updated, but do not count in the bound. */
public class Switch extends Group {
    private final ChildValues<Boolean> values = new ChildValues<>();
    private boolean newChildDefaultValue = true;

    public Switch() {}

    /** Copies {@code original}, for {@link #duplicate}. */
    protected Switch(Switch original, Copier copier) {
        super(original, copier);
        values.set(original.values);
        newChildDefaultValue = original.newChildDefaultValue;
    }

    @Override
    protected Switch duplicate(Copier copier) {
        return new Switch(this, copier);
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    public final void addChild(Node child, boolean on) {
        addChild(child);
        setValue(getNumChildren() - 1, on);
    }

    public final boolean getValue(int index) {
        return values.get(index);
    }

    /** Switches the child at {@code index}, which may be one that is yet to be added. */
    public final void setValue(int index, boolean on) {
        requireEditable();
        if (index >= values.size() || getValue(index) != on) {
            values.set(index, on, newChildDefaultValue);
            changed(Change.CHILDREN);
        }
    }

    /** Returns a snapshot of the values. */
    public final List<Boolean> getValueList() {
        return values.toList();
    }

    /** Switches the first occurrence of {@code child}. */
    public final void setChildValue(Node child, boolean on) {
        int index = getChildIndex(child);
        if (index < 0) {
            throw new IllegalArgumentException(child + " is not a child of " + this);
        }
        setValue(index, on);
    }

    /** Switches on every child, and those added later. */
    public final void setAllChildrenOn() {
        setAll(true, -1);
    }

    /** Switches off every child, and those added later. */
    public final void setAllChildrenOff() {
        setAll(false, -1);
    }

    /** Switches one child on, and off all others and those added later. */
    public final void setSingleChildOn(int index) {
        setAll(false, Objects.checkIndex(index, getNumChildren()));
    }

    public final boolean getNewChildDefaultValue() {
        return newChildDefaultValue;
    }

    public final void setNewChildDefaultValue(boolean on) {
        newChildDefaultValue = on;
    }

    @Override
    public final boolean isChildActive(int index) {
        return getValue(index);
    }

    @Override
    protected void childInserted(int index) {
        values.childInserted(index, getNumChildren(), newChildDefaultValue);
    }

    @Override
    protected void childrenRemoved(int first, int number) {
        values.childrenRemoved(first, number);
    }

    /** Unlike other groups, OSG's switch takes even a drawable by its sphere. */
    @Override
    final void addToBox(Node child, BoundingBox box) {
        box.expandBy(child.knownBound());
    }

    private void setAll(boolean on, int exception) {
        newChildDefaultValue = on;
        for (int i = 0; i < values.size(); i++) {
            setValue(i, i == exception ? !on : on);
        }
    }
}
