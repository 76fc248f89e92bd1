package dev.solverkit.reports.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import dev.solverkit.core.Text;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.core.report.Overview;
import dev.solverkit.core.report.Xml;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes overviews as one self-contained page. The template escapes every value except the page's own style and script.
 */
public final class HtmlPage {
    record Page(
            String title,
            String origin,
            String style,
            String script,
            boolean isContest,
            List<Section> problems,
            List<ExcerptPool.Entry> excerpts) {}

    record Section(
            int number,
            String name,
            String tone,
            String summary,
            int programs,
            int cases,
            String timeLimit,
            List<Note> notes,
            List<String> help,
            @Nullable CaseGrid grid,
            @Nullable TimeChart chart) {}

    /** The tone is a CSS class. */
    record Note(String tone, String text, String detail) {}

    private HtmlPage() {}

    /** Returns the file for a page. */
    public static UserFile file(Path path) {
        return new UserFile(path, Optional.of("<!DOCTYPE html>" + Xml.MARK));
    }

    /** Returns the page. {@code maker} names the program that has made the overviews. */
    public static UserFile.Contents of(List<Overview> overviews, String maker) {
        ExcerptPool excerpts = new ExcerptPool();
        List<Section> sections = new ArrayList<>();
        overviews.forEach(overview -> sections.add(section(sections.size() + 1, overview, excerpts)));
        boolean isContest = sections.size() > 1;
        Page page = new Page(
                isContest
                        ? Text.count(sections.size(), "problem")
                        : sections.get(0).name(),
                maker + ", "
                        + ZonedDateTime.now(ZoneId.systemDefault())
                                .format(DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm xxx", Locale.ROOT)),
                resource("page.css"),
                resource("page.js"),
                isContest,
                sections,
                excerpts.entries());
        return out -> print(page, new OutputStreamWriter(out, UTF_8));
    }

    private static void print(Page page, Writer out) throws IOException {
        try {
            out.write('\n');
            Mustache.compiler()
                    .emptyStringIsFalse(true)
                    .compile(resource("page.html"))
                    .execute(page, out);
            out.flush();
        } catch (MustacheException e) {
            if (e.getCause() instanceof IOException fault) {
                throw fault;
            }
            throw e;
        }
    }

    private static Section section(int number, Overview overview, ExcerptPool excerpts) {
        return new Section(
                number,
                Text.visible(overview.name()),
                toneOf(overview),
                Text.visible(overview.summary()),
                overview.rows().size(),
                overview.cases().size(),
                overview.timeLimit().map(limit -> Text.time(limit.millis())).orElse(""),
                overview.notes().stream()
                        .filter(note -> note.kind() != Overview.Note.Kind.HELP)
                        .map(note -> new Note(
                                toneOf(note.kind()), Text.visible(note.text()), ExcerptPool.text(note.detail())))
                        .toList(),
                overview.notes().stream()
                        .filter(note -> note.kind() == Overview.Note.Kind.HELP)
                        .map(Overview.Note::text)
                        .toList(),
                overview.rows().isEmpty() ? null : CaseGrid.of(overview, excerpts),
                overview.timeLimit()
                        .flatMap(limit -> TimeChart.of(overview.rows(), limit))
                        .orElse(null));
    }

    /** A problem that has not passed, but in which nothing is known to be wrong, was only not checked in full. */
    private static String toneOf(Overview overview) {
        Set<Overview.Note.Kind> kinds =
                overview.notes().stream().map(Overview.Note::kind).collect(toSet());
        if (kinds.contains(Overview.Note.Kind.FAULT)
                || !overview.rows().stream().allMatch(Overview.Row::asExpected)) {
            return toneOf(Overview.Note.Kind.FAULT);
        }
        if (!overview.passed()
                && (kinds.contains(Overview.Note.Kind.SKIPPED) || !kinds.contains(Overview.Note.Kind.WARNING))) {
            return toneOf(Overview.Note.Kind.SKIPPED);
        }
        return kinds.contains(Overview.Note.Kind.WARNING) ? toneOf(Overview.Note.Kind.WARNING) : "good";
    }

    private static String toneOf(Overview.Note.Kind kind) {
        return switch (kind) {
            case FAULT -> "bad";
            case WARNING -> "warning";
            case SKIPPED -> "skipped";
            case REMARK, HELP -> "plain";
        };
    }

    private static String resource(String name) {
        try (InputStream in = requireNonNull(HtmlPage.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
