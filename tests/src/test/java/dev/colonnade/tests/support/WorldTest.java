package dev.colonnade.tests.support;

import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.internal.world.Engine;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Runs each test of a subclass once per layout, on a fresh {@link #world}, which is checked and
 * closed afterwards.
 *
 * <p>A world knows every component in its package, and generated types take simple names, so each
 * test package has components of its own.
 *
 * @param <W> the {@code @Ecs} interface
 */
@ParameterizedClass
@EnumSource(Layout.class)
public abstract class WorldTest<W extends World> {
  private final Class<W> ecs;
  private final List<Engine> opened = new ArrayList<>();

  @Parameter protected Layout layout;
  protected W world;

  protected WorldTest(Class<W> ecs) {
    this.ecs = ecs;
  }

  /** A builder on this run's layout. Override it to give what the world cannot make itself. */
  protected WorldBuilder<W> builder() {
    return layout.builder(ecs);
  }

  /** Builds another world, to be checked and closed after the test. */
  protected final <T extends World> T open(WorldBuilder<T> builder) {
    T built = builder.build();
    opened.add(Engine.of(built));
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
    for (Engine engine : opened) {
      try {
        engine.checkInvariants();
      } finally {
        engine.world().close();
      }
    }
  }
}
