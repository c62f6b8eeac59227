package dev.colonnade.processor.model;

import java.util.List;
import java.util.stream.Stream;

/** A read or write of one component or family, on the entities that a match allows. */
public record Access(ComponentModel component, String variant, boolean writes, Match where) {
  /** What a system or row does to the entities that it visits. */
  public static List<Access> toOwnEntities(Signature signature, Filters filters) {
    Match match = Match.of(signature, filters);
    return Stream.concat(
            signature.components().stream()
                .filter(use -> !use.fromParent())
                .map(use -> of(use, match)),
            filters.read().stream().map(component -> new Access(component, "", false, match)))
        .toList();
  }

  /** What a parameter does to entities other than the current one. */
  public static List<Access> toOtherEntities(Binding binding) {
    if (binding instanceof Binding.OfLookup lookup) {
      return List.of(of(lookup.target(), Match.ANY));
    }
    if (binding instanceof Binding.OfIndex index) {
      return List.of(new Access(index.component(), index.variant(), false, Match.ANY));
    }
    if (binding instanceof Binding.OfQuery query) {
      return toOwnEntities(query.row().signature(), query.row().filters());
    }
    return binding instanceof Binding.OfComponent use && use.fromParent()
        ? List.of(of(use, Match.ANY))
        : List.of();
  }

  /**
   * What sorting may write. A key has no {@code @Read} of its own, so a parameter of its component
   * speaks for it.
   */
  public static List<Access> bySortKeys(Signature signature, Filters filters) {
    Match match = Match.of(signature, filters);
    List<Key> onlyRead =
        signature.components().stream()
            .filter(use -> use.readOnly() && !use.fromParent())
            .map(Binding.OfComponent::key)
            .toList();
    return filters.sortKeys().stream()
        .filter(key -> key.mutable() && !onlyRead.contains(Key.of(key.component())))
        .map(key -> new Access(key.component(), "", true, match))
        .toList();
  }

  private static Access of(Binding.OfComponent use, Match where) {
    return new Access(use.component(), use.variant(), use.writes(), where);
  }

  /** The component and variant. */
  public Key key() {
    return Key.of(component, variant);
  }
}
