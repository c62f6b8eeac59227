package dev.colonnade.replication.widened;

import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import java.util.List;

/** The component with another type deep inside. */
@Ecs
public interface Widened extends World {
  record Gem(long carats) {}

  @Component
  record Loot(float x, List<Gem> gems) {}
}
