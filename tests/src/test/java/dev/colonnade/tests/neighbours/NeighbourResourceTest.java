package dev.colonnade.tests.neighbours;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.World;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Resource;
import dev.colonnade.tests.support.Layout;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Resources in a world's package that none of its systems takes. */
final class NeighbourResourceTest {
  @Resource
  record Settings(int volume) {}

  @Resource
  static final class Socket {}

  @Ecs
  interface Menu extends World {}

  @ParameterizedTest
  @EnumSource(Layout.class)
  void oneThatIsSetIsSaved(Layout layout) {
    Menu saved = layout.create(Menu.class);
    saved.setResource(new Settings(7));
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    saved.save(file);
    Menu loaded = layout.create(Menu.class);

    loaded.load(new ByteArrayInputStream(file.toByteArray()));

    assertThat(loaded.resource(Settings.class)).isEqualTo(new Settings(7));
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void oneThatIsNotSetIsNotMadeAndNeedsNoCodec(Layout layout) {
    Menu world = layout.create(Menu.class);

    assertThrows(IllegalStateException.class, () -> world.resource(Socket.class));
    assertThat(world.snapshot().entityCount()).isEqualTo(0);
  }
}
