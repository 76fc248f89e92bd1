package dev.solverkit.core.stress;

import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputText;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** Has a {@link Panel} answer new inputs, and remembers the first input on which each solution has got each verdict. Safe for threads. */
final class Answerbook {
    /** An input on which a solution has got some verdict. */
    record Objection(String solution, Verdict verdict, Generated made) {}

    /** A slow solution is asked only while it has had no more time than the fastest, and this much. */
    private static final Duration HEAD_START = Duration.ofSeconds(1);

    private final Path folder;
    private final Map<String, Long> spent = new HashMap<>();
    private final AtomicLong files = new AtomicLong();
    private final Map<String, ReferenceReach> reaches = new HashMap<>();
    private final Map<String, Objection> objections = new LinkedHashMap<>();

    Answerbook(Path folder) {
        this.folder = folder;
    }

    /** Returns none if the solutions differ, or none of them answers. */
    Optional<Answered> answer(Generated made, Panel panel, boolean asksAll) throws IOException {
        Content input = contentOf(made.input());
        Panel.Opinion opinion = panel.ask(input, toAsk(panel.members(), made.input(), asksAll)::contains);
        Optional<Content> answer = opinion.answer().isPresent()
                ? Optional.of(opinion.answer().get().copyIfFile(newFile()))
                : Optional.empty();
        synchronized (this) {
            opinion.nanos().forEach((name, nanos) -> spent.merge(name, nanos, Long::sum));
            for (String name : opinion.nanos().keySet()) {
                Verdict verdict = opinion.objections().getOrDefault(name, Verdict.AC);
                reachOf(name).note(made.input(), verdict == Verdict.AC, Panel.isGivingUp(verdict));
                if (verdict != Verdict.AC) {
                    objections.putIfAbsent(name + " " + verdict, new Objection(name, verdict, made));
                }
            }
        }
        return answer.filter(any -> opinion.isUncontested()).map(found -> new Answered(made, input, found));
    }

    Content contentOf(String text) throws IOException {
        return Spool.of(InputText.encode(text), newFile());
    }

    /** Tells whether an input is shorter than those on which a solution has given up. */
    synchronized boolean admits(String solution, String input) {
        return reachOf(solution).admits(input);
    }

    synchronized List<Objection> objections() {
        return List.copyOf(objections.values());
    }

    private synchronized List<String> toAsk(Set<String> members, String input, boolean asksAll) {
        List<String> able = members.stream().filter(name -> admits(name, input)).toList();
        long least = able.stream()
                .mapToLong(name -> spent.getOrDefault(name, 0L))
                .min()
                .orElse(0);
        return able.stream()
                .filter(name -> asksAll || spent.getOrDefault(name, 0L) <= least + HEAD_START.toNanos())
                .toList();
    }

    private ReferenceReach reachOf(String solution) {
        return reaches.computeIfAbsent(solution, first -> new ReferenceReach(false));
    }

    private Path newFile() {
        return folder.resolve(String.valueOf(files.incrementAndGet()));
    }
}
