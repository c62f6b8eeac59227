package dev.colonnade;

/**
 * A handle to an entity. Slots are reused but handles never are: once its entity is despawned, a
 * handle stays dead.
 *
 * @param id the generation in the high 32 bits and the index in the low 32
 */
public record Entity(long id) {
  /** No entity. It is never alive, and it is what an unset {@code Entity} field holds. */
  public static final Entity NONE = new Entity(0);

  /** Whether this is {@link #NONE}. */
  public boolean isNone() {
    return id == 0;
  }

  /** The slot: small, and unique among living entities, so it can index an array. */
  public int index() {
    return (int) id;
  }

  /** Tells apart the entities that have used one slot. It is unsigned. */
  public int generation() {
    return (int) (id >>> 32);
  }

  @Override
  public String toString() {
    return isNone()
        ? "Entity.NONE"
        : "Entity " + index() + "v" + Integer.toUnsignedString(generation());
  }
}
