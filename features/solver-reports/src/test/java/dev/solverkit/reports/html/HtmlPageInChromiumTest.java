package dev.solverkit.reports.html;

import java.io.IOException;
import java.nio.file.Path;

class HtmlPageInChromiumTest extends HtmlPageTest {
    @Override
    Browser launch(Path profile) throws IOException {
        return new Chromium(profile);
    }
}
