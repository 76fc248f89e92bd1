package dev.solverkit.runner.setup;

import dev.solverkit.SolverKit;
import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.Json;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Text;
import dev.solverkit.core.plugin.Extensions;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.exec.plugin.PluginSolver;
import jakarta.inject.Inject;
import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "List the solvers and the extensions. No solver's code runs.",
        footer = {"  solver list", "  solver list --plugins my-jars --json"})
final class ListCommand implements Action {
    /** What {@code --json} prints. */
    record Listing(List<Listed> solvers, List<Extension> extensions) {}

    record Listed(String id, String title, String input, String source, String jar) {}

    record Extension(String kind, String name, String jar) {}

    @Option(names = "--json", description = GlobalOptions.JSON)
    boolean json;

    private final Solvers plugins;
    private final SolverKit kit;
    private final Terminal terminal;

    @Inject
    ListCommand(Solvers plugins, SolverKit kit, Terminal terminal) {
        this.plugins = plugins;
        this.kit = kit;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() {
        List<PluginSolver> solvers = plugins.catalog().solvers();
        Listing listing = new Listing(
                solvers.stream()
                        .map(solver -> new Listed(
                                solver.id(),
                                solver.info().title(),
                                solver.info().input(),
                                solver.info().source(),
                                solver.jar().toString()))
                        .toList(),
                extensions());
        if (json) {
            Json.print(listing, terminal);
        } else {
            printColumns(listing);
        }
        plugins.catalog().findUnlisted(kit.events());
        for (int index = 1; index < solvers.size(); index++) {
            PluginSolver solver = solvers.get(index);
            if (solver.id().equals(solvers.get(index - 1).id())) {
                terminal.error("the id " + solver.id() + " is in "
                        + solvers.get(index - 1).jar() + " and in " + solver.jar() + ". Remove one to use it");
            }
        }
        return ExitCode.OK;
    }

    /** Returns the extensions that came in plugins. SolverKit's own are listed in the help. */
    private List<Extension> extensions() {
        kit.loadExtensions();
        return kit.extensions().inUse().stream()
                .filter(Extensions.InUse::isFromPlugin)
                .map(used -> new Extension(used.kind(), used.name(), used.jar().toString()))
                .toList();
    }

    private void printColumns(Listing listing) {
        print(
                List.of("ID", "INPUT", "TITLE", "JAR"),
                listing.solvers().stream()
                        .map(solver -> List.of(
                                solver.id(),
                                Text.clip(solver.input(), 30),
                                Text.clip(solver.title(), 60),
                                new File(solver.jar()).getName())));
        if (!listing.extensions().isEmpty()) {
            terminal.print("");
            print(
                    List.of("EXTENSION", "NAME", "JAR"),
                    listing.extensions().stream()
                            .map(used -> List.of(used.kind(), used.name(), new File(used.jar()).getName())));
        }
    }

    private void print(List<String> headings, Stream<List<String>> rows) {
        Text.columns(Stream.concat(Stream.of(headings), rows).toList()).forEach(terminal::print);
    }
}
