package dev.solverkit.it;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Uses the distribution's jars as modules. */
class ModulePathIT extends Sandbox {
    @Test
    void aModularProgramNeedsNoJSpecifyAndFindsTheSolvers() throws Exception {
        write("src/module-info.java", """
                module user {
                    requires dev.solverkit.games;
                    uses dev.solverkit.api.Solver;
                    opens user to dev.solverkit.games;
                }
                """);
        write("src/user/Main.java", """
                package user;

                import dev.solverkit.api.*;
                import dev.solverkit.games.*;
                import java.io.PrintWriter;
                import java.util.*;

                public class Main {
                    record Pile(int[] stones) {}

                    public static void main(String[] args) {
                        Map<String, Solver> solvers = new TreeMap<>();
                        for (Solver solver : ServiceLoader.load(Solver.class)) {
                            solvers.put(solver.getClass().getAnnotation(SolverInfo.class).id(), solver);
                        }
                        PrintWriter out = new PrintWriter(System.out);
                        solvers.keySet().stream().filter(id -> !id.contains("/")).forEach(out::println);
                        solvers.get("powers").solve(Input.of("1000000000"), out);

                        Game<Pile> takeOne = pile ->
                                pile.stones[0] == 0 ? List.of() : List.of(new Pile(new int[] {pile.stones[0] - 1}));
                        out.println(Retrograde.solve(takeOne, new Pile(new int[] {5})).outcome(new Pile(new int[] {3})));
                        out.flush();
                    }
                }
                """);
        environment.put(
                "MODULES",
                Stream.of("api", "games", "dirichlet", "powers", "stones", "heaps")
                        .map(name ->
                                Path.of(module(name).location().orElseThrow()).toString())
                        .collect(joining(File.pathSeparator)));

        sh("""
                javac -Xlint:all -Werror -p "$MODULES" -d classes src/module-info.java src/user/Main.java &&
                java -p "$MODULES:classes" -m user/user.Main
                """).assertPrinted("dirichlet\noctal\npowers\nstones\nsubtraction\nVasya\nWIN\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"api", "games", "patterns", "dirichlet", "powers", "stones", "heaps"})
    void aModuleExportsItsPackagesAndKeepsItsDescriptorFromTheBundler(String name) throws IOException {
        ModuleDescriptor descriptor = module(name).descriptor();

        assertThat(descriptor.isAutomatic()).isFalse();
        assertThat(descriptor.exports())
                .map(ModuleDescriptor.Exports::source)
                .containsExactlyInAnyOrderElementsOf(descriptor.packages().stream()
                        .filter(inJar ->
                                !inJar.matches("examples\\..*|.*\\.patterns\\.(search|selection|fit|counting)"))
                        .toList());
        try (ModuleReader jar = module(name).open()) {
            assertThat(jar.list()).noneMatch(entry -> entry.endsWith("module-info.java"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"dirichlet", "powers", "stones", "heaps"})
    void aProblemProvidesTheSolversOfItsServiceFile(String name) throws IOException {
        try (ModuleReader jar = module(name).open()) {
            List<String> listed = StandardCharsets.UTF_8
                    .decode(jar.read("META-INF/services/dev.solverkit.api.Solver")
                            .orElseThrow())
                    .toString()
                    .lines()
                    .toList();

            assertThat(module(name).descriptor().provides())
                    .map(ModuleDescriptor.Provides::providers)
                    .containsExactly(listed);
        }
    }

    private static ModuleReference module(String name) {
        Path[] jars = Stream.of("lib", "plugins")
                .flatMap(part -> Stream.of(DIST.resolve(part).toFile().listFiles()))
                .filter(jar -> jar.getName().startsWith("solver-" + name + "-"))
                .map(File::toPath)
                .toArray(Path[]::new);
        return ModuleFinder.of(jars).find("dev.solverkit." + name).orElseThrow();
    }
}
