package dev.colonnade.tests.saving;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Codec;
import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.tests.saving.Parts.Bag;
import dev.colonnade.tests.saving.Parts.Health;
import dev.colonnade.tests.saving.Parts.Hit;
import dev.colonnade.tests.saving.Parts.Log;
import dev.colonnade.tests.saving.Parts.Position;
import dev.colonnade.tests.saving.Parts.Score;
import dev.colonnade.tests.saving.Parts.Socket;
import dev.colonnade.tests.saving.Parts.Texture;
import dev.colonnade.tests.saving.Parts.Tracked;
import dev.colonnade.tests.support.Layout;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadingTest {
  @TempDir Path folder;

  private static byte[] partners(Layout layout, Format format) {
    Sandbox world = Sandboxes.create(layout);
    Entity first = world.spawn();
    Entity second = world.spawn(new Tracked(2, first), new Position(0, 0));
    world.set(first, new Tracked(1, second));
    return format.save(world);
  }

  @EachLayoutAndFormat
  void loadFiresRemovalHooksWithoutTheirCommandsAndThenAddHooksOnTheWholeWorld(
      Layout layout, Format format) {
    Sandbox world = Sandboxes.create(layout);
    world.spawn(new Tracked(9, Entity.NONE));
    List<String> log = world.resource(Log.class).lines;
    log.clear();

    format.load(world, partners(layout, format));

    assertThat(log).containsExactly("remove 9", "add 1 with partner", "add 2 with partner");
    assertThat(log.get(0)).isEqualTo("remove 9");
    assertThat(world.entityCount()).isEqualTo(2);
  }

  @EachLayoutAndFormat
  void mergeFiresAddHooksOnceAllEntitiesExist(Layout layout, Format format) {
    Sandbox world = Sandboxes.create(layout);
    world.spawn(new Tracked(9, Entity.NONE));

    format.merge(world, partners(layout, format));

    assertThat(world.resource(Log.class).lines)
        .containsExactly("add 9", "add 1 with partner", "add 2 with partner");
  }

  @EachLayoutAndFormat
  void loadFinishesBeforeAHooksExceptionIsThrown(Layout layout, Format format) {
    Sandbox world = Sandboxes.create(layout);
    world.resource(Log.class).failOnAdd = true;
    byte[] saved = partners(layout, format);

    assertThrows(ArithmeticException.class, () -> format.load(world, saved));

    assertThat(world.resource(Log.class).lines).hasSize(2);
    assertThat(world.entityCount()).isEqualTo(2);
  }

  @EachLayoutAndFormat
  void loadedComponentsCountAsAddedAndOldEventsAreDropped(Layout layout, Format format) {
    Sandbox world = Sandboxes.create(layout);
    Entity entity = world.spawn(new Position(0, 0), new Health(50));
    world.update(0.021f);
    byte[] saved = format.save(world);
    long score = world.resource(Score.class).total;
    world.send(new Hit(entity, 10));

    format.load(world, saved).update(0.021f);

    assertThat(world.get(entity, Health.class).points()).isEqualTo(50);
    assertThat(world.resource(Score.class).total - score).isEqualTo(1_000 + 50 + 2);
  }

  @EachLayoutAndFormat
  void unsavedComponentsAndResourcesStayOutOfFiles(Layout layout, Format format) {
    Sandbox world = Sandboxes.create(layout);
    Entity entity = world.spawn(new Texture(), new Health(3));
    Log log = world.resource(Log.class);

    format.load(world, format.save(world));

    assertThat(world.has(entity, Texture.class)).isFalse();
    assertThat(world.has(entity, Health.class)).isTrue();
    assertThat(world.resource(Log.class)).isSameInstanceAs(log);
  }

  @EachLayoutAndFormat
  void failedSaveNamesTheReferenceAndLeavesTheEarlierFileWhole(Layout layout, Format format)
      throws IOException {
    Path file = folder.resolve("world");
    Sandbox world = Worlds.midGame(layout);
    format.save(world, file);
    byte[] earlier = Files.readAllBytes(file);
    world.spawn(new Socket());

    assertThat(assertThrows(IllegalStateException.class, () -> format.save(world, file)))
        .hasMessageThat()
        .containsMatch("(?si)Socket.*codec");

    assertThat(Files.readAllBytes(file)).isEqualTo(earlier);
    assertThat(folder.toFile().list()).asList().containsExactly("world");
    format.load(world, file);
    assertThat(Worlds.contents(world)).isEqualTo(Worlds.contents(Worlds.midGame(layout)));
  }

  @EachLayoutAndFormat
  void diskErrorsAreUncheckedAndNameTheFile(Layout layout, Format format) {
    Sandbox world = Sandboxes.create(layout);
    Path missing = folder.resolve("no/such.save");

    assertThat(assertThrows(UncheckedIOException.class, () -> format.load(world, missing)))
        .hasMessageThat()
        .contains("such.save");
    assertThat(assertThrows(UncheckedIOException.class, () -> format.save(world, missing)))
        .hasMessageThat()
        .contains("such.save");
    assertThrows(UncheckedIOException.class, () -> format.save(world, folder));
  }

  @EachLayoutAndFormat
  void missingOrFailingCodecChangesNothing(Layout layout, Format format) {
    Sandbox source = Sandboxes.create(layout);
    source.spawn(new Bag("rope"), Worlds.mana(source).create(Map.of()));
    byte[] saved = format.save(source);
    Codec<Bag> failing =
        new Sandboxes.BagCodec() {
          @Override
          public Bag read(DataInput in) throws IOException {
            throw new IOException("torn");
          }
        };

    for (Sandbox world :
        List.of(
            Sandboxes.withoutBagCodec(layout).build(),
            Sandboxes.withoutBagCodec(layout).codec(Bag.class, failing).build())) {
      world.spawn(new Tracked(1, Entity.NONE));
      List<String> before = Worlds.contents(world);
      int components = world.components().size();

      assertThat(assertThrows(LoadException.class, () -> format.load(world, saved)))
          .hasMessageThat()
          .containsMatch("(?s)codec.*Bag|Bag.*codec");

      assertThat(Worlds.contents(world)).isEqualTo(before);
      assertThat(world.components()).hasSize(components);
      assertThat(world.resource(Log.class).lines).containsExactly("add 1");
    }
  }

  @Test
  void streamsAreLeftOpen() {
    Sandbox world = Sandboxes.create(Layout.CHUNKED);
    List<String> closed = new ArrayList<>();
    ByteArrayOutputStream out =
        new ByteArrayOutputStream() {
          @Override
          public void close() {
            closed.add("out");
          }
        };
    world.saveJson(out);
    world.loadJson(
        new ByteArrayInputStream(out.toByteArray()) {
          @Override
          public void close() {
            closed.add("in");
          }
        });
    world.save(out);

    assertThat(closed).isEmpty();
  }
}
