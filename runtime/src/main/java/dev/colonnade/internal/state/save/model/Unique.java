package dev.colonnade.internal.state.save.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Refuses a name that a file uses twice. */
public final class Unique {
  private Unique() {}

  public static <T> void names(List<T> items, Function<T, String> name, String subject) {
    Set<String> seen = new HashSet<>();
    for (T item : items) {
      if (!seen.add(name.apply(item))) {
        throw Refusal.invalid(
            "The " + subject + " named " + Refusal.quote(name.apply(item)) + " is repeated.");
      }
    }
  }
}
