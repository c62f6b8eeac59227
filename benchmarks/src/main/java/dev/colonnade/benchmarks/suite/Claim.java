package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.operation.Case;
import dev.colonnade.benchmarks.operation.Implementation;
import dev.colonnade.harness.report.Estimate;
import dev.colonnade.harness.report.Finding;
import dev.colonnade.harness.report.Target;
import dev.colonnade.harness.report.Target.Scale;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something to find out about a case.
 *
 * @param rivals for a ratio, the cases of which the cheapest is compared with the subject
 */
record Claim(String text, Case subject, List<Case> rivals, Target target, boolean aboutGarbage) {
  /**
   * Less than one object for every hundred entities. What a step or a chunk allocates stays below
   * it; anything per entity is 16 bytes or more.
   */
  private static final double NO_GARBAGE = 0.1;

  static Claim speed(String text, Case subject, Case rival) {
    return new Claim(text, subject, List.of(rival), Target.none(Scale.SPEEDUP), false);
  }

  static Claim speedAgainstPeers(String text, Case subject) {
    List<Case> peers = Implementation.peers().stream().map(subject::on).toList();
    return new Claim(text, subject, peers, Target.none(Scale.SPEEDUP), false);
  }

  static Claim speedAgainstPeers(Case subject) {
    return speedAgainstPeers("Speed against the peer", subject);
  }

  static Claim speedAgainstBaseline(Case subject) {
    return speed("Speed against the baseline", subject, subject.on(Implementation.AGGREGATION));
  }

  static Claim cost(String text, Case subject, List<Case> rivals) {
    return new Claim(text, subject, rivals, Target.none(Scale.COST), false);
  }

  static Claim timeAgainstArrays(Case subject) {
    return cost("Time against arrays", subject, List.of(subject.on(Implementation.ARRAYS)));
  }

  static Claim bytes(String text, Case subject) {
    return new Claim(text, subject, List.of(), Target.none(Scale.BYTES), false);
  }

  static Claim garbage(String text, Case subject) {
    return new Claim(text, subject, List.of(), Target.none(Scale.BYTES), true);
  }

  static Claim noGarbage(String text, Case subject) {
    return garbage(text, subject).mustReach(NO_GARBAGE);
  }

  /** This claim without the rival on one implementation. */
  Claim except(Implementation unfit) {
    List<Case> rest = rivals.stream().filter(rival -> rival.on() != unfit).toList();
    return new Claim(text, subject, rest, target, aboutGarbage);
  }

  /** This claim with the same rivals and another subject. */
  Claim about(Case other) {
    return new Claim(text, other, rivals, target, aboutGarbage);
  }

  Claim mustReach(double bound) {
    return new Claim(text, subject, rivals, target.mustReach(bound), aboutGarbage);
  }

  Claim aim(double bound) {
    return new Claim(text, subject, rivals, target.aim(bound), aboutGarbage);
  }

  Stream<Case> cases() {
    return Stream.concat(Stream.of(subject), rivals.stream());
  }

  /** The finding, if what it needs was measured. */
  Optional<Finding> judge(Map<Case, Sample> samples) {
    Sample own = samples.get(subject);
    if (own == null) {
      return Optional.empty();
    }
    if (rivals.isEmpty()) {
      return Optional.ofNullable(aboutGarbage ? own.garbage() : own.cost())
          .map(e -> finding("", e));
    }
    List<Map.Entry<Case, Sample>> measured =
        samples.entrySet().stream().filter(entry -> rivals.contains(entry.getKey())).toList();
    return measured.stream()
        .filter(entry -> entry.getValue().cost().value() > 0)
        .min(Comparator.comparingDouble(entry -> entry.getValue().cost().value()))
        .map(
            best -> {
              Estimate rival = best.getValue().cost();
              return finding(
                  nameOf(best.getKey(), measured.size()),
                  target.scale() == Scale.SPEEDUP
                      ? rival.dividedBy(own.cost())
                      : own.cost().dividedBy(rival));
            });
  }

  private String nameOf(Case best, int measured) {
    if (rivals.size() == 1) {
      return "";
    }
    String partial = "; " + measured + " of " + rivals.size() + " ran";
    return best.on().title() + (measured < rivals.size() ? partial : "");
  }

  private Finding finding(String detail, Estimate estimate) {
    return new Finding(text, subject.age().title(), detail, estimate, target);
  }
}
