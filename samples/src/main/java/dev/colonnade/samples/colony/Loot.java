package dev.colonnade.samples.colony;

import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Default;
import dev.colonnade.samples.colony.Colony.Item;
import java.util.List;

/** What a tool may yield. Its constructors check the prefabs, whose errors then give the line. */
@Component
record Loot(List<Drop> drops) {
  Loot {
    if (drops.isEmpty()) {
      throw new IllegalArgumentException("A loot table needs at least one drop.");
    }
  }

  /** Picks a drop, with a chance in proportion to its weight. */
  Drop roll(Dice dice) {
    int rest = dice.roll(drops.stream().mapToInt(Drop::weight).sum());
    int place = 0;
    while (rest >= drops.get(place).weight()) {
      rest -= drops.get(place++).weight();
    }
    return drops.get(place);
  }

  record Drop(Item item, int count, int weight) {
    /** Gives the fields that a prefab leaves out. */
    @Default static final Drop USUAL = new Drop(Item.WOOD, 1, 1);

    Drop {
      if (count < 1 || weight < 1) {
        throw new IllegalArgumentException("A drop needs a count and a weight of 1 or more.");
      }
    }
  }
}
