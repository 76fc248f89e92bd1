package dev.solverkit.guess;

import static java.util.stream.Collectors.joining;

import dev.solverkit.cli.scaffold.SourceFile;
import dev.solverkit.cli.scaffold.Template;
import dev.solverkit.inputs.shape.FlatLayout;
import dev.solverkit.patterns.Conjecture;
import dev.solverkit.patterns.arrays.Signature;
import dev.solverkit.patterns.code.JavaMethods;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;

/**
 * Writes a conjecture as a solver, whose reading code follows the layout of the inputs.
 *
 * @param instances the inputs that the conjecture was checked on, keyed by their text
 */
record ArraySolverFile(InputVariables variables, Map<String, Signature.Instance> instances, boolean isMultiTest) {
    String text(Path file, Conjecture rule) throws IOException {
        Signature signature = variables.signature();
        List<String> arrays =
                signature.sequences().stream().map(Signature.Sequence::name).toList();
        JavaMethods methods = new JavaMethods(signature.numbers(), arrays);
        rule.addTo(methods, "answer");
        Map.Entry<String, Signature.Instance> example = instances.entrySet().stream()
                .filter(test -> rule.fits(test.getValue()))
                .max(Comparator.comparingInt(test -> test.getValue().length()))
                .orElseThrow();
        String reading = reading(signature.numbers(), arrays);
        return SourceFile.fill(
                file,
                Template.text(ArraySolverFile.class, "ArrayFormula.java.txt"),
                Map.of(
                        "imports",
                        methods.imports(reading),
                        "info",
                        isMultiTest ? ", multiTest = true" : "",
                        "example",
                        SolverCode.example(example.getKey(), example.getValue().answer(), isMultiTest),
                        "reading",
                        reading.indent(8).stripTrailing(),
                        "arguments",
                        SolverCode.arguments(signature.numbers(), arrays),
                        "methods",
                        methods.text().stripTrailing()));
    }

    private String reading(List<String> numbers, List<String> arrays) {
        StringBuilder code = new StringBuilder();
        int number = 0;
        int array = 0;
        for (FlatLayout.Item item : variables.layout().items()) {
            if (item instanceof FlatLayout.Scalar) {
                code.append(readingNumber(numbers.get(number), number++));
            } else if (item instanceof FlatLayout.Keyword keyword) {
                code.append(SolverCode.readingWord(keyword.word()));
            } else if (item instanceof FlatLayout.Text text) {
                code.append(readingText(arrays.get(array++), text));
            } else if (item instanceof FlatLayout.Table table) {
                code.append(readingTable(arrays.subList(array, array + table.width()), table, numbers));
                array += table.width();
            }
        }
        return code.toString();
    }

    private String readingNumber(String name, int index) {
        LongSummaryStatistics seen = instances.values().stream()
                .mapToLong(instance -> instance.numbers().get(index))
                .summaryStatistics();
        return SolverCode.readingNumber(name, name, seen.getMin(), seen.getMax());
    }

    private static String readingText(String name, FlatLayout.Text text) {
        return "long[] " + name + " = in.nextToken().chars()" + (text.isDigits() ? ".map(digit -> digit - '0')" : "")
                + ".asLongStream().toArray();\n";
    }

    private static String readingTable(List<String> names, FlatLayout.Table table, List<String> numbers) {
        if (table.length().isEmpty()) {
            return "LongStream.Builder rest = LongStream.builder();\nwhile (in.hasNext()) rest.add(in.nextLong());\n"
                    + "long[] " + names.get(0) + " = rest.build().toArray();\n";
        }
        FlatLayout.Length length = table.length().get();
        String size = (length.factor() == 1 ? "" : length.factor() + " * ")
                + numbers.get(length.scalar())
                + (length.offset() == 0 ? "" : (length.offset() < 0 ? " - " : " + ") + Math.abs(length.offset()));
        return names.stream()
                        .map(name -> "long[] " + name + " = new long[Math.toIntExact(" + size + ")];\n")
                        .collect(joining())
                + "for (int at = 0; at < " + names.get(0) + ".length; at++) {\n"
                + names.stream()
                        .map(name -> "    " + name + "[at] = in.nextLong();\n")
                        .collect(joining())
                + "}\n";
    }
}
