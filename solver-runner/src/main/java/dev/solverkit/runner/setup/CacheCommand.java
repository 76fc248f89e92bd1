package dev.solverkit.runner.setup;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.CachePart;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Store;
import dev.solverkit.exec.program.Toolchain;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Show what is cached and how large it is. All of it can be made again.",
        footer = {"  solver cache", "  solver cache --clear"})
final class CacheCommand implements Action {
    @Option(names = "--clear", description = "Empty the cache first.")
    boolean clear;

    private final Toolchain toolchain;
    private final Terminal terminal;

    @Inject
    CacheCommand(Toolchain toolchain, Terminal terminal) {
        this.toolchain = toolchain;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() {
        Path cache = toolchain
                .cache()
                .orElseThrow(
                        () -> new UsageException("there is no cache, since neither XDG_CACHE_HOME nor HOME is set"));
        List<List<String>> rows = new ArrayList<>(List.of(List.of("FOLDER", "SIZE", "LIMIT", "CONTENTS")));
        try {
            for (CachePart part : CachePart.values()) {
                Store store = part.in(cache);
                rows.add(List.of(
                        String.valueOf(store.folder().getFileName()),
                        size(List.of(store.folder())),
                        Text.size(store.maxBytes()),
                        part.contents()));
            }
            // The launcher writes these archives. Other files are left alone, since on Windows the log is in the same
            // folder.
            List<Path> archives = Folders.listIfReadable(cache).stream()
                    .filter(entry -> entry.toString().endsWith(".jsa"))
                    .toList();
            rows.add(List.of("*.jsa", size(archives), "the newest 4", "class data for a quick start"));
        } catch (IOException e) {
            throw new UsageException("cannot " + (clear ? "clear " : "read ") + cache, e);
        }
        terminal.print((clear ? "cleared " : "") + cache);
        Text.columns(rows).forEach(terminal::print);
        return ExitCode.OK;
    }

    /** Returns how much the folders hold, after clearing them if that was asked for. */
    private String size(List<Path> folders) throws IOException {
        long bytes = 0;
        for (Path folder : folders) {
            if (clear) {
                Folders.delete(folder);
            }
            bytes += Folders.size(folder);
        }
        return Text.size(bytes);
    }
}
