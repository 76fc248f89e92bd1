package dev.solverkit.bundler;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A C or C++ file, and how it guards against being included twice.
 *
 * @param guard the macro of an include guard around the whole file
 * @param isOnce whether it has an unconditional {@code #pragma once}
 */
record HeaderFile(List<CLine> lines, Optional<String> guard, boolean isOnce) {
    private static final Pattern UNDEFINED =
            Pattern.compile("(?:ifndef\\s+|if\\s*!\\s*defined\\b[\\s(]*)(\\w+)[\\s)]*$");

    static HeaderFile read(Path file) throws IOException {
        List<CLine> lines = CLine.read(file);
        List<CLine> code = lines.stream().filter(line -> !line.code().isEmpty()).toList();
        int depth = 0;
        boolean isOnce = false;
        boolean isOneBranch =
                code.size() > 2 && code.get(0).is("if|ifndef") && code.get(1).is("define");
        for (int index = 0; index < code.size(); index++) {
            CLine line = code.get(index);
            isOnce |= depth == 0 && isPragmaOnce(line);
            isOneBranch &= depth > 0 ? depth > 1 || !line.is("el.*") : index == 0;
            depth += line.is("if.*") ? 1 : line.is("endif") ? -1 : 0;
        }
        return new HeaderFile(lines, isOneBranch ? guardOf(code.get(0), code.get(1)) : Optional.empty(), isOnce);
    }

    static boolean isPragmaOnce(CLine line) {
        return line.is("pragma") && line.operand().equals("once");
    }

    private static Optional<String> guardOf(CLine condition, CLine definition) {
        Matcher undefined = UNDEFINED.matcher(condition.code());
        return Optional.of(definition.firstWord())
                .filter(macro -> undefined.find() && undefined.group(1).equals(macro));
    }
}
