package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;

/** The runtime's public types. The processor names them, but does not depend on them. */
public final class Api {
  /**
   * The {@code spi.Version.CURRENT} that generated code is written for, and states as a literal.
   */
  public static final int VERSION = 2;

  public static final ClassName CAUSE = named("Cause");
  public static final ClassName CHUNK = named("Chunk");
  public static final ClassName COMMANDS = named("Commands");
  public static final ClassName DISABLED = named("Disabled");
  public static final ClassName ENTITY = named("Entity");
  public static final ClassName ENTITY_VIEW = named("EntityView");
  public static final ClassName EVENT_READER = named("EventReader");
  public static final ClassName EVENT_WRITER = named("EventWriter");
  public static final ClassName HIERARCHY = named("Hierarchy");
  public static final ClassName INDEX = named("Index");
  public static final ClassName LATE_COMMANDS = named("LateCommands");
  public static final ClassName LINKS = named("Links");
  public static final ClassName LOOKUP = named("Lookup");
  public static final ClassName NEARBY = named("Nearby");
  public static final ClassName ON_DESPAWN =
      ClassName.get("dev.colonnade.annotations", "OnDespawn");
  public static final ClassName QUERY = named("Query");
  public static final ClassName TIME = named("Time");
  public static final ClassName UNSAVED = named("Unsaved");
  public static final ClassName WORLD = named("World");
  public static final ClassName WORLD_BUILDER = named("WorldBuilder");

  private Api() {}

  /** Whether it is a tag that every world has, and that needs no generated code. */
  public static boolean isBuiltInTag(ClassName type) {
    return type.equals(DISABLED) || type.equals(UNSAVED);
  }

  private static ClassName named(String simpleName) {
    return ClassName.get("dev.colonnade", simpleName);
  }
}
