package dev.solverkit.core.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.solverkit.core.Limits;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads a problem as the Competitive Companion browser extension sends it, or as CPH keeps it. Parsing only notes where
 * each test's texts start. They are read when their case runs, so only one test is in memory at a time.
 */
final class CompanionFile {
    private static final int MAX_BYTES = 128 << 20;

    private static final JsonFactory LONG_STRINGS = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxStringLength(MAX_BYTES).build())
            .build();

    private final Path file;
    private final Toolchain toolchain;
    private final List<TestCase> cases = new ArrayList<>();

    /** The values outside the tests, by their JSON pointers. */
    private final Map<String, String> values = new HashMap<>();

    private CompanionFile(Path file, Toolchain toolchain) {
        this.toolchain = toolchain;
        this.file = file;
    }

    static Problem read(Path file, Toolchain toolchain) throws IOException {
        CompanionFile reader = new CompanionFile(file, toolchain);
        reader.parse();
        return reader.problem();
    }

    /** Returns the rules of the file {@link Formats#SETTINGS} in a folder, if it has one. */
    static Rules rulesIn(Path folder, Toolchain toolchain) {
        Path file = folder.resolve(Formats.SETTINGS);
        return Files.isRegularFile(file) ? rulesOf(file, toolchain) : Rules.UNSTATED;
    }

    /** Returns the file's rules without its tests. An interactive problem needs an interactor that the user names. */
    static Rules rulesOf(Path file, Toolchain toolchain) {
        CompanionFile reader = new CompanionFile(file, toolchain);
        reader.parse();
        return reader.rules().with(new Protocol.Validated(reader.isInteractive(), 1));
    }

    private boolean isInteractive() {
        return value("/interactive").equals("true");
    }

    private Problem problem() throws IOException {
        if (isInteractive()) {
            throw Protocol.samplesAreNoTests(file.toString());
        }
        Set<Path> onDisk = Set.of(file.toRealPath());
        return Problem.of(new Suite(cases, () -> onDisk, () -> {}), rules());
    }

    private Rules rules() {
        Limits limits = new Limits(
                Settings.limit(value("/timeLimit"), 1, file + ": timeLimit"),
                Settings.limit(value("/memoryLimit"), Limits.MEGABYTE, file + ": memoryLimit"),
                0);
        return Rules.of(limits, checking(), Optional.of(streams()));
    }

    /** CPH keeps its files in a folder {@code .cph} beside the source, and runs any checker as Python. */
    private Checking checking() {
        String name = value("/customCheckerPath").strip();
        if (name.isEmpty()) {
            return new Checking.Unstated();
        }
        File beside = file.toAbsolutePath().toFile().getParentFile();
        Optional<File> script = Stream.of(new File(name), new File(beside, name), new File(beside.getParent(), name))
                .filter(place -> place.isAbsolute() && place.isFile())
                .findFirst();
        if (script.isEmpty()) {
            return new Checking.Custom(
                    file + " names the checker " + name + ", which is not there. Correct customCheckerPath",
                    Remedy.GIVE_CHECKER);
        }
        Language python = toolchain.languages().withId("python3").orElseThrow();
        return new Checking.Own(
                Checking.Convention.CPH.of(Program.Source.at(name, script.get().toPath(), python)), false);
    }

    private boolean isOfCph() {
        return file.toString().endsWith(".prob");
    }

    /**
     * CPH runs every program on the standard streams. They also apply if the input file's name is only a pattern, as
     * for a download.
     */
    private FileIo streams() {
        return isOfCph() || value("/input/type").equals("regex")
                ? FileIo.STANDARD
                : new FileIo(stream("/input"), stream("/output"));
    }

    private String stream(String pointer) {
        return value(pointer + "/type").equals("file") ? value(pointer + "/fileName") : "";
    }

    private String value(String pointer) {
        return values.getOrDefault(pointer, "");
    }

    private void parse() {
        if (file.toFile().length() > MAX_BYTES) {
            throw new UsageException(file + " may hold " + Text.size(MAX_BYTES) + ", but is larger");
        }
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file));
                JsonParser json = new JsonFactory().createParser(in)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new UsageException(file + " must hold keys with values");
            }
            while (json.nextToken() != null) {
                String pointer = json.getParsingContext().pathAsPointer().toString();
                if (json.hasToken(JsonToken.START_OBJECT) && pointer.matches("/tests/\\d+")) {
                    cases.add(readTest(json));
                } else if (json.currentToken().isScalarValue()
                        && !json.hasToken(JsonToken.VALUE_NULL)
                        && pointer.matches("/(interactive|customCheckerPath|\\w+Limit|(in|out)put/\\w+)")) {
                    values.put(pointer, json.getText());
                }
            }
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw new UsageException(
                    file + (at == null ? "" : ", line " + at.getLineNr() + ", column " + at.getColumnNr())
                            + (e instanceof JsonEOFException ? ": the JSON ends too early" : ": this is not JSON")
                            + ". Save the problem again");
        } catch (IOException e) {
            throw new UsageException("cannot read " + file, e);
        }
    }

    /** Returns the JSON string whose opening quote is at this byte offset. */
    private InputStream stringAt(long quote) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(quote);
            JsonParser json = LONG_STRINGS.createParser(in);
            return new ByteArrayInputStream(json.nextTextValue().getBytes(UTF_8));
        }
    }

    private boolean isEmptyAt(long quote) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(quote + 1);
            return Text.decode(in.readNBytes(16)).matches("(?s)(?: |\\\\[nr])*\".*");
        }
    }

    private TestCase readTest(JsonParser json) throws IOException {
        String name = String.valueOf(cases.size() + 1);
        Map<String, TestFile> texts = new HashMap<>();
        for (String key; (key = json.nextFieldName()) != null; json.skipChildren()) {
            if (json.nextToken() == JsonToken.VALUE_STRING) {
                long quote = json.currentTokenLocation().getByteOffset();
                if (quote < 0) {
                    throw new UsageException(file + " is not UTF-8. Save it as UTF-8");
                }
                boolean isBlank = key.equals("output") && isOfCph() && isEmptyAt(quote);
                texts.put(key, isBlank ? TestFile.BLANK : new TestFile(() -> stringAt(quote), false));
            }
        }
        TestFile input = texts.get("input");
        if (input == null) {
            throw new UsageException(file + ": test " + name + " must have an \"input\" that is a string");
        }
        return new TestCase(name, input, Optional.ofNullable(texts.get("output")), Optional.empty(), CaseRule.DEFAULT);
    }
}
