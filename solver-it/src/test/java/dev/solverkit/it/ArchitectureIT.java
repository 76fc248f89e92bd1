package dev.solverkit.it;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureIT {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.solverkit");

    @ParameterizedTest
    @CsvSource({
        "api, ''",
        "games, api",
        "patterns, ''",
        "dirichlet, api games",
        "powers, api games",
        "stones, api games",
        "heaps, api games",
        "core, api com.fasterxml.jackson com.sun.jna com.sun.management org.objectweb.asm org.apache.commons.text",
        "bundler, api core com.sun.source",
        "packages, api core com.fasterxml.jackson",
        "maven, api core bundler org.apache.maven",
        "runner, api core bundler packages patterns jakarta.inject com.fasterxml.jackson com.google.inject picocli org.slf4j ch.qos.logback org.objectweb.asm"
    })
    void aModuleUsesOnlyWhatLiesBelowIt(String module, String below) {
        String[] allowed = Stream.of((module + " java javax org.w3c org.xml org.jspecify " + below).split(" "))
                .flatMap(name -> Stream.of(name + "..", "dev.solverkit." + name + ".."))
                .toArray(String[]::new);

        classes()
                .that()
                .resideInAPackage("dev.solverkit." + module + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(CLASSES);
    }

    /** Every package of the module is a layer, and uses only those before it. A dot stands for the module's root. */
    @ParameterizedTest
    @CsvSource({
        "core, . data process plugin choice worker program check problem judge shrink stress verify report",
        "runner, console host json log play table scaffold command ."
    })
    void aPackageUsesOnlyTheLayersBelowIt(String module, String layers) {
        List<String> packages = Stream.of(layers.split(" "))
                .map(layer -> "dev.solverkit." + module + (layer.equals(".") ? "" : "." + layer))
                .toList();

        classes()
                .that()
                .resideInAPackage("dev.solverkit." + module + "..")
                .should()
                .resideInAnyPackage(packages.toArray(String[]::new))
                .check(CLASSES);
        for (int layer = 1; layer < packages.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages.subList(0, layer).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(packages.get(layer))
                    .check(CLASSES);
        }
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.solverkit.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void nothingPrintsPastTheStreamsThatItWasGiven() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.solverkit.core..", "dev.solverkit.runner.*")
                // It is a JVM of its own, whose standard error its host reads.
                .and()
                .doNotHaveSimpleName("WorkerMain")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(Throwable.class, "printStackTrace")
                .check(CLASSES);
    }
}
