package dev.solverkit.reports.command;

import dev.solverkit.cli.Feature;

/** Writes reports of what other commands find. */
public final class ReportsFeature extends Feature {
    @Override
    protected void configure() {
        addOn(JUnitOption.class);
        addOn(CsvOption.class);
        addOn(HtmlOption.class);
    }
}
