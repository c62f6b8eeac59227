package dev.colonnade.spi;

import org.jspecify.annotations.Nullable;

/** One component, variant or family in one world, as loops and lookups reach it. */
public abstract class Store {
  /**
   * A chunked location is {@code chunk << ROW_BITS | row}. It stays private so that chunk size can
   * change.
   */
  private static final int ROW_BITS = 14;

  /** The block of each chunk that has this component, by chunk id. */
  protected @Nullable Block[] blocks = new Block[0];

  final EntityIndex entities;
  final int familyId;

  /** {@code familyId} is the key in a game object's map. */
  protected Store(EntityIndex entities, int familyId) {
    this.entities = entities;
    this.familyId = familyId;
  }

  /** The chunk of a chunked location. That of -1 is a chunk that never exists. */
  public static int chunkOf(int location) {
    return location >>> ROW_BITS;
  }

  /** The row of a chunked location. */
  public static int rowOf(int location) {
    return location & ((1 << ROW_BITS) - 1);
  }

  /** The chunked location of a row. */
  public static int locationOf(int chunk, int row) {
    return chunk << ROW_BITS | row;
  }

  /** This component's block in a chunk, or null if the chunk lacks it. A family has none. */
  public final @Nullable Block block(int chunk) {
    @Nullable Block[] byChunk = blocks;
    return chunk < byChunk.length ? byChunk[chunk] : null;
  }

  /** The column of a by-reference component in a chunk, or null if the chunk lacks it. */
  public final Object @Nullable [] references(int chunk) {
    return block(chunk) instanceof ReferenceBlock block ? block.values : null;
  }

  /** The tag or by-reference component of a game object, or null. */
  public final @Nullable Object objectOf(GameObject object) {
    return object.get(this) instanceof ObjectPart part ? part.value : null;
  }

  /**
   * The value at a location of either layout, or null if it is absent or the location is -1. It
   * serves every kind, but slowly.
   */
  public abstract @Nullable Object valueAt(int location);

  /** The value of a game object, or null. It serves every kind, families included. */
  public abstract @Nullable Object valueOf(GameObject object);

  /** The game object at a location of the aggregation layout. */
  protected abstract GameObject objectAt(int location);

  /** Says why an entity does not have this component. */
  protected abstract RuntimeException missing(long id);
}
