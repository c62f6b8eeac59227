package dev.colonnade.replication.renamed;

import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import java.util.List;

/** The same component, stored otherwise and with a renamed class inside. */
@Ecs
public interface Renamed extends World {
  record Stone(int carats) {}

  @Component(sparse = true)
  record Loot(float x, List<Stone> gems) {}
}
