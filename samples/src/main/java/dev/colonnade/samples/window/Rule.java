package dev.colonnade.samples.window;

import dev.colonnade.World;
import java.util.List;

/** A part of the game that the player can switch off, by switching off its systems. */
enum Rule {
  DAMAGE,
  COLLISIONS,
  AI;

  boolean isOn(World world) {
    return systems().stream().allMatch(world.systems()::isEnabled);
  }

  void toggle(World world) {
    systems().forEach(isOn(world) ? world.systems()::disable : world.systems()::enable);
  }

  private List<String> systems() {
    return switch (this) {
      case DAMAGE -> List.of("Damage");
      case COLLISIONS -> List.of("Collisions");
      case AI -> List.of("Ai", "Weapons.fire");
    };
  }
}
