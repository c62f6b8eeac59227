package dev.colonnade.processor.check;

import dev.colonnade.processor.model.Site;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Gathers errors, warnings and notes until the last round. Reading a declaration again adds none
 * twice.
 */
public final class Problems {
  /** One error, warning or note. */
  public record Problem(Site site, String text) {}

  private final Set<Problem> found = new LinkedHashSet<>();
  private final Set<Problem> warnings = new LinkedHashSet<>();
  private final Set<Problem> notes = new LinkedHashSet<>();

  /** Adds an error. */
  public void add(Site site, Message message, Object... arguments) {
    found.add(new Problem(site, message.format(arguments)));
  }

  /** Whether all is well so far. */
  public boolean isEmpty() {
    return found.isEmpty();
  }

  /** The errors, in the order in which they were found. */
  public List<Problem> all() {
    return List.copyOf(found);
  }

  /**
   * Adds a remark that is printed even if the program has unresolved types, which it may explain.
   */
  public void warn(Site site, Message message, Object... arguments) {
    warnings.add(new Problem(site, message.format(arguments)));
  }

  /** The warnings, in the order in which they were made. */
  public List<Problem> warnings() {
    return List.copyOf(warnings);
  }

  /** Adds a remark on a program that is valid. */
  public void note(Site site, Message message, Object... arguments) {
    notes.add(new Problem(site, message.format(arguments)));
  }

  /** The notes, in the order in which they were made. */
  public List<Problem> notes() {
    return List.copyOf(notes);
  }
}
