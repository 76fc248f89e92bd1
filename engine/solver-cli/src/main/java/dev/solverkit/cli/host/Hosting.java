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

/** What a solver is offered over all the inputs of one command. */
final class Hosting {
    private static final int MAX_MEMOS = 256;

    private final PluginSolver plugin;
    private final Terminal terminal;

    /** By the solver's state. They give way when memory is short. */
    private final Map<List<?>, SoftReference<Map<Object, Object>>> memos = new HashMap<>();

    private boolean canCompare = true;

    Hosting(PluginSolver plugin, Terminal terminal) {
        this.plugin = plugin;
        this.terminal = terminal;
    }

    /** Returns a new one for the same solver in another class loader. A memo holds objects of its classes, so none carries over. */
    Hosting forClassesOf(PluginSolver reloaded) {
        return new Hosting(reloaded, terminal);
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
