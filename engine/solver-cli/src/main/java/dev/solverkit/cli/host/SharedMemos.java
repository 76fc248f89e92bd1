package dev.solverkit.cli.host;

import dev.solverkit.api.Hosted;
import dev.solverkit.api.Solver;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Text;
import dev.solverkit.exec.plugin.PluginSolver;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a {@link Hosted} solver gets over all the inputs of one command: a shared memo, and a status line. */
final class SharedMemos {
    private static final int MAX_MEMOS = 256;

    private final PluginSolver plugin;
    private final Terminal terminal;

    /** A memo for each state of the solver. The garbage collector drops memos when memory is short. */
    private final Map<List<?>, SoftReference<Map<Object, Object>>> memos = new HashMap<>();

    private boolean canCompare = true;

    SharedMemos(PluginSolver plugin, Terminal terminal) {
        this.plugin = plugin;
        this.terminal = terminal;
    }

    /**
     * Returns empty memos for the same solver in another class loader. A memo holds objects of the old classes, so no
     * memo is kept.
     */
    SharedMemos forClassesOf(PluginSolver reloaded) {
        return new SharedMemos(reloaded, terminal);
    }

    void attachTo(Solver solver) {
        if (solver instanceof Hosted hosted) {
            hosted.attach(new Hosted.Host() {
                @Override
                public Map<Object, Object> memo() {
                    return memoOf(solver);
                }

                @Override
                public void progress(String status) {
                    terminal.progress(() -> Text.visible(status));
                }
            });
        }
    }

    private Map<Object, Object> memoOf(Solver solver) {
        Optional<List<?>> state = canCompare ? FieldState.of(solver, plugin.loadedClasses()) : Optional.empty();
        canCompare = state.isPresent();
        Map<Object, Object> memo = state.map(memos::get).map(SoftReference::get).orElse(null);
        if (memo == null) {
            memo = new HashMap<>();
            if (memos.size() == MAX_MEMOS) {
                memos.clear();
            }
            if (state.isPresent()) {
                memos.put(state.get(), new SoftReference<>(memo));
            }
        }
        return memo;
    }
}
