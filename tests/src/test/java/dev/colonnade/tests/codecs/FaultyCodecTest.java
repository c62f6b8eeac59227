package dev.colonnade.tests.codecs;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static dev.colonnade.tests.support.Saves.load;
import static dev.colonnade.tests.support.Saves.merge;
import static dev.colonnade.tests.support.Saves.save;
import static dev.colonnade.tests.support.Saves.saveJson;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Codec;
import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.Recording;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.Resource;
import dev.colonnade.tests.codecs.FaultyCodecTest.Shop;
import dev.colonnade.tests.support.ErrorOutput;
import dev.colonnade.tests.support.WorldTest;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class FaultyCodecTest extends WorldTest<Shop> {
  record Box<T>(T content) {}

  @Component
  record Shelf(Box<?> top) {}

  @Resource
  record Till(Box<?> drawer) {}

  @Event
  record Sold(Box<?> goods) {}

  @Ecs(include = {Till.class, Sold.class})
  interface Shop extends World {}

  private interface Reading {
    Object read(DataInput in) throws IOException;
  }

  private Reading reading = in -> new Box<>(in.readUTF());

  FaultyCodecTest() {
    super(Shop.class);
  }

  @Override
  @SuppressWarnings("unchecked") // As a user's cast would, it lets a codec return any class.
  protected WorldBuilder<Shop> builder() {
    return super.builder()
        .codec(
            (Class<Object>) (Class<?>) Box.class,
            new Codec<>() {
              @Override
              public void write(Object box, DataOutput out) throws IOException {
                out.writeUTF((String) ((Box<?>) box).content());
              }

              @Override
              public Object read(DataInput in) throws IOException {
                return reading.read(in);
              }
            });
  }

  @Test
  void failedWriteNamesTheComponentAndField() {
    world.spawn(new Shelf(new Box<>(7)));
    assertEveryWriteNames("Shelf.top");
  }

  @Test
  void failedWriteNamesTheResourceAndField() {
    world.setResource(new Till(new Box<>(7)));
    assertEveryWriteNames("Till.drawer");
  }

  @Test
  void failedWriteNamesAResourceThatIsWrittenWhole() {
    world.setResource("", Box.class, new Box<>(7));
    assertEveryWriteNames("write Box");
  }

  @Test
  void failedWriteInARecordingNamesTheInput() {
    Recording recording = Recording.start(world);

    assertBadState(() -> world.send(new Sold(new Box<>(7))), "Sold.goods");
    assertBadState(() -> world.setResource(new Till(new Box<>(7))), "Till.drawer");
    recording.stop();
  }

  @Test
  void failedReadNamesTheFieldAndChangesNothing() {
    world.spawn(new Shelf(new Box<>("tea")));
    Snapshot snapshot = world.snapshot();
    byte[] file = save(world);
    Recording recording = Recording.start(world);
    recording.stop();
    Entity later = world.spawn();

    List<Reading> faults = List.of(in -> (Box<?>) (Object) in.readUTF(), in -> "tea", in -> null);
    for (Reading fault : faults) {
      reading = fault;
      assertBadState(() -> world.restore(snapshot), "read Shelf.top");
      for (Executable call :
          List.<Executable>of(
              () -> load(world, file), () -> merge(world, file), () -> recording.replay(world))) {
        assertThat(assertThrows(LoadException.class, call))
            .hasMessageThat()
            .containsMatch("read Shelf.top: .*Exception");
      }
      assertThat(world.isAlive(later)).isTrue();
    }
  }

  @Test
  void readingPastTheEndNamesTheField() {
    world.setResource(new Till(new Box<>("tea")));
    reading = in -> new Box<>(in.readUTF() + in.readInt());

    assertThat(assertThrows(UncheckedIOException.class, () -> world.restore(world.snapshot())))
        .hasMessageThat()
        .containsMatch("read Till.drawer: .*EOFException");
  }

  @Test
  void unreadBytesAreAcceptedAndWarnedOfOnce() {
    Entity shelf = world.spawn(new Shelf(new Box<>("tea")));
    world.spawn(new Shelf(new Box<>("tea")));
    reading = in -> new Box<>(in.readShort() + " letters");

    List<String> warnings =
        ErrorOutput.of(
            () -> {
              world.restore(world.snapshot());
              assertThat(world.get(shelf, Shelf.class).top().content()).isEqualTo("3 letters");
              load(world, save(world));
            });

    assertThat(warnings).hasSize(ErrorOutput.linesPerWarning());
    warnings.forEach(
        line -> assertThat(line).contains("Box read only 2 of the 5 bytes of Shelf.top"));
  }

  @Test
  void unreadBytesOfAResourceAreWarnedOfInALoad() {
    world.setResource(new Till(new Box<>("tea")));
    assertThat(ErrorOutput.of(() -> load(world, save(world)))).isEmpty();

    reading = in -> new Box<>("");
    assertThat(ErrorOutput.of(() -> load(world, save(world))))
        .hasSize(ErrorOutput.linesPerWarning());
  }

  private void assertEveryWriteNames(String subject) {
    for (Executable call :
        List.<Executable>of(
            () -> save(world),
            () -> saveJson(world),
            world::snapshot,
            world::checksum,
            () -> Recording.start(world))) {
      IllegalStateException thrown = assertThrows(IllegalStateException.class, call);
      assertThat(thrown).hasMessageThat().contains(subject);
      assertThat(thrown).hasMessageThat().contains("type arguments");
      assertThat(thrown).hasCauseThat().isInstanceOf(ClassCastException.class);
    }
  }
}
