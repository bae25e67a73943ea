package dev.lucerna.examples;

import dev.lucerna.viewer.Key;
import dev.lucerna.viewer.Viewer;
import dev.lucerna.viewer.ViewerBuilder;
import dev.lucerna.viewer.swing.ViewerPanel;
import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JProgressBar;
import javax.swing.JToolBar;
import javax.swing.WindowConstants;

/** The {@link Toolpath} in a Swing window, with a menu and buttons for its views. */
public final class ToolpathWindow {
    private ToolpathWindow() {}

    public static void main(String[] arguments) {
        EventQueue.invokeLater(() -> open(Viewer.builder().size(1024, 768), 0, viewer -> {}, () -> {}));
    }

    /** Opens the window, on Swing's thread, with the job at a time in seconds. {@code adjust} may set the view. */
    public static void open(ViewerBuilder builder, double time, Consumer<Viewer> adjust, Runnable whenClosed) {
        var frame = new JFrame("toolpath - Lucerna");
        var panel = new ViewerPanel(builder.toolKeys(true));
        Viewer viewer = panel.getViewer();
        var job = new Toolpath(viewer, time);
        adjust.accept(viewer);

        var menu = new JMenu("View");
        var buttons = new JToolBar();
        for (Toolpath.Preset preset : Toolpath.Preset.values()) {
            String name = preset.name().charAt(0) + preset.name().substring(1).toLowerCase(Locale.ROOT);
            menu.add(name).addActionListener(event -> job.look(preset));
            var button = new JButton(name);
            button.setFocusable(false);
            button.addActionListener(event -> job.look(preset));
            buttons.add(button);
        }
        var progress = new JProgressBar(0, Toolpath.MOVES);
        progress.setStringPainted(true);

        frame.setJMenuBar(new JMenuBar());
        frame.getJMenuBar().add(menu);
        frame.add(buttons, BorderLayout.NORTH);
        frame.add(panel, BorderLayout.CENTER);
        frame.add(progress, BorderLayout.SOUTH);
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                viewer.close();
                whenClosed.run();
            }
        });
        viewer.onKey(Key.ESCAPE, "quit", frame::dispose);
        frame.pack();
        frame.setVisible(true);
        // Posted tasks run on Swing's thread, so they may touch components too.
        job.startMachine(time, progress::setValue);
    }
}
