package dev.lucerna.cli;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.lucerna.pick.Hit;
import dev.lucerna.pick.Picker;
import dev.lucerna.pick.Ray;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.UpdateVisitor;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Casts rays into a file. */
@Command(
        name = "pick",
        description = "Finds what lies under a pixel, or times a grid of rays, and prints JSON. Needs no OpenGL.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills in the annotated fields.
final class PickCommand implements Callable<Integer> {
    private static final int LARGEST_GRID = 20_000;
    private static final Pattern PIXEL = Pattern.compile("\\s*(\\d{1,9})\\s*,\\s*(\\d{1,9})\\s*");

    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "The scene.")
    Path file;

    @Option(names = "--grid", paramLabel = "N", description = "Casts a ray through the centre of each of N x N cells.")
    @Nullable
    Integer grid;

    @Option(
            names = "--at",
            paramLabel = "X,Y",
            description = "Lists the hits under a pixel, counted from the top left.")
    @Nullable
    String at;

    @Mixin
    ViewOptions view;

    @Override
    public Integer call() throws IOException {
        if ((grid == null) == (at == null)) {
            throw wrongCall("Give either --grid or --at");
        }
        if (grid != null) {
            command.commandLine().getOut().println(castGrid(grid));
        } else {
            print(pickPixel(requireNonNull(at)));
        }
        return ExitCode.OK;
    }

    private JsonObject castGrid(int cells) throws IOException {
        if (cells < 1 || cells > LARGEST_GRID) {
            throw wrongCall("--grid must be from 1 to " + LARGEST_GRID + ", not " + cells);
        }
        Node scene = Scenes.read(file, command);
        Camera camera = view.camera(scene);
        if (command.commandLine().getParseResult().hasMatchedOption("--time")) {
            animate(scene);
        }
        long start = System.nanoTime();
        Picker picker = Picker.of(scene).prepare();
        long built = System.nanoTime();
        var distances = new DoubleSummaryStatistics();
        for (int row = 0; row < cells; row++) {
            castRow(picker, camera, (2.0 * row + 1) / cells - 1, cells, distances);
        }
        long done = System.nanoTime();

        var figures = new JsonObject();
        figures.addProperty("hits", distances.getCount());
        figures.addProperty("distance_sum", distances.getSum());
        figures.addProperty("build_ms", (built - start) / 1e6);
        figures.addProperty("pick_ms", (done - built) / 1e6);
        return figures;
    }

    private static void castRow(Picker picker, Camera camera, double y, int cells, DoubleSummaryStatistics distances) {
        // The ends of a row are equally far from the eye, so mixing their directions steps evenly across the picture.
        Ray left = Ray.through(camera, -1, y);
        Ray right = Ray.through(camera, 1, y);
        var direction = new Vector3d();
        for (int column = 0; column < cells; column++) {
            left.direction().lerp(right.direction(), (column + 0.5) / cells, direction);
            double distance = picker.distance(new Ray(left.origin(), direction));
            if (Double.isFinite(distance)) {
                distances.accept(distance);
            }
        }
    }

    private List<Hit> pickPixel(String pixel) throws IOException {
        Matcher match = PIXEL.matcher(pixel);
        if (!match.matches()) {
            throw wrongCall("--at needs a pixel such as 320,240, not '" + pixel + "'");
        }
        int column = Integer.parseInt(match.group(1));
        int row = Integer.parseInt(match.group(2));
        if (column >= view.size.width() || row >= view.size.height()) {
            throw wrongCall(
                    "--at " + pixel + " is outside the picture of " + view.size.width() + "x" + view.size.height());
        }
        Node scene = Scenes.read(file, command);
        Camera camera = view.camera(scene);
        animate(scene);
        return Picker.through(camera).pickPixel(column, row);
    }

    /** One at a time, since the JSON of a hit is many times its size. */
    private void print(List<Hit> hits) {
        PrintWriter out = command.commandLine().getOut();
        out.print("{\"hits\":[");
        for (int i = 0; i < hits.size(); i++) {
            out.print((i == 0 ? "" : ",") + describe(hits.get(i)));
        }
        out.println("]}");
    }

    /** Updates at time 0, from which animations count, and then at {@code --time}. */
    private void animate(Node scene) {
        var visitor = new UpdateVisitor();
        for (double time : new double[] {0, view.time}) {
            visitor.getFrameStamp().advance(time);
            scene.accept(visitor);
        }
    }

    private static JsonObject describe(Hit hit) {
        var path = new JsonArray();
        hit.path().nodes().forEach(node -> path.add(node.toString()));
        var json = new JsonObject();
        json.add("path", path);
        json.addProperty("distance", hit.distance());
        json.add("point", array(hit.point()));
        json.add("normal", array(hit.normal()));
        json.add("local_point", array(hit.localPoint()));
        json.addProperty("primitive", hit.primitiveIndex());
        Vector2dc texCoord = hit.texCoord();
        if (texCoord != null) {
            json.add("tex_coord", array(texCoord.x(), texCoord.y()));
        }
        return json;
    }

    private static JsonArray array(Vector3dc vector) {
        return array(vector.x(), vector.y(), vector.z());
    }

    private static JsonArray array(double... numbers) {
        var array = new JsonArray();
        Arrays.stream(numbers).forEach(number -> array.add(Double.isFinite(number) ? number : null));
        return array;
    }

    private ParameterException wrongCall(String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
