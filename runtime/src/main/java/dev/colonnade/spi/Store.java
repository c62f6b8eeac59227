package dev.colonnade.spi;

import dev.colonnade.Entity;
import java.util.function.IntFunction;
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

  /** Finds the blocks instead, if this is one of very many variants or run-time components. */
  protected @Nullable IntFunction<@Nullable Block> overflow;

  final EntityIndex entities;
  final int familyId;
  final @Nullable ComponentType<?> type;
  private final String name;

  /** A family has no {@code type}. A component and its family have the same {@code familyId}. */
  protected Store(
      EntityIndex entities, String name, @Nullable ComponentType<?> type, int familyId) {
    this.entities = entities;
    this.name = name;
    this.type = type;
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

  /**
   * This component's block in a chunk, or null if the chunk lacks it. A family has none, and only
   * some of the rows have a sparse component.
   */
  public final @Nullable Block block(int chunk) {
    @Nullable Block[] byChunk = blocks;
    return chunk < byChunk.length
        ? byChunk[chunk]
        : overflow == null ? null : overflow.apply(chunk);
  }

  /** The block of a chunk, or null unless the entity in that row has this component. */
  public final @Nullable Block blockIfPresent(int chunk, int row) {
    Block block = block(chunk);
    return Block.has(block, row) ? block : null;
  }

  /**
   * The column of a by-reference component in a chunk, as an array of its class; or null if the
   * chunk lacks it.
   */
  public final Object @Nullable [] references(int chunk) {
    return block(chunk) instanceof ReferenceBlock block ? block.values : null;
  }

  /**
   * The value at a location of either layout, or null if it is absent or the location is -1. It
   * serves every kind, but slowly.
   */
  public abstract @Nullable Object valueAt(int location);

  /** The error that says why an entity does not have this component. */
  public final RuntimeException missing(long id) {
    String cause = entities.locate(id) < 0 ? " is not alive, so it has no " : " has no ";
    return new IllegalStateException(
        new Entity(id) + cause + name + ". Check with has(), or use find(), which returns null.");
  }
}
