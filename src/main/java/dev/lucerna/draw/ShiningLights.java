package dev.lucerna.draw;

import dev.lucerna.light.DriverLights;
import dev.lucerna.scene.Zone;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A bit for each of the driver's lights that is on and reaches a zone, for when any number may shine at once. */
final class ShiningLights {
    private int[] bits = {};
    private int words;
    private @Nullable Zone zone;
    private long revision;
    private boolean sent;

    /** Starts a stage in which the pipeline has all of {@code count} lights shining. */
    void reset(int count) {
        words = (count + Integer.SIZE - 1) / Integer.SIZE;
        if (bits.length < words) {
            bits = new int[2 * words];
        }
        Arrays.fill(bits, ~0);
        zone = null;
        sent = true;
    }

    void choose(DriverLights driver, Zone newZone) {
        if (zone == null || driver.revision() != revision) {
            for (int index = 0; index < driver.size(); index++) {
                update(driver, index, newZone);
            }
        } else if (newZone != zone) {
            updateAround(zone, driver, newZone);
            updateAround(newZone, driver, newZone);
        }
        zone = newZone;
        revision = driver.revision();
    }

    boolean isSent() {
        return sent;
    }

    void sendTo(PixelShading pixels) {
        if (!sent) {
            pixels.setShining(bits, words);
            sent = true;
        }
    }

    /** Updates the lights of a zone and of those around it. Lights outside all zones reach every drawable alike. */
    private void updateAround(Zone innermost, DriverLights driver, Zone drawn) {
        for (Zone around = innermost; around != null && around.getNode() != null; around = around.getOuter()) {
            for (int index = driver.firstInZone(around); index != DriverLights.NONE; index = driver.nextInZone(index)) {
                update(driver, index, drawn);
            }
        }
    }

    private void update(DriverLights driver, int index, Zone drawn) {
        boolean shines = driver.isOn(index) && drawn.isWithin(driver.get(index).getZone());
        int bit = 1 << (index % Integer.SIZE);
        if (shines != ((bits[index / Integer.SIZE] & bit) != 0)) {
            bits[index / Integer.SIZE] ^= bit;
            sent = false;
        }
    }
}
