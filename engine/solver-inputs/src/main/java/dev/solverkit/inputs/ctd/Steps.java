package dev.solverkit.inputs.ctd;

import dev.solverkit.inputs.ctd.syntax.CtdBaseVisitor;
import dev.solverkit.inputs.ctd.syntax.CtdParser;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Turns the commands of a script into steps of a {@link Machine}. */
final class Steps extends CtdBaseVisitor<Consumer<Machine>> {
    private static final long MAX_ROUNDS = (1L << 32) - 1;

    private final Expressions expressions = new Expressions();
    private int sites;

    /** A fault gets the line of the innermost command. */
    @Override
    public Consumer<Machine> visitBlock(CtdParser.BlockContext block) {
        List<Consumer<Machine>> steps =
                block.command().stream().map(this::visit).toList();
        int[] lines = block.command().stream()
                .mapToInt(command -> command.getStart().getLine())
                .toArray();
        return machine -> {
            for (int index = 0; index < lines.length; index++) {
                try {
                    steps.get(index).accept(machine);
                } catch (CtdFault e) {
                    throw e.at("line " + lines[index] + " of the script" + machine.tape.place());
                }
            }
        };
    }

    @Override
    public Consumer<Machine> visitBlank(CtdParser.BlankContext command) {
        String blank = command.word.getText().equals("SPACE") ? " " : "\n";
        return machine -> machine.tape.text(blank);
    }

    @Override
    public Consumer<Machine> visitEnd(CtdParser.EndContext command) {
        return machine -> machine.tape.end();
    }

    @Override
    public Consumer<Machine> visitWhole(CtdParser.WholeContext command) {
        Function<Machine, BigInteger> min = expressions.visit(command.min).andThen(Arithmetic::whole);
        Function<Machine, BigInteger> max = expressions.visit(command.max).andThen(Arithmetic::whole);
        BiConsumer<Machine, Object> variable = expressions.assignment(command.variable());
        int site = ++sites;
        int line = command.getStart().getLine();
        String name = command.variable() == null ? "" : command.variable().getText();
        return machine -> {
            BigInteger low = min.apply(machine);
            BigInteger high = max.apply(machine);
            BigInteger value = machine.tape.whole(site, low, high);
            machine.reads.accept(new CtdScript.Read(site, line, name, low, high, value));
            variable.accept(machine, value);
        };
    }

    @Override
    public Consumer<Machine> visitDecimal(CtdParser.DecimalContext command) {
        Function<Machine, Object> min = expressions.visit(command.min);
        Function<Machine, Object> max = expressions.visit(command.max);
        boolean isCounted = command.fewest != null;
        ToIntFunction<Machine> fewest = isCounted ? decimals(command.fewest) : machine -> 0;
        ToIntFunction<Machine> most = isCounted ? decimals(command.most) : machine -> Integer.MAX_VALUE;
        String notation = command.notation() == null ? "" : command.notation().getText();
        BiConsumer<Machine, Object> variable = expressions.assignment(command.variable());
        int site = ++sites;
        return machine -> variable.accept(
                machine,
                machine.tape.decimal(
                        site,
                        Arithmetic.decimal(min.apply(machine)),
                        Arithmetic.decimal(max.apply(machine)),
                        new Tape.Notation(
                                fewest.applyAsInt(machine),
                                most.applyAsInt(machine),
                                isCounted,
                                notation.equals("FIXED"),
                                notation.equals("SCIENTIFIC"))));
    }

    @Override
    public Consumer<Machine> visitString(CtdParser.StringContext command) {
        Function<Machine, String> text = expressions.visit(command.expr()).andThen(Arithmetic::string);
        return machine -> machine.tape.text(text.apply(machine));
    }

    @Override
    public Consumer<Machine> visitRegex(CtdParser.RegexContext command) {
        Function<Machine, String> text = expressions.visit(command.expr()).andThen(Arithmetic::string);
        BiConsumer<Machine, Object> variable = expressions.assignment(command.variable());
        int site = ++sites;
        return machine -> variable.accept(machine, machine.tape.match(site, machine.regex(text.apply(machine))));
    }

    @Override
    public Consumer<Machine> visitAssertion(CtdParser.AssertionContext command) {
        Predicate<Machine> test = expressions.test(command.test());
        String message = command.test().getText() + " does not hold";
        return machine -> {
            if (!test.test(machine)) {
                throw CtdFault.ofInput(message);
            }
        };
    }

    @Override
    public Consumer<Machine> visitSet(CtdParser.SetContext command) {
        Consumer<Machine> all = machine -> {};
        for (int index = 0; index < command.expr().size(); index++) {
            BiConsumer<Machine, Object> variable = expressions.assignment(command.variable(index));
            Function<Machine, Object> value = expressions.visit(command.expr(index));
            all = all.andThen(machine -> variable.accept(machine, value.apply(machine)));
        }
        return all;
    }

    @Override
    public Consumer<Machine> visitUnset(CtdParser.UnsetContext command) {
        List<String> names = command.NAME().stream().map(name -> name.getText()).toList();
        return machine -> names.forEach(machine::unset);
    }

    @Override
    public Consumer<Machine> visitLoop(CtdParser.LoopContext command) {
        Function<Machine, Object> count =
                command.expr() == null ? machine -> BigInteger.valueOf(MAX_ROUNDS) : expressions.visit(command.expr());
        Predicate<Machine> goesOn = command.test() == null ? machine -> true : expressions.test(command.test());
        BiConsumer<Machine, Object> counter = expressions.assignment(command.variable());
        Consumer<Machine> separator = command.command() == null ? machine -> {} : visit(command.command());
        Consumer<Machine> body = visit(command.block());
        return machine -> {
            counter.accept(machine, BigInteger.ZERO);
            long rounds = Arithmetic.count(count.apply(machine), MAX_ROUNDS);
            for (long round = 0; round < rounds && goesOn.test(machine); round++) {
                machine.tick();
                if (round > 0) {
                    separator.accept(machine);
                }
                body.accept(machine);
                counter.accept(machine, BigInteger.valueOf(round + 1));
            }
        };
    }

    @Override
    public Consumer<Machine> visitBranch(CtdParser.BranchContext command) {
        Predicate<Machine> test = expressions.test(command.test());
        Consumer<Machine> then = visit(command.then);
        Consumer<Machine> otherwise = command.otherwise == null ? machine -> {} : visit(command.otherwise);
        return machine -> (test.test(machine) ? then : otherwise).accept(machine);
    }

    private ToIntFunction<Machine> decimals(CtdParser.ExprContext expression) {
        Function<Machine, Object> value = expressions.visit(expression);
        return machine -> (int) Arithmetic.count(value.apply(machine), Integer.MAX_VALUE);
    }
}
