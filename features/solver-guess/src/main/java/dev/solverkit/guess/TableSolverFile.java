package dev.solverkit.guess;

import dev.solverkit.cli.scaffold.SourceFile;
import dev.solverkit.cli.scaffold.Template;
import dev.solverkit.cli.table.Axis;
import dev.solverkit.cli.table.Table;
import dev.solverkit.patterns.Conjecture;
import dev.solverkit.patterns.code.JavaMethods;
import dev.solverkit.patterns.code.Literals;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Writes a conjecture as a solver that reads the inputs of its table. */
final class TableSolverFile {
    /**
     * The written generator goes this far beyond the table, so that stress tests new inputs that the brute force can
     * still answer.
     */
    private static final double STRETCH = 1.5;

    private static final Set<String> TAKEN_NAMES = Set.of("in", "out", "choices", "java", "_");

    private final Table table;
    private final List<String> variables = new ArrayList<>();

    TableSolverFile(Table table) {
        this.table = table;
        for (String name : table.names()) {
            String own = name.toLowerCase(Locale.ROOT);
            while (!SourceVersion.isName(own) || TAKEN_NAMES.contains(own) || variables.contains(own)) {
                own += "Value";
            }
            variables.add(own);
        }
    }

    /**
     * Returns the Java source.
     *
     * @param legality if the solver refused some inputs, a rule that answers {@code legal} for the others
     */
    String text(Path file, Conjecture rule, Optional<Conjecture> legality, boolean multiTest) throws IOException {
        JavaMethods methods = new JavaMethods(variables);
        rule.addTo(methods, "answer");
        legality.ifPresent(found -> found.addTo(methods, "legality"));
        String arguments = SolverCode.arguments(variables, List.of());
        String drawing = legality.isEmpty()
                ? draws("long ")
                : "long " + String.join(", ", variables) + ";\ndo {\n"
                        + draws("").indent(4) + "} while (!legality(" + arguments + ").equals(\"legal\"));\n";
        return SourceFile.fill(
                file,
                Template.text(TableSolverFile.class, "Formula.java.txt"),
                Map.of(
                        "info",
                        "input = " + Literals.quoted(String.join("", table.template()))
                                + (multiTest ? ", multiTest = true" : ""),
                        "example",
                        example(rule, multiTest),
                        "reading",
                        reading().indent(8).stripTrailing(),
                        "arguments",
                        arguments,
                        "drawing",
                        (drawing + "return " + concatenation() + ";").indent(8).stripTrailing(),
                        "imports",
                        methods.imports(""),
                        "methods",
                        methods.text().stripTrailing()));
    }

    /** Returns the last input of the table that the rule answers correctly, as an example. */
    private String example(Conjecture rule, boolean multiTest) {
        int cell = table.size() - 1;
        while (!rule.answer(table.values(cell)).equals(Optional.of(table.cell(cell)))) {
            cell--;
        }
        return SolverCode.example(table.input(cell), table.cell(cell), multiTest);
    }

    private String reading() {
        StringBuilder code = new StringBuilder();
        Set<String> read = new HashSet<>();
        for (String word :
                table.template().stream().filter(part -> !part.isBlank()).toList()) {
            int index = table.names().indexOf(word);
            if (index < 0) {
                code.append(SolverCode.readingWord(word));
            } else if (!read.add(word)) {
                code.append("in.nextLong(\"the second " + word + "\", " + variables.get(index) + ", "
                        + variables.get(index) + ");\n");
            } else {
                Axis axis = table.axes().get(index);
                code.append(
                        SolverCode.readingNumber(variables.get(index), word, axis.from(), axis.value(axis.size() - 1)));
            }
        }
        return code.toString();
    }

    private String draws(String type) {
        StringBuilder code = new StringBuilder();
        for (int index = 0; index < variables.size(); index++) {
            Axis axis = table.axes().get(index);
            int last = axis.size() == 1 ? 0 : axis.stretched(STRETCH).size() - 1;
            code.append(type + variables.get(index) + " = ")
                    .append(
                            axis.step() == 1
                                    ? "choices.between(" + Literals.literal(axis.from()) + ", "
                                            + Literals.literal(axis.value(last)) + ");\n"
                                    : Literals.literal(axis.from()) + " + " + Literals.literal(axis.step())
                                            + " * choices.between(0, " + last + ");\n");
        }
        return code.toString();
    }

    private String concatenation() {
        List<String> parts = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (String word : table.template()) {
            if (table.names().contains(word)) {
                parts.addAll(text.isEmpty() ? List.of() : List.of(Literals.quoted(text.toString())));
                parts.add(variables.get(table.names().indexOf(word)));
                text.setLength(0);
            } else {
                text.append(word);
            }
        }
        parts.add(Literals.quoted(text + "\n"));
        return String.join(" + ", parts);
    }
}
