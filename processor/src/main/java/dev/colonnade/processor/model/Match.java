package dev.colonnade.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What is known of every entity that a system or row visits, from its parameters and filters. */
public record Match(List<Key> required, List<Key> excluded, List<Key> anyOf) {
  /** Proves nothing: what a lookup or {@code @FromParent} can reach. */
  public static final Match ANY = new Match(List.of(), List.of(), List.of());

  private static final Key DISABLED = new Key(Api.DISABLED, "", null);

  static Match of(Signature signature, Filters filters) {
    List<Binding.OfComponent> own =
        signature.components().stream().filter(use -> !use.fromParent()).toList();
    List<Key> required = new ArrayList<>();
    own.stream().filter(use -> !use.optional()).forEach(use -> required.add(use.key()));
    required.addAll(keys(filters.with()));
    required.addAll(keys(filters.read()));

    List<Key> excluded = new ArrayList<>(keys(filters.without()));
    if (!keys(filters.named()).contains(DISABLED)
        && own.stream().noneMatch(use -> use.key().equals(DISABLED))) {
      excluded.add(DISABLED);
    }
    return new Match(List.copyOf(required), List.copyOf(excluded), keys(filters.anyOf()));
  }

  /** What an index asks of its entities, apart from their being enabled. */
  public static Match of(Binding.OfIndex index) {
    return new Match(
        concat(List.of(index.key()), keys(index.filters().with())),
        keys(index.filters().without()),
        List.of());
  }

  private static List<Key> keys(List<ComponentModel> components) {
    return components.stream().map(Key::of).toList();
  }

  /** Whether no entity that matches can have this component. */
  public boolean rulesOut(Key key) {
    return excluded.stream().anyMatch(key::implies) || required.stream().anyMatch(key::excludes);
  }

  /** Whether no entity can match both. */
  public boolean isDisjointFrom(Match other) {
    Match both =
        new Match(concat(required, other.required), concat(excluded, other.excluded), List.of());
    List<Key> ours = anyOf.stream().filter(key -> !both.rulesOut(key)).toList();
    List<Key> theirs = other.anyOf.stream().filter(key -> !both.rulesOut(key)).toList();
    return both.required.stream().anyMatch(both::rulesOut)
        || (ours.isEmpty() && !anyOf.isEmpty())
        || (theirs.isEmpty() && !other.anyOf.isEmpty())
        || (!ours.isEmpty()
            && !theirs.isEmpty()
            && ours.stream().allMatch(key -> theirs.stream().allMatch(key::excludes)));
  }

  private static List<Key> concat(List<Key> first, List<Key> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
