package dev.solverkit.contest;

import dev.solverkit.cli.Feature;

/** Explains why a case failed. */
public final class DiagnosisFeature extends Feature {
    @Override
    protected void configure() {
        addOn(Diagnosis.class);
    }
}
