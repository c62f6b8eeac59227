package dev.colonnade.tests.garbage;

import dev.colonnade.World;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Schedule;

/** A schedule for each {@link Scenario}. */
@Ecs
interface Arena extends World {
  @Schedule(Loops.Views.class)
  void views();

  @Schedule(Loops.Records.class)
  void records();

  @Schedule(Loops.Handles.class)
  void handles();

  @Schedule(Loops.OptionalViews.class)
  void optionalViews();

  @Schedule(Loops.Columns.class)
  void columns();

  @Schedule(Loops.ViewLookups.class)
  void viewLookups();

  @Schedule(Loops.RecordLookups.class)
  void recordLookups();

  @Schedule(Loops.Peeks.class)
  void peeks();

  @Schedule(Loops.Neighbours.class)
  void neighbours();

  @Schedule(Loops.RowsInForEach.class)
  void rowsInForEach();

  @Schedule(Loops.RowsInFor.class)
  void rowsInFor();

  @Schedule(Changes.Tags.class)
  void tags();

  @Schedule(Changes.Values.class)
  void values();

  @Schedule(Changes.Replacements.class)
  void replacements();

  @Schedule(Changes.Respawns.class)
  void respawns();

  @Schedule(Changes.Removals.class)
  void removals();

  @Schedule(Changes.Despawns.class)
  void despawns();

  @Schedule(Changes.Rare.class)
  void rareCommands();

  @Schedule(Changes.Late.class)
  void lateTags();

  @Schedule({
    Loops.Views.class,
    Loops.ViewLookups.class,
    Changes.Tags.class,
    Changes.Values.class,
    Changes.Replacements.class,
    Changes.Respawns.class
  })
  void frame();
}
