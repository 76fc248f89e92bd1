package dev.solverkit.inputs.ctd;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputSource;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.choice.Recipe;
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

/** A validator in the language of checktestdata. As a source of inputs, it is one for {@link PlannedInputs}. For one thread. */
public final class CtdScript implements InputSource {
    /**
     * A whole number that a script has read.
     *
     * @param site tells the script's commands apart
     * @param name that of its variable, or an empty string
     */
    public record Read(int site, int line, String name, BigInteger min, BigInteger max, BigInteger value) {}

    private static final Duration MAX_DRAWING = Duration.ofSeconds(10);

    private final Consumer<Machine> steps;
    private final int lastLine;
    private final Map<String, ExtendedRegex> regexes = new HashMap<>();

    private Optional<CtdFault> ownFault = Optional.empty();

    /** Takes its text, and throws a {@link CtdFault} if that is no script. */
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
        // Its strings are compared with an input's bytes.
        CtdLexer lexer = new CtdLexer(
                CharStreams.fromString(new String(text.replaceAll("\r\n?", "\n").getBytes(UTF_8), ISO_8859_1)));
        CtdParser parser = new CtdParser(new CommonTokenStream(lexer));
        for (Recognizer<?, ?> recognizer : List.of(lexer, parser)) {
            recognizer.removeErrorListeners();
            recognizer.addErrorListener(errors);
        }
        CtdParser.BlockContext block = parser.script().block();
        steps = new Steps().visit(block);
        lastLine = block.getStop() == null ? 1 : block.getStop().getLine();
    }

    /** Throws a {@link CtdFault} unless it accepts the input within so much time. */
    public void check(byte[] input, Duration most) {
        check(input, most, read -> {});
    }

    /** The same, and it tells of each whole number that it reads. */
    public void check(byte[] input, Duration most, Consumer<Read> reads) {
        Tape tape = new ReadTape(new String(input, ISO_8859_1));
        steps.accept(new Machine(tape, regexes, most, reads));
        try {
            tape.end();
        } catch (CtdFault e) {
            throw e.at("line " + lastLine + " of the script" + tape.place());
        }
    }

    /** Returns the first fault of the script itself that it has met while it made inputs. */
    public Optional<CtdFault> ownFault() {
        return ownFault;
    }

    @Override
    public Optional<Generated> generate(Recipe recipe) {
        return RecordedChoices.run(recipe, choices -> {
            DrawnTape tape = new DrawnTape(new ReadValues(choices, ReadPlan.read(choices)));
            try {
                steps.accept(new Machine(tape, regexes, MAX_DRAWING, read -> {}));
                return InputText.decode(tape.input().getBytes(ISO_8859_1));
            } catch (CtdFault e) {
                ownFault = ownFault.or(() -> Optional.of(e).filter(fault -> fault.kind() == CtdFault.Kind.SCRIPT));
                return "";
            } catch (ReadValues.DeadEnd e) {
                return "";
            }
        });
    }
}
