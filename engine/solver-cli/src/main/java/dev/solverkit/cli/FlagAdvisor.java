package dev.solverkit.cli;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.Remedy;
import java.util.Optional;

/** Says which option of the command line applies a {@link Remedy}. */
public final class FlagAdvisor implements Advisor {
    @Override
    public Optional<String> on(Remedy remedy) {
        return Optional.of(
                switch (remedy) {
                    case GIVE_TESTS -> "Pass --tests PATH, or the id of its problem";
                    case OTHER_TESTS -> "Or pass --tests PATH";
                    case NAME_TESTS -> "Name one with --tests";
                    case NAME_STATEMENT -> "To use it, pass it as --statement";
                    case TESTS_APART -> "Give test data with --tests";
                    case BARE_TESTS ->
                        "If standard input and output are enough for your solution, pass --tests a copy of the test files alone";
                    case AS_PLUGIN -> "To use a solver in it, give that solver's id, and pass the file with --plugins";
                    case ALLOW_WRITE -> "To allow more, pass --allow-write PATH";
                    case KEEP_FILE -> "To let it keep a file, pass --allow-write PATH";
                    case JUDGE_FILES -> "To judge files, pass --files IN,OUT";
                    case OTHER_TIME_LIMIT -> "Pass another with --time-limit";
                    case OTHER_MEMORY_LIMIT -> "Pass another with --memory-limit";
                    case GIVE_INPUT_VALIDATOR -> "Pass --input-validator PROGRAM";

                    case GIVE_REFERENCE -> "Pass --reference PROGRAM";
                    case GIVE_INPUTS -> "Pass --tests PATH, --input-validator PROGRAM or --generator PROGRAM";
                    case STATE_BOUNDS -> "Pass --bounds, or else an --input-validator or a --generator";
                    case GIVE_PROGRAM -> "Or pass --program PROGRAM";
                    case GIVE_CHECKER ->
                        "Pass one with --checker PROGRAM, or --compare tokens if each case has only one right output";
                    case NAME_CHECKER -> "Pass --checker PROGRAM, or for decimals --float-tolerance";
                    case GIVE_OUTPUT_VALIDATOR ->
                        "Pass one with --validator PROGRAM, or --compare tokens if each case has only one right output";
                    case DROP_COMPARISON ->
                        "Leave out the comparison options, or pass --compare tokens if each case has only one right output";
                    case GIVE_INTERACTOR ->
                        "Pass --interactor PROGRAM, or a Kattis output validator as --validator PROGRAM";
                    case IGNORE_CASE -> "If the statement allows that, pass --ignore-case";
                    case ALLOW_ANY_ORDER -> "If any order is right, pass a --checker, or add one to the package";
                    case GIVE_INTERACTOR_AND_TESTS ->
                        "Put the inputs of an --interactor into tests/. 'solver new interactor.py' writes one";
                    case GIVE_PLUGINS -> "Pass --plugins PATH";
                    case DROP_FLAGS -> "So --flags has no effect. Leave it out";
                    case CHOOSE_ONE_CHECK -> "Choose one of --checker, --validator and the options that compare";
                    case PACKAGE_AS_TESTS -> "To judge another program on the package, pass the package as --tests";
                    case GIVE_LIBRARY -> "Give the folder of its sources with --lib";
                });
    }
}
