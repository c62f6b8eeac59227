package dev.colonnade.tests.garbage;

import java.util.function.Consumer;

/** A step to measure, and the bytes that it may allocate for each entity. */
@SuppressWarnings("ImmutableEnumChecker") // The method references hold no state.
enum Scenario {
  VIEWS(Arena::views, 0),
  RECORDS(Arena::records, 0),
  ENTITY_PARAMETER(Arena::handles, 0),
  OPTIONAL_VIEW(Arena::optionalViews, 0),
  COLUMNS(Arena::columns, 0),
  LOOKUP_OF_VIEWS(Arena::viewLookups, 0),
  LOOKUP_OF_RECORDS(Arena::recordLookups, 0),
  ENTITY_VIEW_AND_PEEK(Arena::peeks, 0),
  FOR_EACH_WITHIN(Arena::neighbours, 0),
  INTERFACE_ROWS_IN_FOR_EACH(Arena::rowsInForEach, 0),
  INTERFACE_ROWS_IN_FOR(Arena::rowsInFor, 0),

  // These two get their entities from spawnMany, which returns a list with 8 bytes for each.
  REMOVE(Arena::removals, 8),
  DESPAWN(Arena::despawns, 8),

  // A queued set or spawn keeps its components and their array, which is 24 bytes. The entity's
  // handle, which would be 24 more, must not be allocated.
  SET_AND_REMOVE_TAG(Arena::tags, 24 + 16),
  SET_AND_REMOVE_VALUE(Arena::values, 24 + 24),
  REPLACE_VALUE(Arena::replacements, 24 + 16),
  SPAWN_AND_DESPAWN(Arena::respawns, 24 + 24 + 24),
  // Each entity is tagged in every other step.
  LATE_SET_AND_REMOVE_TAG(Arena::lateTags, (24 + 16) / 2),
  // One entity in 50 is tagged. Newer JDKs do not inline so rare a call, so the handle escapes.
  RARE_COMMAND(Arena::rareCommands, Runtime.version().feature() == 17 ? 1 : 1 + 24),
  // The sum of its parts: systems that share the runtime's code must not spoil it for each other.
  WHOLE_FRAME(Arena::frame, 40 + 48 + 40 + 72);

  final int allowedBytes;
  private final Consumer<Arena> step;

  Scenario(Consumer<Arena> step, int allowedBytes) {
    this.step = step;
    this.allowedBytes = allowedBytes;
  }

  void step(Arena arena) {
    step.accept(arena);
  }
}
