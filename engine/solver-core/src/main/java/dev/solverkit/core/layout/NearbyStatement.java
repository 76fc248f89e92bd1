package dev.solverkit.core.layout;

import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Statement;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides which statement is that of a program, if the user has named none. */
public record NearbyStatement(Formats formats, Toolchain toolchain) {
    private static final int MAX_NEIGHBOURS = 10_000;

    /**
     * Fills in a problem from the statement that it names, or else from the statement of a program. A package has its own rules.
     *
     * @param needsCases whether to throw a {@link UsageException} if there is a statement, but still no case
     */
    public Problem complete(Problem problem, Program program, boolean needsCases) throws IOException {
        if (problem.rules().isOfPackage()) {
            return problem;
        }
        Optional<Statement> statement = problem.helpers().statement().or(() -> inEditorial(program));
        if (statement.isEmpty() && program.place().isPresent()) {
            Path place = program.place().get();
            statement = beside(place, needsCases && problem.tests().cases().isEmpty());
            if (statement.isPresent() && hasOtherSamples(place, statement.get())) {
                String note = statement.get().name() + " ignored, since it has none of the samples of " + place;
                return problem.orElse(Problem.of(Suite.EMPTY, Rules.UNSTATED.from(List.of(note))));
            }
        }
        Problem whole = statement.map(found -> problem.orElse(found.problem())).orElse(problem);
        if (needsCases && whole.tests().cases().isEmpty()) {
            statement.ifPresent(found -> {
                throw found.rules().protocol().equals(Protocol.BATCH)
                        ? new UsageException(found.name() + " has no samples", Remedy.GIVE_TESTS)
                        : Protocol.samplesAreNoTests(found.name());
            });
            // A PDF is named only now, since it is no obstacle while there are tests.
            program.place().stream()
                    .flatMap(place -> Stream.of("statement.pdf", "problem.pdf").map(place::resolveSibling))
                    .filter(Files::isRegularFile)
                    .forEach(formats.documents()::named);
        }
        return whole;
    }

    /** Throws a {@link UsageException} if an editorial has its own statement, and shares a folder of tests with the editorial of another problem. */
    public void requireOneProblemBeside(Optional<Path> tests, Program program) {
        Optional<Statement> own = tests.filter(Files::isDirectory).flatMap(any -> inEditorial(program));
        if (own.isEmpty()) {
            return;
        }
        Path folder = tests.orElseThrow().toAbsolutePath().resolveSibling("");
        for (Path other : Folders.listIfFew(folder, MAX_NEIGHBOURS).orElse(List.of())) {
            if (Documents.isMarkdown(other.toString())
                    && Files.isRegularFile(other)
                    && formats.documents()
                            .readIfPossible(other)
                            .filter(stated -> own.get().sharesNoInputWith(stated.samples()))
                            .isPresent()) {
                throw new UsageException(
                        own.get().name() + " and " + other.getFileName() + " state different problems, and "
                                + tests.get() + " may belong to either. Give each problem a folder of its own");
            }
        }
    }

    private Optional<Statement> inEditorial(Program program) {
        return program.place()
                .filter(any -> program.isInDocument())
                .flatMap(formats.documents()::read)
                .filter(found -> !found.samples().cases().isEmpty());
    }

    /** A file that cannot be read is an error only if its samples are needed. */
    private Optional<Statement> beside(Path place, boolean needsSamples) {
        Documents documents = formats.documents();
        return Documents.STATEMENT_NAMES.stream()
                .map(Files.isDirectory(place) ? place::resolve : place::resolveSibling)
                .filter(file -> Files.isRegularFile(file) && documents.hasReader())
                .flatMap(file -> (needsSamples ? documents.read(file) : documents.readIfPossible(file)).stream())
                .findFirst();
    }

    /** In a contest's folder, each source has samples of its own, and a statement belongs to only one of the sources. */
    private boolean hasOtherSamples(Path source, Statement statement) throws IOException {
        Optional<Path> found = new NearbyTests(toolchain.languages()).of(source);
        try (Problem own = formats.readIfPresent(found, toolchain)) {
            return found.isPresent()
                    && NearbyTests.areOfOneSource(found.get(), own.tests())
                    && statement.sharesNoInputWith(own.tests());
        }
    }
}
