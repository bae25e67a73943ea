package dev.lucerna.cull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the last {@link MergePlan} found out about a chunk's entries. It shifts with them as others come and go, which
 * leaves the next plan only the newcomers' states to read.
 */
final class Members {
    private static final Member[] NONE = {};
    private static final int STRIDE = 631;

    private @Nullable Member[] column = NONE;
    private List<Family> families = List.of();
    private int planCount;

    @Nullable
    Member get(int entry) {
        return column == NONE ? null : column[entry];
    }

    List<Family> families() {
        return families;
    }

    /** Returns where to look for new models. It keeps changing, since entries may keep leaving from any one place. */
    int nextToFound(int size) {
        return Math.floorMod(planCount++ * STRIDE, size);
    }

    void adopt(Runs runs) {
        column = runs.members;
        families = new ArrayList<>(runs.families());
    }

    void forgetAll() {
        column = NONE;
        families = List.of();
    }

    /** Takes note that an entry with a path leaves. A family goes with its model, which it would keep alive. */
    void leave(@Nullable StatePath path) {
        for (int i = families.size() - 1; i >= 0; i--) {
            if (families.get(i).model == path) {
                dissolve(families.remove(i));
            }
        }
    }

    void clear(int from, int to) {
        if (column != NONE) {
            Arrays.fill(column, from, to, null);
        }
    }

    void shift(int from, int to, int count) {
        if (column != NONE) {
            System.arraycopy(column, from, column, to, count);
        }
    }

    void resize(int capacity) {
        column = column == NONE ? NONE : Arrays.copyOf(column, capacity);
    }

    private void dissolve(Family family) {
        for (int entry = 0; entry < column.length; entry++) {
            Member member = column[entry];
            if (member != null && member.family == family) {
                column[entry] = null;
            }
        }
    }
}
