package dev.colonnade.internal.component;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Which component sets match. A family counts as present if any of its members is.
 *
 * @param all each must be present
 * @param none each must be absent
 * @param anyOf of each group, one must be present
 */
public record Filter(
    List<ComponentInfo> all, List<ComponentInfo> none, List<List<ComponentInfo>> anyOf) {
  /** Matches every entity, disabled ones included. */
  public static final Filter EVERYTHING = new Filter(List.of(), List.of(), List.of());

  public Filter with(List<ComponentInfo> components) {
    return new Filter(concat(all, components), none, anyOf);
  }

  public Filter without(List<ComponentInfo> components) {
    return new Filter(all, concat(none, components), anyOf);
  }

  public Filter withAnyOf(List<ComponentInfo> group) {
    return new Filter(all, none, concat(anyOf, List.of(group)));
  }

  /** This filter, also excluding {@code hidden} unless it names it. */
  public Filter hiding(ComponentInfo hidden) {
    boolean named =
        all.contains(hidden) || anyOf.stream().anyMatch(group -> group.contains(hidden));
    return named ? this : without(List.of(hidden));
  }

  public boolean matches(Predicate<ComponentInfo> has) {
    return all.stream().allMatch(has)
        && none.stream().noneMatch(has)
        && anyOf.stream().allMatch(group -> group.stream().anyMatch(has));
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().collect(toReadOnlyList());
  }
}
