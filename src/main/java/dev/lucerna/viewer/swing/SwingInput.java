package dev.lucerna.viewer.swing;

import dev.lucerna.viewer.Event;
import dev.lucerna.viewer.Key;
import dev.lucerna.viewer.Viewer;
import java.awt.Component;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a component's mouse and key events into a viewer's. */
final class SwingInput extends MouseAdapter implements KeyListener, FocusListener {
    private final Component component;
    private final Viewer viewer;
    private final Set<Key> keys = EnumSet.noneOf(Key.class);
    private final Set<Event.Button> buttons = EnumSet.noneOf(Event.Button.class);

    SwingInput(Component component, Viewer viewer) {
        this.component = component;
        this.viewer = viewer;
    }

    void listen() {
        component.addMouseListener(this);
        component.addMouseMotionListener(this);
        component.addMouseWheelListener(this);
        component.addKeyListener(this);
        component.addFocusListener(this);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        component.requestFocusInWindow();
        Event.Button button = button(event);
        if (button != null && buttons.add(button)) {
            send(new Event.ButtonPressed(button, x(event), y(event), event.isShiftDown()));
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        Event.Button button = button(event);
        if (button != null && buttons.remove(button)) {
            send(new Event.ButtonReleased(button, x(event), y(event)));
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        send(new Event.PointerMoved(x(event), y(event)));
    }

    /** No button is down, though a pop-up menu or a dialog may have swallowed the release. */
    @Override
    public void mouseMoved(MouseEvent event) {
        for (Event.Button button : List.copyOf(buttons)) {
            buttons.remove(button);
            send(new Event.ButtonReleased(button, x(event), y(event)));
        }
        mouseDragged(event);
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        send(new Event.Scrolled(-event.getPreciseWheelRotation(), x(event), y(event)));
    }

    /** Shortcuts such as Ctrl+S are left to the application's menus. */
    @Override
    public void keyPressed(KeyEvent event) {
        Key key = key(event.getKeyCode());
        boolean shortcut = event.isControlDown() || event.isAltDown() || event.isMetaDown();
        if (key != null && (!shortcut || key == Key.CONTROL || key == Key.ALT) && keys.add(key)) {
            send(new Event.KeyPressed(key));
        }
    }

    @Override
    public void keyReleased(KeyEvent event) {
        release(key(event.getKeyCode()));
    }

    @Override
    public void keyTyped(KeyEvent event) {}

    @Override
    public void focusGained(FocusEvent event) {}

    /** The releases will go to another component. */
    @Override
    public void focusLost(FocusEvent event) {
        List.copyOf(keys).forEach(this::release);
    }

    private void release(@Nullable Key key) {
        if (key != null && keys.remove(key)) {
            send(new Event.KeyReleased(key));
        }
    }

    /** A disabled component still ends what it had begun. */
    private void send(Event event) {
        boolean ending = event instanceof Event.ButtonReleased || event instanceof Event.KeyReleased;
        if ((component.isEnabled() || ending) && !viewer.isClosed()) {
            viewer.dispatch(event);
        }
    }

    private double x(MouseEvent event) {
        return 2.0 * event.getX() / Math.max(component.getWidth(), 1) - 1;
    }

    private double y(MouseEvent event) {
        return 1 - 2.0 * event.getY() / Math.max(component.getHeight(), 1);
    }

    private static Event.@Nullable Button button(MouseEvent event) {
        return switch (event.getButton()) {
            case MouseEvent.BUTTON1 -> Event.Button.LEFT;
            case MouseEvent.BUTTON2 -> Event.Button.MIDDLE;
            case MouseEvent.BUTTON3 -> Event.Button.RIGHT;
            default -> null;
        };
    }

    private static @Nullable Key key(int code) {
        if (code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z) {
            return Key.A.plus(code - KeyEvent.VK_A);
        }
        if (code >= KeyEvent.VK_0 && code <= KeyEvent.VK_9) {
            return Key.DIGIT_0.plus(code - KeyEvent.VK_0);
        }
        if (code >= KeyEvent.VK_NUMPAD0 && code <= KeyEvent.VK_NUMPAD9) {
            return Key.DIGIT_0.plus(code - KeyEvent.VK_NUMPAD0);
        }
        if (code >= KeyEvent.VK_F1 && code <= KeyEvent.VK_F12) {
            return Key.F1.plus(code - KeyEvent.VK_F1);
        }
        return switch (code) {
            case KeyEvent.VK_SPACE -> Key.SPACE;
            case KeyEvent.VK_ESCAPE -> Key.ESCAPE;
            case KeyEvent.VK_ENTER -> Key.ENTER;
            case KeyEvent.VK_TAB -> Key.TAB;
            case KeyEvent.VK_BACK_SPACE -> Key.BACKSPACE;
            case KeyEvent.VK_DELETE -> Key.DELETE;
            case KeyEvent.VK_HOME -> Key.HOME;
            case KeyEvent.VK_END -> Key.END;
            case KeyEvent.VK_PAGE_UP -> Key.PAGE_UP;
            case KeyEvent.VK_PAGE_DOWN -> Key.PAGE_DOWN;
            case KeyEvent.VK_LEFT -> Key.LEFT;
            case KeyEvent.VK_RIGHT -> Key.RIGHT;
            case KeyEvent.VK_UP -> Key.UP;
            case KeyEvent.VK_DOWN -> Key.DOWN;
            case KeyEvent.VK_SHIFT -> Key.SHIFT;
            case KeyEvent.VK_CONTROL -> Key.CONTROL;
            case KeyEvent.VK_ALT -> Key.ALT;
            default -> null;
        };
    }
}
