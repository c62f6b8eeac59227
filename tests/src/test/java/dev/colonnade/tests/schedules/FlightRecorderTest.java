package dev.colonnade.tests.schedules;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.schedules.FlightRecorderTest.Recorded;
import dev.colonnade.tests.support.WorldTest;
import java.io.IOException;
import java.nio.file.Path;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class FlightRecorderTest extends WorldTest<Recorded> {
  private static final String EVENT = "dev.colonnade.System";

  @Component
  record Spin(int turns) {}

  static final class Spinning {
    @ForEach
    static void spin(MutableSpin spin) {
      spin.addTurns(1);
    }
  }

  @Ecs
  interface Recorded extends World {
    @Schedule(Spinning.class)
    void step();
  }

  FlightRecorderTest() {
    super(Recorded.class);
  }

  @Test
  void recordingThatStartsLaterGetsOneEventPerRun(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("steps.jfr");
    world.spawnMany(3, new Spin(0));
    world.step();
    try (Recording recording = new Recording()) {
      recording.enable(EVENT).withoutThreshold();
      recording.start();
      world.step();
      world.spawn(new Spin(0));
      world.step();
      recording.stop();
      recording.dump(file);
    }

    assertThat(
            RecordingFile.readAllEvents(file).stream()
                .filter(event -> event.getEventType().getName().equals(EVENT))
                .map(event -> event.getString("system") + " " + event.getLong("entities")))
        .containsExactly("Spinning.spin 3", "Spinning.spin 4");
  }
}
