package dev.solverkit.core;

/**
 * A setting with which a user can get past an error. Each front end has its own name for the setting, which its {@link
 * Advisor} gives.
 */
public enum Remedy {
    GIVE_TESTS,
    OTHER_TESTS,
    NAME_TESTS,
    NAME_STATEMENT,
    TESTS_APART,
    BARE_TESTS,
    AS_PLUGIN,
    ALLOW_WRITE,
    KEEP_FILE,
    JUDGE_FILES,
    OTHER_TIME_LIMIT,
    OTHER_MEMORY_LIMIT,
    GIVE_INPUT_VALIDATOR,

    GIVE_REFERENCE,
    GIVE_INPUTS,
    STATE_BOUNDS,
    GIVE_PROGRAM,
    GIVE_CHECKER,
    NAME_CHECKER,
    GIVE_OUTPUT_VALIDATOR,
    DROP_COMPARISON,
    IGNORE_CASE,
    ALLOW_ANY_ORDER,
    GIVE_PLUGINS,
    GIVE_INTERACTOR,
    GIVE_INTERACTOR_AND_TESTS,
    DROP_FLAGS,
    CHOOSE_ONE_CHECK,
    PACKAGE_AS_TESTS,
    GIVE_LIBRARY
}
