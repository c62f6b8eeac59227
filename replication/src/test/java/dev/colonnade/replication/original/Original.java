package dev.colonnade.replication.original;

import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import java.util.List;

/** One program's idea of a component. */
@Ecs
public interface Original extends World {
  record Gem(int carats) {}

  @Component
  record Loot(float x, List<Gem> gems) {}
}
