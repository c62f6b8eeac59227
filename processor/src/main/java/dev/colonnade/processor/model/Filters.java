package dev.colonnade.processor.model;

import java.util.List;
import java.util.stream.Stream;

/** What the annotations of a system or row ask of entities, and the order that they ask for. */
public record Filters(
    List<ComponentModel> with,
    List<ComponentModel> without,
    List<ComponentModel> anyOf,
    List<ComponentModel> added,
    List<ComponentModel> changed,
    List<SortKey> sortKeys) {
  public static final Filters NONE =
      new Filters(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

  /** The components whose changes it follows. */
  public List<ComponentModel> watched() {
    return Stream.concat(added.stream(), changed.stream()).toList();
  }

  /** The components whose data or change marks it reads. Entities must have them all. */
  public List<ComponentModel> read() {
    return Stream.concat(watched().stream(), sortKeys.stream().map(SortKey::component)).toList();
  }

  /** Every component that it names. */
  public List<ComponentModel> named() {
    return Stream.of(with, without, anyOf, read()).flatMap(List::stream).toList();
  }
}
