package dev.colonnade;

/**
 * Why a hook runs. A hook that takes this parameter also hears of two things that other hooks may
 * miss: every {@link #REPLACED replaced} value, and what a {@link #RESTORED restore} takes and
 * gives.
 *
 * <pre>{@code
 * @OnAdd(Amulet.class)
 * static void bless(@Maybe MutableHealth health, Cause cause) {
 *   if (health != null && cause != Cause.LOADED && cause != Cause.RESTORED) {
 *     health.addPoints(10);
 *   }
 * }
 * }</pre>
 */
public enum Cause {
  /** The entity was spawned with the component. */
  SPAWNED,

  /** The component was set on an entity that lacked it. */
  ADDED,

  /**
   * Another value, or another member of its family, takes the component's place. For an unequal
   * value the remove hooks and then the add hooks run, even if the component has a replace hook.
   */
  REPLACED,

  /** The component is being removed from an entity that lives on. */
  REMOVED,

  /** The entity, or an ancestor of it, is being despawned. */
  DESPAWNED,

  /** The world is being cleared or closed. */
  CLEARED,

  /**
   * The entity came from a file, by {@code load}, {@code merge} or a replay, or is making way for
   * one that is loaded.
   */
  LOADED,

  /**
   * {@code restore} takes the component from the entity, or gives it back. The hook's commands and
   * events are discarded.
   */
  RESTORED
}
