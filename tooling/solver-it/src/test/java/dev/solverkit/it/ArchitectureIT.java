package dev.solverkit.it;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaConstructor;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.solverkit.Job;
import dev.solverkit.SolverKit;
import dev.solverkit.core.Event;
import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.report.Listener;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureIT {
    private static final String WIRING = "jakarta.inject com.google.inject picocli";
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("solver-testing"))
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
        "inputs, api org.antlr dk.brics",
        "exec, api inputs core com.sun.jna org.objectweb.asm",
        "core, api inputs exec com.fasterxml.jackson com.sun.management org.objectweb.asm org.apache.commons.compress org.slf4j",
        "cli, api core exec com.fasterxml.jackson org.slf4j " + WIRING,
        "bundler, api inputs core exec cli com.sun.source " + WIRING,
        "packages, api inputs core exec cli com.fasterxml.jackson org.yaml org.apache.commons.compress " + WIRING,
        "reports, core cli exec com.samskivert.mustache " + WIRING,
        "contest, inputs core exec cli com.fasterxml.jackson com.sun.net.httpserver " + WIRING,
        "harden, api inputs core exec cli com.fasterxml.jackson " + WIRING,
        "guess, api inputs core exec cli patterns " + WIRING,
        "statements, inputs core exec org.commonmark org.jsoup",
        "maven, api core exec bundler reports org.apache.maven",
        "runner, api inputs core exec cli com.fasterxml.jackson org.slf4j ch.qos.logback " + WIRING
    })
    void aModuleUsesOnlyWhatLiesBelowIt(String module, String below) {
        String[] allowed = Stream.of((module + " java javax org.w3c org.xml org.jspecify " + below).split(" "))
                .flatMap(name -> Stream.of(name + "..", "dev.solverkit." + name + "..", "dev.solverkit"))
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
        "inputs, choice shrink reads bounds shape ctd.syntax ctd",
        "exec, data process plugin program worker jvm workspace warm run lang lang.java build",
        "core, . parallel plugin check problem files layout judge resolve stress validation oracle generation search verify report",
        "cli, . host table scaffold",
        "packages, model audit kattis polygon cms command",
        "statements, markup input .",
        "runner, resolve log watch check table study write setup ."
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
    void theLibrariesNeedNothingOfTheCommandLine() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..cli..", "..runner..", "..guess..", "..contest..", "..command..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.solverkit.cli..", "com.google.inject..", "jakarta.inject..", "picocli..")
                .check(CLASSES);
    }

    @Test
    void ofTheCoreRunningKnowsOnlyTheSharedWords() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.solverkit.exec..", "dev.solverkit.core")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.solverkit.core.*..", "dev.solverkit")
                .check(CLASSES);
    }

    @Test
    void theInputsStartNoProcess() {
        noClasses()
                .that()
                .resideInAPackage("dev.solverkit.inputs..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, Process.class)
                .check(CLASSES);
    }

    @Test
    void aListenerHasAMethodForEachEvent() {
        assertThat(Stream.of(Listener.class.getDeclaredMethods())
                        .filter(method -> Modifier.isAbstract(method.getModifiers()))
                        .map(method -> method.getParameterTypes()[0].getName()))
                .containsExactlyInAnyOrderElementsOf(CLASSES.get(Event.class).getAllSubclasses().stream()
                        .map(JavaClass::getName)
                        .toList());
    }

    /** The constructors of records are left out, since programs only read those. */
    @Test
    void aSupportedMemberHasOnlySupportedTypesInItsSignature() {
        List<String> leaks = new ArrayList<>();
        List<JavaClass> supported = CLASSES.stream()
                .filter(type -> type.isAnnotatedWith(Supported.class))
                .toList();
        for (JavaClass type : supported) {
            for (JavaMember member : type.getMembers()) {
                if (!Collections.disjoint(member.getModifiers(), Set.of(JavaModifier.PUBLIC, JavaModifier.PROTECTED))
                        && !member.isAnnotatedWith(Internal.class)
                        && !(type.isRecord() && member instanceof JavaConstructor)) {
                    member.getAllInvolvedRawTypes().stream()
                            .filter(used -> !supported.contains(used)
                                    && !used.isPrimitive()
                                    && !used.getPackageName().matches("java\\..*|dev\\.solverkit\\.api"))
                            .forEach(used -> leaks.add(member.getFullName() + " has " + used.getName()));
                }
            }
        }
        assertThat(leaks).isEmpty();
        assertThat(Stream.of(SolverKit.class, SolverKit.Options.class, Job.class)
                        .map(CLASSES::get))
                .isSubsetOf(supported);
    }

    /** A circle of classes that crosses a package's border is one of packages. */
    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void nothingPrintsPastTheStreamsThatItWasGiven() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.solverkit.runner", "dev.solverkit.maven", "dev.solverkit.it")
                // A worker is a JVM of its own, whose standard error the host reads.
                .and()
                .doNotHaveSimpleName("WorkerMain")
                // This class only saves the streams, to restore them.
                .and()
                .doNotHaveSimpleName("JvmGlobals")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(Throwable.class, "printStackTrace")
                .check(CLASSES);
    }
}
