package dev.solverkit.reports.html;

import java.io.IOException;
import java.nio.file.Path;

class HtmlPageInFirefoxTest extends HtmlPageTest {
    @Override
    Browser launch(Path profile) throws IOException {
        return new Firefox(profile);
    }
}
