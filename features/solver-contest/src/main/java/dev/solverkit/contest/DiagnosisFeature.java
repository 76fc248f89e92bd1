package dev.solverkit.contest;

import dev.solverkit.cli.Feature;

/** Says why a case has failed. */
public final class DiagnosisFeature extends Feature {
    @Override
    protected void configure() {
        addOn(Diagnosis.class);
    }
}
