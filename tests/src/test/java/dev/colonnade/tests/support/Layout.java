package dev.colonnade.tests.support;

import dev.colonnade.World;
import dev.colonnade.WorldBuilder;

/** The two storage layouts, on each of which every behaviour must hold. */
public enum Layout {
  CHUNKED("Chunked"),
  AGGREGATED("Aggregated");

  private final String prefix;

  Layout(String prefix) {
    this.prefix = prefix;
  }

  /** What {@code ChunkedGame.create()} or {@code AggregatedGame.create()} returns. */
  public <W extends World> W create(Class<W> ecs) {
    return builder(ecs).build();
  }

  /** What {@code ChunkedGame.builder()} or {@code AggregatedGame.builder()} returns. */
  @SuppressWarnings("unchecked") // The class that is generated for W builds a W.
  public <W extends World> WorldBuilder<W> builder(Class<W> ecs) {
    String name = ecs.getPackageName() + "." + prefix + ecs.getSimpleName();
    try {
      var builder = Class.forName(name).getDeclaredMethod("builder");
      builder.setAccessible(true);
      return (WorldBuilder<W>) builder.invoke(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot call " + name + ".builder()", e);
    }
  }
}
