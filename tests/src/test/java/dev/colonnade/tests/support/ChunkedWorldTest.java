package dev.colonnade.tests.support;

import dev.colonnade.World;

/**
 * Runs each test of a subclass on chunks alone, for behaviour that the other layout does not have.
 *
 * @param <W> the {@code @Ecs} interface
 */
public abstract class ChunkedWorldTest<W extends World> extends LayoutTest<W> {
  protected ChunkedWorldTest(Class<W> ecs) {
    super(ecs);
  }

  @Override
  final Layout layout() {
    return Layout.CHUNKED;
  }
}
