package dev.lucerna.light;

import dev.lucerna.cull.Placements;
import dev.lucerna.internal.Internal;
import dev.lucerna.scene.PlacedLight;
import dev.lucerna.scene.Zone;
import dev.lucerna.state.Light;
import dev.lucerna.state.Mode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/**
 * The driver's list of dynamic lights, and which of them have an OpenGL number. A light is known by its index in this
 * list. One that is on shines if it has a number, and otherwise waits for one. The numbers on offer are those that the
 * stage's numbered lights leave free.
 *
 * <p>Under the other {@link Lighting.Assignment assignments} there are no numbers, and every light that is on shines.
 *
 * <p>Whatever is switched, a light never shines on a drawable outside its zone.
 */
public final class DriverLights {
    /** Stands for no index, or for no number. */
    public static final int NONE = -1;

    private static final int ALL_NUMBERS = (1 << Mode.LIGHTS) - 1;

    private final List<PlacedLight> lights = new ArrayList<>();
    private final ZoneIndex zones = new ZoneIndex(lights);
    private final BitSet waiting = new BitSet();
    private final int[] indexOfNumber = new int[Mode.LIGHTS];
    private int[] numberOfIndex = {};

    /** Words with a bit for each number. */
    private int offered = ALL_NUMBERS;

    private int taken;
    private int capacity = Mode.LIGHTS;
    private long revision;

    @Internal
    public DriverLights() {
        Arrays.fill(indexOfNumber, NONE);
    }

    public int size() {
        return lights.size();
    }

    public PlacedLight get(int index) {
        return lights.get(index);
    }

    /** Returns the index of the first light whose innermost zone is the given one, or {@link #NONE}. */
    public int firstInZone(Zone zone) {
        return zones.first(zone);
    }

    /** Goes on from {@link #firstInZone} to the zone's next light, or to {@link #NONE}. */
    public int nextInZone(int index) {
        return zones.next(index);
    }

    /** Returns how many lights can shine at once. */
    public int capacity() {
        return capacity;
    }

    /** Returns a number that changes whenever a light is switched. */
    public long revision() {
        return revision;
    }

    /** Returns the index of the light that is {@code GL_LIGHT0 + number} now, or {@link #NONE}. */
    public int indexOf(int number) {
        return indexOfNumber[number];
    }

    /** Returns the OpenGL number that a light has now, or {@link #NONE}. */
    public int numberOf(int index) {
        return numberOfIndex[Objects.checkIndex(index, size())];
    }

    /** Returns whether a light shines or waits to. */
    public boolean isOn(int index) {
        return numberOf(index) != NONE || waiting.get(index);
    }

    /** Gives a light the lowest free number, or else lets it wait. */
    public void turnOn(int index) {
        if (isOn(index)) {
            return;
        }
        revision++;
        if (taken == offered) {
            waiting.set(index);
        } else {
            assign(Integer.numberOfTrailingZeros(offered & ~taken), index);
        }
    }

    /** Turns a light off, and hands its number to the first light that waits. */
    public void turnOff(int index) {
        int number = numberOf(index);
        revision++;
        waiting.clear(index);
        if (number != NONE) {
            vacate(number);
            int heir = waiting.nextSetBit(0);
            if (heir >= 0) {
                waiting.clear(heir);
                assign(number, heir);
            }
        }
    }

    /**
     * Turns on the first {@code count} of {@code indices} and turns off all others. Those that stay keep their numbers.
     */
    public void turnOnOnly(int[] indices, int count) {
        revision++;
        waiting.clear();
        int kept = 0;
        for (int i = 0; i < Math.min(count, capacity()); i++) {
            int number = numberOf(indices[i]);
            kept |= number == NONE ? 0 : 1 << number;
        }
        vacateAll(taken & ~kept);
        for (int i = 0; i < count; i++) {
            turnOn(indices[i]);
        }
    }

    /**
     * Starts a stage, in which the numbers of {@code numbered} are not on offer. The renderer calls it.
     */
    @Internal
    public void offerAllBut(Placements<Light> numbered) {
        offer(ALL_NUMBERS & ~numbered.numbers());
        capacity = Integer.bitCount(offered);
    }

    /**
     * Starts a stage whose {@code count} lights can all shine at once, without numbers. The renderer calls it.
     */
    @Internal
    public void offerRoomFor(int count) {
        offer(0);
        capacity = count;
    }

    /**
     * Replaces the list, and turns its lights on in order. The renderer calls it in the light pass.
     */
    @Internal
    public void refill(List<PlacedLight> sceneLights) {
        offer(offered);
        lights.clear();
        zones.listChanged();
        if (numberOfIndex.length < sceneLights.size()) {
            numberOfIndex = new int[2 * sceneLights.size()];
        }
        for (int index = 0; index < sceneLights.size(); index++) {
            lights.add(sceneLights.get(index));
            numberOfIndex[index] = NONE;
            turnOn(index);
        }
    }

    /** Turns all lights off. */
    private void offer(int numbers) {
        revision++;
        vacateAll(taken);
        waiting.clear();
        offered = numbers;
    }

    private void assign(int number, int index) {
        indexOfNumber[number] = index;
        numberOfIndex[index] = number;
        taken |= 1 << number;
    }

    private void vacateAll(int numbers) {
        for (int rest = numbers; rest != 0; rest &= rest - 1) {
            vacate(Integer.numberOfTrailingZeros(rest));
        }
    }

    private void vacate(int number) {
        numberOfIndex[indexOfNumber[number]] = NONE;
        indexOfNumber[number] = NONE;
        taken &= ~(1 << number);
    }
}
