package dev.colonnade.processor.check;

import dev.colonnade.processor.model.Site;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers errors until the last round. Reading a declaration again adds none twice. */
public final class Problems {
  /** One error. */
  public record Problem(Site site, String text) {}

  private final Set<Problem> found = new LinkedHashSet<>();

  /** Notes an error. */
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
}
