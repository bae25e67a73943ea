package dev.lucerna.draw;

/** Collects neighbouring draws to make them in few calls. At any time at most one gatherer holds any. */
interface Gatherer {
    /** Draws what it holds. */
    void flush();
}
