package dev.lucerna.bench.peer;

import com.google.gson.GsonBuilder;

/** What a job measured. Its process prints this as JSON, and leaves out what it does not measure. */
public final class Figures {
    public double loadMillis = Double.NaN;
    public double firstMillis = Double.NaN;
    /** The mean of the timed frames, their edits included. */
    public double frameMillis = Double.NaN;

    public double medianMillis = Double.NaN;
    public double percentile99Millis = Double.NaN;
    /** The frame after half of the graph has been given a new parent. */
    public double afterEditMillis = Double.NaN;
    /** What all threads allocate in a timed frame. */
    public double garbageBytes = Double.NaN;
    /** The memory in use after the timed frames. */
    public double heldBytes = Double.NaN;

    public void print() {
        System.out.println(
                new GsonBuilder().serializeSpecialFloatingPointValues().create().toJson(this));
    }
}
