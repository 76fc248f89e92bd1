package dev.solverkit.runner;

import static java.util.stream.Collectors.joining;

import dev.solverkit.testing.Jar;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;

/** The problems that the distribution ships. */
final class Problems {
    /** Holds each as a jar, although Maven gives folders of classes before its package phase. */
    static final Path FOLDER = pack();

    private Problems() {}

    static Path jar(String id) {
        return FOLDER.resolve("solver-" + id + ".jar");
    }

    /** Returns one input a line. */
    static String knownInputs(String id) throws IOException {
        return known(id, 0);
    }

    static String knownAnswers(String id) throws IOException {
        return known(id, 1);
    }

    private static String known(String id, int column) throws IOException {
        return Files.readAllLines(InProcess.CHECKOUT.resolve("solver-" + id + "/src/test/resources/answers.tsv"))
                .stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t")[column] + "\n")
                .collect(joining());
    }

    private static Path pack() {
        try {
            Path folder = Files.createTempDirectory(InProcess.TARGET, "plugins");
            for (URL services : Collections.list(Problems.class.getClassLoader().getResources(Jar.SERVICE_FILE))) {
                String place = services.toString().replaceAll("^jar:|!?/" + Jar.SERVICE_FILE + "$", "");
                String module = place.replaceFirst(".*/(solver-[a-z]+)/.*", "$1");
                new Jar()
                        .withFilesOf(Path.of(URI.create(place)), name -> true)
                        .writeTo(folder.resolve(module + ".jar"));
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
