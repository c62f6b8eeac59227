package dev.colonnade.tests.support;

import dev.colonnade.World;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Runs each test of a subclass once per layout.
 *
 * @param <W> the {@code @Ecs} interface
 */
@ParameterizedClass
@EnumSource(Layout.class)
public abstract class WorldTest<W extends World> extends LayoutTest<W> {
  @Parameter protected Layout layout;

  protected WorldTest(Class<W> ecs) {
    super(ecs);
  }

  @Override
  final Layout layout() {
    return layout;
  }
}
