package dev.solverkit.packages.kattis;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the validators of a Kattis package's inputs and answers, and their arguments. */
record KattisValidators(KattisPrograms programs) {
    private static final int VALID = 42;

    List<PackageContents.Validator> ofInputs() throws IOException {
        return at(programs.inputValidators(), "input_validator_args", "input_validator_flags");
    }

    List<PackageContents.Validator> ofAnswers() throws IOException {
        return at(programs.in("answer_validators/"), "answer_validator_args");
    }

    private List<PackageContents.Validator> at(List<String> paths, String... keys) throws IOException {
        List<PackageContents.Validator> validators = new ArrayList<>();
        for (String path : paths) {
            validators.add(new PackageContents.Validator(
                    programs.juryProgram(path), name -> arguments(path, name, keys), Set.of(VALID)));
        }
        return validators;
    }

    /**
     * Returns a validator's arguments for a case. The package may give them to all validators, or to each by its name.
     */
    private List<String> arguments(String validator, String testCase, String... keys) {
        String name = PackageFiles.lastPart(validator);
        JsonNode given = programs.settings().ofCase(testCase, keys);
        if (given.has("name")) {
            given = List.of(name, PackageFiles.stem(name))
                            .contains(given.path("name").asText())
                    ? given.path("flags")
                    : MissingNode.getInstance();
        } else if (given.isObject() && !given.has("flags")) {
            given = given.path(given.has(name) ? name : PackageFiles.stem(name));
        }
        return Stream.of(given, programs.settings().ofCase(testCase, "args"))
                .flatMap(words -> KattisSettings.words(words).stream())
                .toList();
    }
}
