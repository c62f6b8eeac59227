package dev.colonnade;

/**
 * Sets up a world. System classes and {@code @Resource} types with a no-argument constructor are
 * made for you; everything else that the systems need is given here.
 *
 * @param <W> the {@code @Ecs} interface
 */
public interface WorldBuilder<W extends World> {
  /** Gives a resource of its own class, or of the one supertype that systems ask for. */
  WorldBuilder<W> resource(Object resource);

  /** Gives the resource of a type. */
  <T> WorldBuilder<W> resource(Class<T> type, T resource);

  /** Gives the resource for parameters marked {@code @Resource(name)}. */
  <T> WorldBuilder<W> resource(String name, Class<T> type, T resource);

  /** Gives the instance on which a class's systems and hooks run. */
  WorldBuilder<W> systems(Object instance);

  /** Sets how many threads run systems, the calling one included. The default, 1, starts none. */
  WorldBuilder<W> threads(int count);

  /** Says how references of a type are saved, snapshotted and checksummed. */
  <T> WorldBuilder<W> codec(Class<T> type, Codec<T> codec);

  /**
   * Makes {@link #build} fail unless every component and resource that is state can be saved, going
   * by the declared types of their fields. Otherwise only a save or snapshot that meets such a
   * value fails.
   */
  default WorldBuilder<W> requireSaveable() {
    throw new UnsupportedOperationException(
        getClass().getName() + " does not implement requireSaveable().");
  }

  /**
   * Makes the world.
   *
   * @throws IllegalStateException naming every resource and system instance that is missing, or
   *     every field that {@link #requireSaveable} refuses
   */
  W build();
}
