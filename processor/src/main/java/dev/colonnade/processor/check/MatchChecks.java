package dev.colonnade.processor.check;

import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Key;
import dev.colonnade.processor.model.Match;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.Signature;
import dev.colonnade.processor.model.Site;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The rules that systems, hooks and rows share about the components they ask for. */
final class MatchChecks {
  private MatchChecks() {}

  static void run(Site site, Signature signature, Match match, Problems problems) {
    checkDuplicates(signature, problems);
    checkSatisfiable(site, signature.name(), match, problems);
  }

  static void checkSatisfiable(Site site, String subject, Match match, Problems problems) {
    contradiction(match).ifPresent(why -> problems.add(site, Message.NEVER_MATCHES, subject, why));
  }

  static void checkDuplicates(Signature signature, Problems problems) {
    Map<Key, Parameter> own = new HashMap<>();
    Map<Key, Parameter> parents = new HashMap<>();
    for (Parameter parameter : signature.parameters()) {
      if (parameter.binding() instanceof Binding.OfComponent use) {
        Parameter earlier = (use.fromParent() ? parents : own).putIfAbsent(use.key(), parameter);
        if (earlier != null) {
          problems.add(
              parameter.site(),
              Message.DUPLICATE_COMPONENT,
              earlier.name(),
              parameter.name(),
              use.key().label());
        }
      }
    }
  }

  private static Optional<String> contradiction(Match match) {
    for (Key key : match.required()) {
      for (Key excluded : match.excluded()) {
        if (key.implies(excluded)) {
          return Optional.of("it needs " + key.label() + " and excludes " + excluded.label());
        }
      }
      for (Key rival : match.required()) {
        if (key.excludes(rival)) {
          return Optional.of(
              "it needs " + key.label() + " and " + rival.label() + ", which are of one family");
        }
      }
    }
    return !match.anyOf().isEmpty() && match.anyOf().stream().allMatch(match::rulesOut)
        ? Optional.of("its other terms rule out all that @AnyOf lists")
        : Optional.empty();
  }
}
