package dev.colonnade.samples.shooter.data;

/** What a {@link Gun} fires. */
public enum Ammo {
  /** Only does damage. */
  PLASMA,
  /** Leaves its victim {@link Burning}. */
  INCENDIARY,
  /** Leaves its victim {@link Slowed}. */
  ION,
  /** Is {@link Homing}. */
  MISSILE
}
