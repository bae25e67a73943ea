package dev.lucerna.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.SharedLibrary;

@EnabledOnOs(OS.LINUX)
class ExitGuardTest {
    private static final int STATUS = 7;
    private static final int SIGKILL = 9;

    /** Ends with a native exit handler that kills the process, which stands for the driver's. */
    static final class Child {
        private Child() {}

        public static void main(String[] arguments) {
            SharedLibrary libc = APIUtil.apiCreateLibrary("libc.so.6");
            JNI.invokePPPI(libc.getFunctionAddress("raise"), SIGKILL, 0, libc.getFunctionAddress("__cxa_atexit"));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("hook")));
            var guard = new ExitGuard();
            guard.hold();
            if (arguments[0].equals("closed")) {
                guard.letGo();
            }
            System.exit(STATUS);
        }
    }

    @ParameterizedTest
    @CsvSource({"open, " + STATUS, "closed, " + (128 + SIGKILL)})
    void nativeHandlersAreSkippedOnlyWhileItIsHeld(String context, int status) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process child = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), Child.class.getName(), context)
                .start();
        assertEquals("hook", new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
        assertEquals(status, child.waitFor());
    }
}
