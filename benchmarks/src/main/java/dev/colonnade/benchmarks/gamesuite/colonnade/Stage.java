package dev.colonnade.benchmarks.gamesuite.colonnade;

import dev.colonnade.World;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.benchmarks.colonnade.fillers.Fillers;

/** The game suite's world, with a schedule for each row. */
@Ecs(include = Fillers.Filler0.class)
public interface Stage extends World {
  @Schedule(Props.class)
  void replaceProps();

  @Schedule(Systems.Populate.class)
  void populate();

  @Schedule({Systems.Populate.class, ObjectMotion.Convert.class})
  void populateWithObjects();

  @Schedule(Status.class)
  void status();

  @Schedule(SparseStatus.class)
  void sparseStatus();

  @Schedule(Systems.Turnover.class)
  void turnover();

  @Schedule(Systems.Chase.class)
  void chase();

  @Schedule(Systems.Tree.class)
  void tree();

  @Schedule({Systems.ReplaceTrees.class, Systems.Tree.class})
  void treeTurnover();

  @Schedule({Systems.Move.class, Systems.Draw.class})
  void sorted();

  @Schedule(ObjectMotion.class)
  void moveObjects();

  @Schedule(Systems.MoveRecordRows.class)
  void moveRecordRows();

  @Schedule(Systems.MoveInterfaceRows.class)
  void moveInterfaceRows();

  @Schedule({
    SparseStatus.class,
    Systems.Turnover.class,
    Systems.Chase.class,
    Systems.Tree.class,
    Systems.Move.class,
    Systems.Draw.class
  })
  void frame();
}
