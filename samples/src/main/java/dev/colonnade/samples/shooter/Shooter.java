package dev.colonnade.samples.shooter;

import dev.colonnade.World;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Schedule;

/**
 * Two fleets fight over a square arena, and the player flies for one of them. {@link
 * Shooters#start} makes a battle.
 *
 * <p>No system depends on iteration order or on entity ids: each entity rolls its own dice, damage
 * adds up in integers, and callsigns break ties. So both layouts reach the same {@link
 * #checksum()}.
 */
@Ecs
public interface Shooter extends World {
  /** The number of steps in a simulated second. */
  int STEPS_PER_SECOND = 60;

  /** Runs one step. */
  @Schedule(
      value = {
        Piloting.class,
        Motion.class,
        Tracking.class,
        Waves.class,
        Turrets.class,
        Collisions.class,
        Damage.class,
        Effects.class,
        Ai.class,
        Deaths.class,
        Weapons.class,
        Referee.class
      },
      fixedHz = STEPS_PER_SECOND)
  void tick();
}
