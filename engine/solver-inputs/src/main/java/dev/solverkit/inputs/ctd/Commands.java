package dev.solverkit.inputs.ctd;

import dev.solverkit.inputs.ctd.syntax.CtdBaseVisitor;
import dev.solverkit.inputs.ctd.syntax.CtdParser;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Compiles the commands of a script into actions on a {@link ScriptState}. */
final class Commands extends CtdBaseVisitor<Consumer<ScriptState>> {
    private static final long MAX_ROUNDS = (1L << 32) - 1;

    private final Expressions expressions = new Expressions();
    private int sites;

    /** Runs the commands in order. A fault is given the line of the innermost command. */
    @Override
    public Consumer<ScriptState> visitBlock(CtdParser.BlockContext block) {
        List<Consumer<ScriptState>> steps =
                block.command().stream().map(this::visit).toList();
        int[] lines = block.command().stream()
                .mapToInt(command -> command.getStart().getLine())
                .toArray();
        return state -> {
            for (int index = 0; index < lines.length; index++) {
                try {
                    steps.get(index).accept(state);
                } catch (CtdFault e) {
                    throw e.at(state.input.place(lines[index]));
                }
            }
        };
    }

    @Override
    public Consumer<ScriptState> visitBlank(CtdParser.BlankContext command) {
        String blank = command.word.getText().equals("SPACE") ? " " : "\n";
        return state -> state.input.text(blank);
    }

    @Override
    public Consumer<ScriptState> visitEnd(CtdParser.EndContext command) {
        return state -> state.input.end();
    }

    @Override
    public Consumer<ScriptState> visitWhole(CtdParser.WholeContext command) {
        Function<ScriptState, BigInteger> min = expressions.visit(command.min).andThen(Arithmetic::whole);
        Function<ScriptState, BigInteger> max = expressions.visit(command.max).andThen(Arithmetic::whole);
        BiConsumer<ScriptState, Object> variable = expressions.assignment(command.variable());
        int site = ++sites;
        int line = command.getStart().getLine();
        Optional<String> name = Optional.ofNullable(command.variable()).map(CtdParser.VariableContext::getText);
        return state -> {
            BigInteger low = min.apply(state);
            BigInteger high = max.apply(state);
            BigInteger value = state.input.whole(site, low, high);
            state.reads.accept(new CtdScript.Read(site, line, name, low, high, value));
            variable.accept(state, value);
        };
    }

    @Override
    public Consumer<ScriptState> visitDecimal(CtdParser.DecimalContext command) {
        Function<ScriptState, Object> min = expressions.visit(command.min);
        Function<ScriptState, Object> max = expressions.visit(command.max);
        boolean isCounted = command.fewest != null;
        ToIntFunction<ScriptState> fewest = isCounted ? decimals(command.fewest) : state -> 0;
        ToIntFunction<ScriptState> most = isCounted ? decimals(command.most) : state -> Integer.MAX_VALUE;
        boolean isFixed = hasNotation(command, "FIXED");
        boolean isScientific = hasNotation(command, "SCIENTIFIC");
        BiConsumer<ScriptState, Object> variable = expressions.assignment(command.variable());
        int site = ++sites;
        return state -> variable.accept(
                state,
                state.input.decimal(
                        site,
                        Arithmetic.decimal(min.apply(state)),
                        Arithmetic.decimal(max.apply(state)),
                        new ScriptInput.Notation(
                                fewest.applyAsInt(state), most.applyAsInt(state), isCounted, isFixed, isScientific)));
    }

    @Override
    public Consumer<ScriptState> visitString(CtdParser.StringContext command) {
        Function<ScriptState, String> text = expressions.visit(command.expr()).andThen(Arithmetic::string);
        return state -> state.input.text(text.apply(state));
    }

    @Override
    public Consumer<ScriptState> visitRegex(CtdParser.RegexContext command) {
        Function<ScriptState, String> text = expressions.visit(command.expr()).andThen(Arithmetic::string);
        BiConsumer<ScriptState, Object> variable = expressions.assignment(command.variable());
        int site = ++sites;
        return state -> variable.accept(state, state.input.match(site, state.regex(text.apply(state))));
    }

    @Override
    public Consumer<ScriptState> visitAssertion(CtdParser.AssertionContext command) {
        Predicate<ScriptState> test = expressions.test(command.test());
        String message = command.test().getText() + " does not hold";
        return state -> {
            if (!test.test(state)) {
                throw CtdFault.ofInput(message);
            }
        };
    }

    @Override
    public Consumer<ScriptState> visitSet(CtdParser.SetContext command) {
        Consumer<ScriptState> all = state -> {};
        for (int index = 0; index < command.expr().size(); index++) {
            BiConsumer<ScriptState, Object> variable = expressions.assignment(command.variable(index));
            Function<ScriptState, Object> value = expressions.visit(command.expr(index));
            all = all.andThen(state -> variable.accept(state, value.apply(state)));
        }
        return all;
    }

    @Override
    public Consumer<ScriptState> visitUnset(CtdParser.UnsetContext command) {
        List<String> names = command.NAME().stream().map(name -> name.getText()).toList();
        return state -> names.forEach(state::unset);
    }

    @Override
    public Consumer<ScriptState> visitLoop(CtdParser.LoopContext command) {
        Function<ScriptState, Object> count =
                command.expr() == null ? state -> BigInteger.valueOf(MAX_ROUNDS) : expressions.visit(command.expr());
        Predicate<ScriptState> condition = command.test() == null ? state -> true : expressions.test(command.test());
        BiConsumer<ScriptState, Object> counter = expressions.assignment(command.variable());
        Consumer<ScriptState> separator = command.command() == null ? state -> {} : visit(command.command());
        Consumer<ScriptState> body = visit(command.block());
        return state -> {
            counter.accept(state, BigInteger.ZERO);
            long rounds = Arithmetic.count(count.apply(state), MAX_ROUNDS);
            for (long round = 0; round < rounds && condition.test(state); round++) {
                state.checkDeadline();
                if (round > 0) {
                    separator.accept(state);
                }
                body.accept(state);
                counter.accept(state, BigInteger.valueOf(round + 1));
            }
        };
    }

    @Override
    public Consumer<ScriptState> visitBranch(CtdParser.BranchContext command) {
        Predicate<ScriptState> test = expressions.test(command.test());
        Consumer<ScriptState> then = visit(command.then);
        Consumer<ScriptState> otherwise = command.otherwise == null ? state -> {} : visit(command.otherwise);
        return state -> (test.test(state) ? then : otherwise).accept(state);
    }

    private static boolean hasNotation(CtdParser.DecimalContext command, String keyword) {
        return command.notation() != null && command.notation().getText().equals(keyword);
    }

    private ToIntFunction<ScriptState> decimals(CtdParser.ExprContext expression) {
        Function<ScriptState, Object> value = expressions.visit(expression);
        return state -> (int) Arithmetic.count(value.apply(state), Integer.MAX_VALUE);
    }
}
