package dev.lucerna.viewer;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_0;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_9;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DELETE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_END;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F12;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_HOME;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_0;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_9;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_TAB;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Z;
import static org.lwjgl.glfw.GLFW.glfwGetKeyName;

import org.jspecify.annotations.Nullable;

/** Translates GLFW's key codes, which name places on a US keyboard. */
final class GlfwKeys {
    private GlfwKeys() {}

    /** Returns the key, or null for one that has no {@link Key}. */
    static @Nullable Key translate(int code, int scancode) {
        if (code >= GLFW_KEY_0 && code <= GLFW_KEY_9) {
            return Key.DIGIT_0.plus(code - GLFW_KEY_0);
        }
        if (code >= GLFW_KEY_KP_0 && code <= GLFW_KEY_KP_9) {
            return Key.DIGIT_0.plus(code - GLFW_KEY_KP_0);
        }
        if (code >= GLFW_KEY_F1 && code <= GLFW_KEY_F12) {
            return Key.F1.plus(code - GLFW_KEY_F1);
        }
        return switch (code) {
            case GLFW_KEY_SPACE -> Key.SPACE;
            case GLFW_KEY_ESCAPE -> Key.ESCAPE;
            case GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER -> Key.ENTER;
            case GLFW_KEY_TAB -> Key.TAB;
            case GLFW_KEY_BACKSPACE -> Key.BACKSPACE;
            case GLFW_KEY_DELETE -> Key.DELETE;
            case GLFW_KEY_HOME -> Key.HOME;
            case GLFW_KEY_END -> Key.END;
            case GLFW_KEY_PAGE_UP -> Key.PAGE_UP;
            case GLFW_KEY_PAGE_DOWN -> Key.PAGE_DOWN;
            case GLFW_KEY_LEFT -> Key.LEFT;
            case GLFW_KEY_RIGHT -> Key.RIGHT;
            case GLFW_KEY_UP -> Key.UP;
            case GLFW_KEY_DOWN -> Key.DOWN;
            case GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT -> Key.SHIFT;
            case GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL -> Key.CONTROL;
            case GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT -> Key.ALT;
            default -> letter(code, glfwGetKeyName(code, scancode));
        };
    }

    /** Goes by what the key types, or by its place where the layout has no Latin letters. */
    static @Nullable Key letter(int code, @Nullable String typed) {
        boolean latin = typed != null && typed.length() == 1 && typed.charAt(0) < 128;
        int letter = typed != null && latin ? Character.toUpperCase(typed.charAt(0)) : code;
        return letter >= GLFW_KEY_A && letter <= GLFW_KEY_Z ? Key.A.plus(letter - GLFW_KEY_A) : null;
    }
}
