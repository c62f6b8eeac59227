package dev.colonnade.harness.report;

/** How a finding stands against its target. The mean decides. */
enum Verdict {
  AIM("aim reached", "good"),
  MET("met", "good"),
  MET_BUT_SLOWER("met, but slower", "mixed"),
  MISSED("MISSED", "bad"),
  FASTER("faster", "good"),
  SLOWER("SLOWER", "bad"),
  LESS("less", "good"),
  MORE("MORE", "bad"),
  UNJUDGED("", "");

  final String label;
  final String tone;

  Verdict(String label, String tone) {
    this.label = label;
    this.tone = tone;
  }

  static Verdict of(Finding finding) {
    Target target = finding.target();
    double value = finding.estimate().value();

    if (target.mustReach() == null) {
      return switch (target.scale()) {
        case SPEEDUP -> value >= 1 ? FASTER : SLOWER;
        case COST -> value <= 1 ? LESS : MORE;
        case BYTES -> UNJUDGED;
      };
    }
    if (!target.scale().reaches(value, target.mustReach())) {
      return MISSED;
    }
    if (target.aim() != null && target.scale().reaches(value, target.aim())) {
      return AIM;
    }
    return target.scale() == Target.Scale.SPEEDUP && value < 1 ? MET_BUT_SLOWER : MET;
  }

  /** Whether the error bar spans the line between passing and failing. */
  static boolean isUncertain(Finding finding) {
    Double mustReach = finding.target().mustReach();
    double line = mustReach == null ? 1 : mustReach;
    return of(finding) != UNJUDGED
        && Math.abs(finding.estimate().value() - line) < finding.estimate().error();
  }
}
