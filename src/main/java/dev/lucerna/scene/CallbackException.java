package dev.lucerna.scene;

/** Says where in the graph an application's callback failed. The cause is what the callback threw. */
public final class CallbackException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private CallbackException(NodePath path, RuntimeException cause) {
        super("A callback failed at " + path + ": " + cause, cause);
    }

    /** Returns the exception for a failure, which is the failure itself if it already names a place further down. */
    public static CallbackException at(NodePath path, RuntimeException failure) {
        return failure instanceof CallbackException located ? located : new CallbackException(path, failure);
    }
}
