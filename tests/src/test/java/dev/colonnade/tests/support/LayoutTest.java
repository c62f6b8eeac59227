package dev.colonnade.tests.support;

import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * Gives each test of a subclass a fresh {@link #world}, which is checked and closed afterwards.
 * Extend {@link WorldTest}, or {@link ChunkedWorldTest} for what only chunks do.
 *
 * <p>A world knows every component in its package, and generated types take simple names, so each
 * test package has components of its own.
 *
 * @param <W> the {@code @Ecs} interface
 */
public abstract class LayoutTest<W extends World> {
  private record Opened(World world, Runnable invariantCheck) {}

  private final Class<W> ecs;
  private final List<Opened> opened = new ArrayList<>();

  protected W world;

  LayoutTest(Class<W> ecs) {
    this.ecs = ecs;
  }

  abstract Layout layout();

  /** A builder on this run's layout. Override it to give what the world cannot make itself. */
  protected WorldBuilder<W> builder() {
    return layout().builder(ecs);
  }

  /** Builds another world, to be checked and closed after the test. */
  protected final <T extends World> T open(WorldBuilder<T> builder) {
    T built = builder.build();
    opened.add(new Opened(built, Internals.invariantCheck(built)));
    return built;
  }

  /** What the world's systems and hooks have logged since the last call. */
  protected final List<Object> logged() {
    return world.resource(Log.class).take();
  }

  /** What {@link Script.Player} will do in the next step. */
  protected final Script script() {
    return world.resource(Script.class);
  }

  @BeforeEach
  final void openWorld() {
    world = open(builder());
  }

  @AfterEach
  final void closeWorlds() {
    for (Opened each : opened) {
      try {
        each.invariantCheck().run();
      } finally {
        each.world().close();
      }
    }
  }
}
