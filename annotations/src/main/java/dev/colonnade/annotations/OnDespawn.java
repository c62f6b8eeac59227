package dev.colonnade.annotations;

/**
 * What happens to the holder of a {@link Link} when its target is despawned. If several links of
 * one component name that target, the constant that comes last here wins.
 */
public enum OnDespawn {
  /** The field keeps the dead handle. */
  KEEP,
  /** The field becomes {@code Entity.NONE}. */
  CLEAR,
  /** The holder loses the component. */
  REMOVE,
  /** The holder is despawned too. */
  DESPAWN
}
