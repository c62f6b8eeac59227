package dev.colonnade.benchmarks.colonnade.packs;

import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import java.util.List;
import java.util.Map;

/** Entities that each hold a list and a map. */
@Ecs
public interface Packs extends World {
  /** An item, which a copy may share. */
  record Item(String name, int count) {}

  /** What one entity carries and knows. */
  @Component
  record Pack(List<Item> items, Map<String, Integer> skills) {}
}
