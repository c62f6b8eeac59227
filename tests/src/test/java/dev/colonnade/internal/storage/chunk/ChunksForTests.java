package dev.colonnade.internal.storage.chunk;

/** Sits in the package of the chunked layout, to count what its interface does not show. */
public final class ChunksForTests {
  private ChunksForTests() {}

  public static int idsInUse(ChunkStorage storage) {
    return storage.archetypes.all().stream().mapToInt(archetype -> archetype.chunks.size()).sum();
  }

  public static int awakeArchetypes(ChunkStorage storage) {
    return storage.awake.list().size();
  }
}
