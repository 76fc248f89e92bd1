package dev.solverkit.guess;

import static java.util.stream.Collectors.joining;

import dev.solverkit.cli.scaffold.SourceFile;
import dev.solverkit.cli.scaffold.Template;
import dev.solverkit.patterns.Conjecture;
import dev.solverkit.patterns.arrays.Signature;
import dev.solverkit.patterns.code.JavaMethods;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;

/** Writes a conjecture as a solver that reads inputs of some format. Takes those that it was checked on, by their text. */
record ArrayFormulaFile(InputFormat format, Map<String, Signature.Instance> instances, boolean isMultiTest) {
    String text(Path file, Conjecture rule) throws IOException {
        Signature signature = format.signature();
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
                Template.text(ArrayFormulaFile.class, "ArrayFormula.java.txt"),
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
        for (InputFormat.Field field : format.fields()) {
            if (field.kind() == InputFormat.Kind.NUMBER) {
                code.append(number(numbers.get(number), number++));
            } else if (field.kind() == InputFormat.Kind.WORD) {
                code.append(SolverCode.readingWord(field.word()));
            } else {
                code.append(sequences(field, arrays.subList(array, array + field.width()), numbers));
                array += field.width();
            }
        }
        return code.toString();
    }

    private String number(String name, int index) {
        LongSummaryStatistics seen = instances.values().stream()
                .mapToLong(instance -> instance.numbers().get(index))
                .summaryStatistics();
        return SolverCode.readingNumber(name, name, seen.getMin(), seen.getMax());
    }

    private static String sequences(InputFormat.Field field, List<String> names, List<String> numbers) {
        String declared = "long[] " + names.get(0) + " = ";
        if (field.kind() != InputFormat.Kind.ARRAY) {
            return declared + "in.nextToken().chars()"
                    + (field.kind() == InputFormat.Kind.DIGITS ? ".map(digit -> digit - '0')" : "")
                    + ".asLongStream().toArray();\n";
        } else if (field.length().isEmpty()) {
            return "LongStream.Builder rest = LongStream.builder();\nwhile (in.hasNext()) rest.add(in.nextLong());\n"
                    + declared + "rest.build().toArray();\n";
        }
        InputFormat.Length length = field.length().get();
        String size = (length.factor() == 1 ? "" : length.factor() + " * ")
                + numbers.get(length.number())
                + (length.added() == 0 ? "" : length.added() < 0 ? " - 1" : " + 1");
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
