package dev.lucerna.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

class GlfwKeysTest {
    @Test
    void lettersFollowTheLayoutUnlessItIsNotLatin() {
        assertEquals(Key.A, GlfwKeys.letter(GLFW.GLFW_KEY_Q, "a"));
        assertEquals(Key.M, GlfwKeys.letter(GLFW.GLFW_KEY_SEMICOLON, "m"));
        assertNull(GlfwKeys.letter(GLFW.GLFW_KEY_M, ","));
        assertEquals(Key.S, GlfwKeys.letter(GLFW.GLFW_KEY_S, "ы"));
    }
}
