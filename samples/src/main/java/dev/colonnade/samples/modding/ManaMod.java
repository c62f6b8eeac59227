package dev.colonnade.samples.modding;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.Struct;
import dev.colonnade.World;
import java.util.Map;

/** A mod that gives mana to all that has health. It names none of the game's classes. */
final class ManaMod {
  private final World world;
  private final ComponentKey<Struct> mana;

  ManaMod(World world) {
    this.world = world;
    // @start region=define
    mana = world.define("Mana").floatField("value").floatField("regain").build();
    Struct empty = mana.create(Map.of("regain", 2.5));
    world.select().with(world.component("Health")).set(mana.of(empty));
    // @end
  }

  /** Plays the mod's part of a turn, between the game's steps. */
  void turn() {
    // @start region=update
    for (Entity caster : world.select().with(mana)) {
      Struct now = world.get(caster, mana);
      world.setField(caster, mana, "value", now.getFloat("value") + now.getFloat("regain"));
    }
    // @end
  }
}
