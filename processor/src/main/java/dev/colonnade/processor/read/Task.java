package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import java.util.Comparator;

/** A declaration to read, remembered by name until its types resolve. */
public record Task(Role role, ClassName type) implements Comparable<Task> {
  private static final Comparator<Task> ORDER =
      Comparator.comparing(Task::role).thenComparing(Task::type);

  /** What a type is read as. One type may have several roles. Each builds on those before it. */
  public enum Role {
    COMPONENT,
    EVENT,
    RESOURCE,
    ROW,
    SYSTEM_CLASS,
    WORLD_INTERFACE,
    WORLD
  }

  @Override
  public int compareTo(Task other) {
    return ORDER.compare(this, other);
  }
}
