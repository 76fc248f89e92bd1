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
import dev.solverkit.exec.program.SourceFiles;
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
            boolean needsSamples = needsCases && problem.tests().cases().isEmpty();
            try {
                statement = beside(place);
                if (statement.isPresent() && hasOtherSamples(place, statement.get())) {
                    Statement found = statement.get();
                    statement = Optional.of(new Statement(
                            found.name(),
                            Suite.EMPTY,
                            found.rules()
                                    .orElse(Rules.noting("the samples of " + found.name() + " are left out, since "
                                            + place + " has others")),
                            found.inputs()));
                }
            } catch (UsageException e) {
                if (needsSamples) {
                    throw e;
                }
                String note = "no statement, since " + toolchain.advisor().describe(e);
                return problem.orElse(Problem.of(Suite.EMPTY, Rules.noting(note)));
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

    /** Throws a {@link UsageException} if a folder of tests lies beside an editorial of several problems, or beside the editorials of different problems. */
    public void requireOneProblemBeside(Optional<Path> tests, Program program) {
        Optional<Statement> own = program.place()
                .filter(any -> program.isInDocument()
                        && tests.filter(Files::isDirectory).isPresent())
                .flatMap(formats.documents()::read);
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
        return program instanceof Program.Source source && source.files() instanceof SourceFiles.InDocument block
                ? formats.documents()
                        .statementOf(block)
                        .filter(found -> !found.samples().cases().isEmpty())
                : Optional.empty();
    }

    /** Throws a {@link UsageException} if the statement beside a program cannot be read, or may be that of another problem. */
    private Optional<Statement> beside(Path place) throws IOException {
        Documents documents = formats.documents();
        Optional<Statement> statement = Documents.STATEMENT_NAMES.stream()
                .map(Files.isDirectory(place) ? place::resolve : place::resolveSibling)
                .filter(file -> Files.isRegularFile(file) && documents.hasReader())
                .flatMap(file -> documents.read(file).stream())
                .findFirst();
        if (statement.isPresent()
                && nearby().isAmongSeveralProblems(place)
                && (!nearby().hasOwnSamples(place) || hasOtherSamples(place, statement.get()))) {
            throw new UsageException(
                    statement.get().name() + " may belong to another source than " + place, Remedy.NAME_STATEMENT);
        }
        return statement;
    }

    /** Tells whether a source has samples of its own, and the statement has none of them and may be that of another source. */
    private boolean hasOtherSamples(Path source, Statement statement) throws IOException {
        if (!nearby().hasOwnSamples(source) || nearby().isOnlySource(source)) {
            return false;
        }
        try (Problem own = formats.readIfPresent(nearby().of(source), toolchain)) {
            return statement.sharesNoInputWith(own.tests());
        }
    }

    private NearbyTests nearby() {
        return new NearbyTests(toolchain.languages());
    }
}
