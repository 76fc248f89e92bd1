package dev.solverkit.reports.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.Feedback;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Culprit;
import dev.solverkit.core.judge.Excerpt;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.core.report.Overview;
import dev.solverkit.exec.process.Usage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.io.TempDirFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HtmlPageTest {
    private static final String MARKUP = "</pre></template><img src=x><script>document.title='run'</script>\"'&amp;";
    private static final String TAB = "\uE004";
    private static final String ENTER = "\uE007";
    private static final String ESCAPE = "\uE00C";
    private static final String END = "\uE010";
    private static final String LEFT = "\uE012";
    private static final String DOWN = "\uE015";
    private static final String DIALOG = "document.querySelector('dialog[open]')?.innerText";

    /** A browser that has been killed may still write there for a moment. */
    @TempDir(cleanup = CleanupMode.NEVER, factory = InTarget.class)
    static Path folder;

    private static Browser browser;

    static final class InTarget implements TempDirFactory {
        @Override
        public Path createTempDirectory(AnnotatedElementContext element, ExtensionContext extension)
                throws IOException {
            return Files.createTempDirectory(Path.of("target").toAbsolutePath(), "browser");
        }
    }

    @BeforeAll
    static void start() throws IOException {
        browser = new Browser(folder.resolve("profile"));
    }

    @AfterAll
    static void end() {
        if (browser != null) {
            browser.close();
        }
    }

    /** Each program fails the case of its own number, and those after it have not run. */
    private static Overview overview(String name, int programs, int cases) {
        List<String> names = IntStream.range(0, cases)
                .mapToObj(index -> "secret/group" + index / 10 + "/" + name + index)
                .toList();
        List<Overview.Row> rows = IntStream.range(0, programs)
                .mapToObj(program -> new Overview.Row(
                        name + program,
                        Verdict.WA,
                        false,
                        name,
                        List.of(new Scoring.Score("secret", Verdict.WA, program, 100)),
                        IntStream.range(0, Math.min(cases, program + 2))
                                .mapToObj(index -> result(names.get(index), index > program, name))
                                .toList()))
                .toList();
        return new Overview(
                name,
                false,
                "failed: " + name,
                names,
                Optional.of(new Overview.TimeLimit(1000, 500, 1500)),
                rows,
                List.of(new Overview.Note(true, name, List.of(name))));
    }

    private static CaseResult result(String name, boolean fails, String text) {
        List<Excerpt> excerpts = List.of(
                Excerpt.of("input", text),
                Excerpt.of("expected", "same\nright"),
                Excerpt.of("actual", "same \nwrong"),
                Excerpt.of(Excerpt.FILES, "/home/own"));
        Usage used = new Usage(Duration.ofMillis(400), Duration.ofMillis(400), Duration.ZERO, 1 << 20, false);
        return new CaseResult(
                name,
                fails ? Verdict.WA : Verdict.AC,
                Culprit.SOLUTION,
                used,
                fails ? "differs" : "",
                OptionalDouble.empty(),
                fails ? excerpts : List.of(),
                Feedback.NONE);
    }

    private static Path page(Overview... overviews) throws IOException {
        Path file = Files.createTempFile(folder, "page", ".html");
        HtmlPage.file(file).write(HtmlPage.of(List.of(overviews), "a test"));
        return file;
    }

    @Test
    void aClickShowsAFailureAndAllOfAUsersTextStaysText() throws IOException {
        Path page = page(overview(MARKUP, 2, 3), overview("b", 1, 2));
        browser.open(page, 1200, "screen", "light");

        browser.click("[data-used][data-verdict=WA]");

        assertThat(browser.valueOf(DIALOG))
                .contains(MARKUP + "0: WA on secret/group0/" + MARKUP + "1", "400 ms, 1 MB", "input\n" + MARKUP);
        assertThat(browser.valueOf("[...document.querySelectorAll('mark')].map(line => line.textContent.trim())"))
                .isEqualTo("right,wrong");
        assertThat(
                        browser.valueOf(
                                "[document.title, document.images.length, document.scripts.length, performance.getEntriesByType('resource').length]"))
                .isEqualTo("2 problems,0,1,0");
        assertThat(Files.readString(page)).doesNotContain("/home/own", "http:", "https:");
    }

    @Test
    void theKeyboardReachesEveryCellOfAClassOf300() throws IOException {
        browser.open(page(overview("p", 300, 200)), 1200, "screen", "light");

        browser.press(TAB, ENTER);
        assertThat(browser.valueOf(DIALOG)).startsWith("p0: WA on secret/group0/p1");
        browser.press(ESCAPE, DOWN, LEFT, ENTER);
        assertThat(browser.valueOf(DIALOG)).startsWith("p1: AC on secret/group0/p0");
        browser.press(ESCAPE, END, ENTER);
        assertThat(browser.valueOf(DIALOG)).isEqualTo("undefined");
        assertThat(browser.valueOf("document.querySelectorAll('.grid tbody td').length"))
                .isEqualTo(String.valueOf(300 * 205));
    }

    @Test
    void theChartHasEachTimeOnTheAxisOfTheLimit() throws IOException {
        browser.open(page(overview("p", 1, 2)), 1200, "screen", "light");

        assertThat(
                        browser.valueOf(
                                "['rect', '.fast', '.limit', '.slow'].map(kind => document.querySelector('.chart ' + kind).getBBox()).map(box => Math.round(box.x + box.width))"))
                .isEqualTo("250,312,625,937");
        assertThat(browser.valueOf("document.querySelector('.axis').lastChild.textContent"))
                .isEqualTo("1.6 s");
    }

    @ParameterizedTest
    @CsvSource({"360, screen, light, 255", "360, screen, dark, 20", "700, print, dark, 255"})
    void nothingIsCutOffAtTheSideAndVerdictsNeedNoColour(int width, String medium, String scheme, int red)
            throws IOException {
        browser.open(page(overview("a-long-name-".repeat(6), 3, 80), overview("b", 1, 2)), width, medium, scheme);

        assertThat(browser.valueOf("document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo("true");
        assertThat(browser.valueOf("getComputedStyle(document.body).backgroundColor"))
                .startsWith("rgb(" + red + ",");
        assertThat(browser.valueOf(
                        "[...document.querySelector('.grid tbody tr').cells].slice(6, 9).map(cell => cell.innerText)"))
                .isEqualTo("\u00B7,W,-");
    }
}
