package dev.lucerna.draw;

/** Where a pipeline holds an image among others that one call can draw from. It is good until the frame ends. */
public interface Layer {
    /** Images of one size and format. A call samples them as the texture of its state says. */
    interface Stack {}

    Stack stack();

    int index();
}
