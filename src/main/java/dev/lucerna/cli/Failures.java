package dev.lucerna.cli;

import dev.lucerna.viewer.GraphicsUnavailableException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever went wrong into one message and an exit code. */
final class Failures {
    private Failures() {}

    static int wrongCall(ParameterException failure, String[] arguments) {
        CommandLine command = failure.getCommandLine();
        if (arguments.length == 0) {
            command.usage(command.getErr());
            return ExitCode.USAGE;
        }
        String advice = "see '" + command.getCommandSpec().qualifiedName() + " --help'";
        if (failure instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            advice = "did you mean " + unmatched.getSuggestions().get(0) + "?";
        }
        command.getErr().println("lucerna: " + failure.getMessage() + " (" + advice + ")");
        return ExitCode.USAGE;
    }

    static int failed(Throwable failure, CommandLine command, ParseResult call) {
        boolean complete = failure instanceof IOException || failure instanceof GraphicsUnavailableException;
        command.getErr().println("lucerna: " + (complete ? "" : inputOf(call)) + cause(failure));
        return ExitCode.SOFTWARE;
    }

    /** The library's messages name a node, but cannot know which file it came from. */
    private static String inputOf(ParseResult call) {
        if (call.hasSubcommand()) {
            return inputOf(call.subcommand());
        }
        var words = new ArrayList<String>();
        call.matchedPositionalsSet().stream().map(ArgSpec::originalStringValues).forEach(words::addAll);
        return words.isEmpty() ? "" : String.join(" ", words) + ": ";
    }

    private static String cause(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return "out of memory; give Java more, as in java -Xmx8g -jar lucerna-cli.jar";
        }
        if (failure instanceof StackOverflowError) {
            return "the graph is nested too deeply; give Java more stack, as in java -Xss256m -jar lucerna-cli.jar";
        }
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    }
}
