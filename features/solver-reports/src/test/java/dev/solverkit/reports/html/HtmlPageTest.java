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
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tests of the page, which each browser has to pass. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class HtmlPageTest {
    private static final String MARKUP = "</pre></template><img src=x><script>document.title='run'</script>\"'&amp;";
    private static final String TAB = "\uE004";
    private static final String ENTER = "\uE007";
    private static final String ESCAPE = "\uE00C";
    private static final String END = "\uE010";
    private static final String LEFT = "\uE012";
    private static final String DOWN = "\uE015";
    private static final String DIALOG = "document.querySelector('dialog[open]')?.innerText";

    private Path folder;

    private Browser browser;

    abstract Browser launch(Path profile) throws IOException;

    @BeforeAll
    void start() throws IOException { // A browser that has been killed may still write for a moment, so the build's own
        // folder is used.
        folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "browser");
        browser = launch(folder.resolve("profile"));
    }

    @AfterAll
    void end() {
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
                List.of(new Overview.Note(Overview.Note.Kind.FAULT, name, List.of(name))));
    }

    private static CaseResult result(String name, boolean fails, String text) {
        List<Excerpt> excerpts = List.of(
                Excerpt.of("input", text),
                new Excerpt("expected", List.of("1.0", "is right"), List.of(new Excerpt.Mark(1, 3, 8))),
                new Excerpt("actual", List.of("1.00001", "is wrong"), List.of(new Excerpt.Mark(1, 3, 8))),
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

    private Path page(Overview... overviews) throws IOException {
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
        assertThat(
                        browser.valueOf(
                                "[...document.querySelector('.grid tbody tr').cells].slice(6, 9).map(cell => cell.textContent)"))
                .isEqualTo("\u00B7,W,-");
    }

    @Test
    void eachCaseSaysHowManyFailedItAndAVerdictNamesItsCase() throws IOException {
        browser.open(page(overview("p", 51, 3)), 1200, "screen", "light");
        browser.click(".word");

        assertThat(browser.valueOf("document.querySelector('.failures').innerText")
                        .split("\\s+"))
                .containsExactly("failed", "by", "0", "1", "1");
        assertThat(browser.valueOf(DIALOG)).startsWith("p0: WA on secret/group0/p1");
    }

    @ParameterizedTest
    @ValueSource(ints = {360, 820})
    void longNamesHideNeitherTheCasesNorTheFocusNorTheirOwnNumbers(int width) throws IOException {
        browser.open(page(overview("random_high_".repeat(9), 3, 60)), width, "screen", "light");
        String isInView =
                "(cell => { const box = cell.getBoundingClientRect(); return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === cell; })";

        assertThat(browser.valueOf("(cell => (cell.closest('.scroll').scrollIntoView(), " + isInView
                        + "(cell)))(document.querySelector('[data-used]'))"))
                .isEqualTo("true");
        assertThat(browser.valueOf("new Set([...document.querySelectorAll('.case')].map(name => name.innerText)).size"))
                .isEqualTo("60");
        browser.press(TAB, END);
        browser.press(Collections.nCopies(50, LEFT).toArray(String[]::new));
        assertThat(browser.valueOf(isInView + "(document.activeElement)")).isEqualTo("true");
    }

    @Test
    void onPaperEachTableHasTheNamesOfItsGroupsAndCases() throws IOException {
        browser.open(page(overview("p", 2, 30)), 700, "print", "light");

        assertThat(
                        browser.valueOf(
                                "[...document.querySelectorAll('.paper')].slice(1).map(table => table.tHead.innerText.trim().split(/\\s+/).join(' ')).join('|')"))
                .matches(
                        "group0 group1 group2 program p0 p1 .* p23 failed by [ 01]+\\|group2 program p24 .* p29 failed by [ 0]+");
    }

    @ParameterizedTest
    @CsvSource({"1200, '1.2 s, TLE', 0", "1518, 'over 1.518 s, TLE', 1"})
    void aRunThatWasStoppedIsDrawnAsLonger(long millis, String time, String dottedLines) throws IOException {
        Usage used = new Usage(Duration.ofMillis(millis), Duration.ofMillis(millis), Duration.ZERO, 0, false);
        CaseResult late = new CaseResult(
                "1", Verdict.TLE, Culprit.SOLUTION, used, "", OptionalDouble.empty(), List.of(), Feedback.NONE);
        Overview.Row row = new Overview.Row("slow", Verdict.TLE, true, "", List.of(), List.of(late));
        browser.open(
                page(new Overview(
                        "p",
                        true,
                        "",
                        List.of("1"),
                        Optional.of(new Overview.TimeLimit(1000, 500, 1500)),
                        List.of(row),
                        List.of())),
                1200,
                "screen",
                "light");

        assertThat(browser.valueOf("document.querySelector('.chart .number').innerText"))
                .isEqualTo(time);
        assertThat(browser.valueOf("document.querySelectorAll('.stopped').length"))
                .isEqualTo(dottedLines);
    }

    @ParameterizedTest
    @CsvSource({"FAULT, false, bad", "SKIPPED, false, skipped", "WARNING, true, warning", "REMARK, true, good"})
    void theSummaryHasTheToneOfItsFindings(Overview.Note.Kind kind, boolean passed, String tone) throws IOException {
        List<Overview.Note> notes = List.of(new Overview.Note(kind, "text", List.of()));
        browser.open(
                page(new Overview("p", passed, "summary", List.of(), Optional.empty(), List.of(), notes)),
                1200,
                "screen",
                "light");

        assertThat(browser.valueOf("document.querySelector('.summary').className"))
                .isEqualTo("summary " + tone);
    }

    @Test
    void aFailureWhoseTextsWereNotKeptSaysHowToSeeThem() throws IOException {
        Usage used = new Usage(Duration.ofMillis(1), Duration.ofMillis(1), Duration.ZERO, 0, false);
        CaseResult late = new CaseResult(
                "101", Verdict.WA, Culprit.SOLUTION, used, "", OptionalDouble.empty(), List.of(), Feedback.NONE);
        Overview.Row row = new Overview.Row("sol", Verdict.WA, false, "", List.of(), List.of(late));
        browser.open(
                page(new Overview("p", false, "", List.of("101"), Optional.empty(), List.of(row), List.of())),
                1200,
                "screen",
                "light");

        browser.click("[data-used]");

        assertThat(browser.valueOf(DIALOG)).contains("only the first keep their texts", "--case");
    }
}
