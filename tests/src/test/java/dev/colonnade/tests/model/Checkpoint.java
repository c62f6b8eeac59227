package dev.colonnade.tests.model;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.Snapshot;
import dev.colonnade.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;

/** One moment of a world and its model, to which both can return. */
final class Checkpoint {
  /** How the world's state is kept. */
  enum Medium {
    SNAPSHOT,
    BINARY,
    JSON
  }

  private final Medium medium;
  private final World world;
  private final Model model;

  private final Model kept = new Model();
  private final ByteArrayOutputStream file = new ByteArrayOutputStream();
  private Snapshot snapshot;
  private long checksum;

  Checkpoint(Medium medium, World world, Model model) {
    this.medium = medium;
    this.world = world;
    this.model = model;
    take();
  }

  /** Replaces the kept moment with the present one. */
  void take() {
    file.reset();
    switch (medium) {
      case SNAPSHOT -> snapshot = snapshot == null ? world.snapshot() : world.snapshot(snapshot);
      case BINARY -> world.save(file);
      case JSON -> world.saveJson(file);
    }
    kept.become(model);
    checksum = world.checksum();
  }

  void goBack() {
    switch (medium) {
      case SNAPSHOT -> world.restore(snapshot);
      case BINARY -> world.load(new ByteArrayInputStream(file.toByteArray()));
      case JSON -> world.loadJson(new ByteArrayInputStream(file.toByteArray()));
    }
    if (medium == Medium.SNAPSHOT) {
      model.become(kept);
    } else {
      model.load(kept);
    }
    assertWithMessage("checksum from %s", medium).that(world.checksum()).isEqualTo(checksum);
  }
}
