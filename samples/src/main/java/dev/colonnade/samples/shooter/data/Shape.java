package dev.colonnade.samples.shooter.data;

/** The pictures that a {@link Sprite} can show. */
public enum Shape {
  PLAYER,
  SCOUT,
  FIGHTER,
  BOMBER,
  BOSS,
  TURRET,
  BULLET,
  BLAST,
  REPAIR_KIT
}
