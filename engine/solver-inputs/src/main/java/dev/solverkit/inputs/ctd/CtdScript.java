package dev.solverkit.inputs.ctd;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.choice.RecipeGenerator;
import dev.solverkit.inputs.choice.RecordedChoices;
import dev.solverkit.inputs.ctd.syntax.CtdLexer;
import dev.solverkit.inputs.ctd.syntax.CtdParser;
import dev.solverkit.inputs.reads.PlannedInputs;
import dev.solverkit.inputs.reads.ReadPlan;
import dev.solverkit.inputs.reads.ReadValues;
import java.math.BigInteger;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;

/**
 * A validator written in the language of checktestdata. It checks inputs, and as an {@link RecipeGenerator} it runs
 * backwards for {@link PlannedInputs}. Not thread-safe.
 */
public final class CtdScript implements RecipeGenerator {
    /**
     * A whole number that a script has read.
     *
     * @param site identifies the command that read it
     * @param name the variable that received it. A command may name none, and this is then empty
     */
    public record Read(int site, int line, Optional<String> name, BigInteger min, BigInteger max, BigInteger value) {}

    private static final Duration MAX_DRAWING = Duration.ofSeconds(10);

    private final Consumer<ScriptState> steps;
    private final int lastLine;
    private final Map<String, ExtendedRegex> regexes = new HashMap<>();

    private Optional<CtdFault> scriptError = Optional.empty();

    /**
     * Parses a script.
     *
     * @throws CtdFault if the text has a syntax error
     */
    public CtdScript(String text) {
        BaseErrorListener errors = new BaseErrorListener() {
            @Override
            public void syntaxError(
                    Recognizer<?, ?> recognizer,
                    Object symbol,
                    int line,
                    int column,
                    String message,
                    RecognitionException e) {
                throw CtdFault.ofScript(message).at("line " + line + " of the script");
            }
        };
        // The script's strings are compared with an input's bytes, so each byte becomes one character.
        CtdLexer lexer = new CtdLexer(
                CharStreams.fromString(new String(text.replaceAll("\r\n?", "\n").getBytes(UTF_8), ISO_8859_1)));
        CtdParser parser = new CtdParser(new CommonTokenStream(lexer));
        for (Recognizer<?, ?> recognizer : List.of(lexer, parser)) {
            recognizer.removeErrorListeners();
            recognizer.addErrorListener(errors);
        }
        CtdParser.BlockContext block = parser.script().block();
        steps = new Commands().visit(block);
        lastLine = block.getStop() == null ? 1 : block.getStop().getLine();
    }

    /**
     * Checks an input.
     *
     * @throws CtdFault unless the script accepts the input within the timeout
     */
    public void check(byte[] input, Duration timeout) {
        check(input, timeout, read -> {});
    }

    /** Checks an input, and passes each whole number that the script reads to {@code reads}. */
    public void check(byte[] input, Duration timeout, Consumer<Read> reads) {
        ScriptInput checked = new CheckedInput(new String(input, ISO_8859_1));
        steps.accept(new ScriptState(checked, regexes, timeout, reads));
        try {
            checked.end();
        } catch (CtdFault e) {
            throw e.at(checked.place(lastLine));
        }
    }

    /** Returns the first error in the script itself that came up while generating inputs. */
    public Optional<CtdFault> scriptError() {
        return scriptError;
    }

    @Override
    public Optional<Generated> generate(Recipe recipe) {
        return RecordedChoices.run(recipe, choices -> {
            GeneratedInput input = new GeneratedInput(new ReadValues(choices, ReadPlan.read(choices)));
            try {
                steps.accept(new ScriptState(input, regexes, MAX_DRAWING, read -> {}));
                return InputText.decode(input.content().getBytes(ISO_8859_1));
            } catch (CtdFault e) {
                scriptError =
                        scriptError.or(() -> Optional.of(e).filter(fault -> fault.kind() == CtdFault.Kind.SCRIPT));
                return "";
            } catch (ReadValues.DeadEnd e) {
                return "";
            }
        });
    }
}
