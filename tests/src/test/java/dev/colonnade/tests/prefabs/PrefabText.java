package dev.colonnade.tests.prefabs;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.Prefabs;
import dev.colonnade.World;
import dev.colonnade.tests.support.Saves;

/** Prefab files that are written with ` for each quote. */
final class PrefabText {
  private PrefabText() {}

  static Prefabs load(World world, String text) {
    return Saves.prefabs(world, text.replace('`', '"'));
  }

  /** Spawns a template that has just these components. */
  static Entity spawn(World world, String components) {
    return load(world, "{`a`: {`components`: {" + components + "}}}").spawn("a");
  }

  static void assertRefused(Runnable loading, String... parts) {
    LoadException refusal = assertThrows(LoadException.class, loading::run);
    for (String part : parts) {
      assertThat(refusal).hasMessageThat().contains(part);
    }
  }
}
