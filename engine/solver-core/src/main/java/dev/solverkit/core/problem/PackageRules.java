package dev.solverkit.core.problem;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.build.Builder;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.BuildOptions;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The rules that only a problem package can state.
 *
 * @param formatLimits the limits that the package's format gives where the package states none
 * @param included files that are added to a solution before it is built, by names such as {@code cpp/grader.h}
 * @param languageWords what the format's judge adds to the keys of a solution's language, such as flags to {@code compiler}, by the language's id
 * @param scoring none if a solution only passes or fails
 */
public record PackageRules(
        Optional<Limits> formatLimits,
        Limits checkerLimits,
        Map<String, ByteSource> included,
        Map<String, Map<String, List<String>>> languageWords,
        Optional<Scoring> scoring) {
    static final PackageRules NONE = new PackageRules(Optional.empty(), Limits.UNSET, Map.of(), Optional.empty());

    public PackageRules(
            Optional<Limits> formatLimits,
            Limits checkerLimits,
            Map<String, ByteSource> included,
            Optional<Scoring> scoring) {
        this(formatLimits, checkerLimits, included, Map.of(), scoring);
    }

    /** Returns the rules for building and running a solution, without those for judging its output. */
    public PackageRules withoutJudging() {
        return new PackageRules(formatLimits, Limits.UNSET, included, languageWords, Optional.empty());
    }

    /** Builds a solution with the files and the compiler's words that the package adds, and then with a user's options. */
    public Build build(Program solution, BuildOptions options, Builder builder) throws IOException {
        return builder.build(options.applyTo(withLanguageWords(solution)), included);
    }

    /** Returns these rules for a program that needs no grader. */
    public PackageRules withoutIncluded() {
        return new PackageRules(formatLimits, checkerLimits, Map.of(), languageWords, scoring);
    }

    private Program withLanguageWords(Program solution) {
        if (!(solution instanceof Program.Source source)) {
            return solution;
        }
        Language language = source.language();
        for (Map.Entry<String, List<String>> words :
                languageWords.getOrDefault(language.id(), Map.of()).entrySet()) {
            language = language.adding(words.getKey(), words.getValue());
        }
        return source.with(language);
    }

    PackageRules orElse(PackageRules other) {
        return new PackageRules(
                formatLimits.or(other::formatLimits),
                checkerLimits.orElse(other.checkerLimits),
                included.isEmpty() ? other.included : included,
                languageWords.isEmpty() ? other.languageWords : languageWords,
                scoring.or(other::scoring));
    }
}
