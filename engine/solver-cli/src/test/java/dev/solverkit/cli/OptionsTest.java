package dev.solverkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.Job;
import java.io.File;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

class OptionsTest extends CommandFixture {
    /** A command with all the options of a search. */
    static final class Search {
        @Mixin
        SearchOptions search;

        @Mixin
        GeneratorOptions making = new GeneratorOptions();

        @Mixin
        JobsOption jobs = new JobsOption();

        @Spec
        CommandSpec spec;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --time-limit=1.5 --memory-limit=1GiB          | limits 1.5 s, 1024 MB
            --time-limit=500ms --memory-limit=64          | limits 500 ms, 64 MB
            --compare=lines --ignore-case                 | line by line, ignoring case
            --float-tolerance=1e-3                        | numbers within 0.001
            --checker=true                                | the checker true
            --validator=true                              | the output validator true
            --interactor=true                             | the interactor true
            --files=in.txt,stdout --debug                 | reads in.txt, writes stdout; a debug build
            """)
    void theOptionsReachTheJudge(String arguments, String header) throws IOException {
        write("tests/1.in", "1\n");
        write("tests/1.out", "1\n");
        kit.events().add(new Progress(terminal, true, false));

        kit.test(parse("search /bin/cat --tests " + folder + "/tests " + arguments)
                .search
                .job());

        assertThat(out().lines().findFirst()).get().asString().contains(header);
    }

    @Test
    void aSearchSavesWhatItFindsAndItsReplayKeepsOnlyWhatDecidesTheResult() throws IOException {
        String generator = write("gen", "#!/bin/sh\necho $1\n");
        new File(generator).setExecutable(true);
        Search command = parse("--lib here search /bin/true --reference cat --generator " + generator
                + " --seed 7 --jobs 1 --json --save " + folder);
        Job job = command.search.job().count(1);
        command.making.applyTo(job);
        command.jobs.get().ifPresent(job::jobs);
        kit.events().add(new Progress(terminal, !command.search.isJson(), false));

        assertThat(kit.stress(job).seed()).isEqualTo(7);

        assertThat(out()).isEmpty();
        assertThat(err()).isEqualTo("solver: saved " + folder + "/stress-1.in and its answer\n");
        assertThat(command.search.replay(command.spec, "--count", "1"))
                .isEqualTo(
                        "solver search /bin/true --reference cat --generator " + generator + " --lib here --count 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            search a --time-limit soon    | is not a time
            search a --memory-limit 0     | is not a size
            search a --files in.txt       | --files must be like
            --lib here listen a           | --lib has no effect on listen
            list a --allow-write here     | --allow-write has no effect on list
            """)
    void aBadOptionIsRefused(String line, String message) {
        assertThatThrownBy(() -> {
                    Search command = parse(line);
                    GlobalOptions.refuseUnused(command.spec);
                    command.search.job();
                })
                .hasMessageContaining(message);
    }

    private Search parse(String line) {
        Search command = new Search();
        command.search = injector.getInstance(SearchOptions.class);
        String name = line.replaceFirst(".*?\\b(search|listen|list) .*", "$1");
        new CommandLine(options)
                .addSubcommand(name, command)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .parseArgs(line.split(" "));
        return command;
    }
}
