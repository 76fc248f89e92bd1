package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.filter.JavadocLikeBehaviorFilter;
import japicmp.filter.JavadocLikeFieldFilter;
import japicmp.model.JApiClass;
import japicmp.output.stdout.StdoutOutputGenerator;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Has japicmp compare the supported API of the last release with the same types today, in whichever jar they are. */
class CompatibilityIT {
    private static final Path RELEASED = Path.of("src/test/released/api-0.3.0.jar");

    @TempDir
    Path folder;

    @Test
    void theSupportedApiOfTheLastReleaseIsIntact() throws IOException {
        assertThat(breaks(todaysJars())).isEmpty();
    }

    @Test
    void aRemovedMethodIsABreak() throws IOException {
        Path changed = releasedWith(
                "core/judge/TestReport", type -> type.methods.removeIf(method -> method.name.equals("passed")));

        assertThat(breaks(List.of(changed))).contains("TestReport", "REMOVED METHOD", "passed()");
    }

    @Test
    void anInterfaceMayGrowOnlyByDefaultMethods() throws IOException {
        assertThat(breaks(List.of(solverWithNewMethod(Opcodes.ACC_PUBLIC)))).isEmpty();
        assertThat(breaks(List.of(solverWithNewMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_ABSTRACT))))
                .contains("NEW METHOD", "added()");
    }

    /** Returns japicmp's report of the changes that break a compiled program or its source, or "" if there are none. */
    private static String breaks(List<Path> jars) throws IOException {
        JarArchiveComparatorOptions comparing = new JarArchiveComparatorOptions();
        comparing.setNoAnnotations(true);
        // These were removed on purpose, and the changelog has the upgrade step.
        comparing
                .getFilters()
                .getExcludes()
                .addAll(List.of(
                        new JavadocLikeFieldFilter("dev.solverkit.core.stress.StressReport$Supply#EXHAUSTED"),
                        new JavadocLikeBehaviorFilter("dev.solverkit.core.stress.Steering#doubt()"),
                        new JavadocLikeBehaviorFilter(
                                "dev.solverkit.core.stress.Steering#Steering(java.util.Optional,java.util.Optional)")));
        List<JApiClass> broken = new ArrayList<>();
        try (JarFile released = new JarFile(RELEASED.toFile())) {
            for (JApiClass type :
                    new JarArchiveComparator(comparing).compare(archives(List.of(RELEASED)), archives(jars))) {
                boolean wasReleased =
                        released.getEntry(type.getFullyQualifiedName().replace('.', '/') + ".class") != null;
                if (wasReleased && !(type.isBinaryCompatible() && type.isSourceCompatible())) {
                    broken.add(type);
                }
            }
        }
        Options printing = Options.newDefault();
        printing.setOutputOnlyModifications(true);
        return broken.isEmpty() ? "" : new StdoutOutputGenerator(printing, broken).generate();
    }

    private static List<JApiCmpArchive> archives(List<Path> jars) {
        return jars.stream().map(jar -> new JApiCmpArchive(jar.toFile(), "n/a")).toList();
    }

    private static List<Path> todaysJars() {
        return Stream.of("lib", "plugins")
                .flatMap(part -> Stream.of(Sandbox.DIST.resolve(part).toFile().listFiles()))
                .filter(jar -> jar.getName().matches("solver-.*\\.jar"))
                .map(File::toPath)
                .toList();
    }

    private Path solverWithNewMethod(int access) throws IOException {
        return releasedWith("api/Solver", type -> type.visitMethod(access, "added", "()V", null, null));
    }

    private Path releasedWith(String name, Consumer<ClassNode> change) throws IOException {
        Path jar = Files.copy(RELEASED, Files.createTempDirectory(folder, "").resolve("changed.jar"));
        try (FileSystem entries = FileSystems.newFileSystem(jar)) {
            Path file = entries.getPath("dev/solverkit/" + name + ".class");
            ClassNode type = new ClassNode();
            new ClassReader(Files.readAllBytes(file)).accept(type, 0);
            change.accept(type);
            ClassWriter writer = new ClassWriter(0);
            type.accept(writer);
            Files.write(file, writer.toByteArray());
        }
        return jar;
    }
}
