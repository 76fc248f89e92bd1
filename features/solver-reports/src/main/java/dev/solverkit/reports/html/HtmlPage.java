package dev.solverkit.reports.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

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
            boolean passed,
            String summary,
            int programs,
            int cases,
            String timeLimit,
            List<Note> notes,
            @Nullable CaseGrid grid,
            @Nullable TimeChart chart) {}

    record Note(boolean isFault, String text, String detail) {}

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
                overview.passed(),
                Text.visible(overview.summary()),
                overview.rows().size(),
                overview.cases().size(),
                overview.timeLimit().map(limit -> Text.time(limit.millis())).orElse(""),
                overview.notes().stream()
                        .map(note ->
                                new Note(note.isFault(), Text.visible(note.text()), ExcerptPool.text(note.detail())))
                        .toList(),
                overview.rows().isEmpty() ? null : CaseGrid.of(overview, excerpts),
                overview.timeLimit()
                        .flatMap(limit -> TimeChart.of(overview.rows(), limit))
                        .orElse(null));
    }

    private static String resource(String name) {
        try (InputStream in = requireNonNull(HtmlPage.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
