package dev.colonnade.tests.entities;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Codec;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.tests.entities.Components.Counter;
import dev.colonnade.tests.entities.Components.Follows;
import dev.colonnade.tests.entities.Components.Handle;
import dev.colonnade.tests.entities.Components.Level;
import dev.colonnade.tests.entities.Components.Marked;
import dev.colonnade.tests.entities.Components.Mass;
import dev.colonnade.tests.entities.Components.Name;
import dev.colonnade.tests.entities.Components.Scratch;
import dev.colonnade.tests.entities.Components.Team;
import dev.colonnade.tests.entities.Components.Things;
import dev.colonnade.tests.support.Layout;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

final class ChecksumTest extends ThingsTest {
  private static final Codec<Counter> COUNTERS =
      new Codec<>() {
        @Override
        public void write(Counter counter, DataOutput out) throws IOException {
          out.writeInt(counter.count);
        }

        @Override
        public Counter read(DataInput in) throws IOException {
          Counter counter = new Counter();
          counter.count = in.readInt();
          return counter;
        }
      };

  private long checksumOf(Consumer<World> fill) {
    World other = open(builder());
    fill.accept(other);
    return other.checksum();
  }

  private static void populate(World world) {
    Entity leader = world.spawn(new Mass(1), new Name("Ann"), Team.RED, new Handle());
    world.setParent(world.spawn(new Follows(leader, 2), new Marked()), leader);
  }

  @Test
  void isTheSameOnBothLayouts() {
    populate(world);
    for (Layout each : Layout.values()) {
      World other = open(each.builder(Things.class).resource(new Level(1)));
      populate(other);
      assertThat(other.checksum()).isEqualTo(world.checksum());
    }
  }

  @Test
  void dependsOnNeitherIdsNorOrder() {
    world.spawnMany(5).forEach(world::despawn);
    Entity follower = world.spawn(new Marked());
    Entity leader = world.spawn(Team.RED, new Handle(), new Name("Ann"), new Mass(1));
    world.set(follower, new Follows(leader, 2));
    world.setParent(follower, leader);

    assertThat(world.checksum()).isEqualTo(checksumOf(ChecksumTest::populate));
  }

  @Test
  void tellsDifferentWorldsApart() {
    List<Consumer<World>> fills =
        List.of(
            w -> {},
            w -> w.spawn(),
            w -> w.spawnMany(2),
            w -> w.spawn(new Marked()),
            w -> w.spawn(new Mass(0)),
            w -> w.spawn(new Mass(1)),
            w -> w.spawnMany(2, new Mass(1)),
            w -> w.spawnEach(2, i -> new Object[] {new Mass(2 * i)}),
            w -> w.spawn(new Name("")),
            w -> w.spawn(new Name(null)),
            w -> w.spawn(new Name("Aa")),
            w -> w.spawn(new Name("BB")),
            w -> w.spawn(Team.RED),
            w -> w.spawn(Team.BLUE),
            w -> w.setResource(new Level(2)),
            w -> w.spawn(w.variant(Mass.class, "dry").of(new Mass(1))),
            w -> w.spawnEach(2, i -> new Object[] {new Mass(i), i == 0 ? Team.RED : Team.BLUE}),
            w -> w.spawnEach(2, i -> new Object[] {new Mass(i), i == 0 ? Team.BLUE : Team.RED}),
            w -> w.spawnEach(2, i -> new Object[] {i == 0 ? new Mass(1) : new Marked()}),
            w -> w.setParent(w.spawn(new Mass(1)), w.spawn(new Marked())),
            w -> w.setParent(w.spawn(new Marked()), w.spawn(new Mass(1))));

    assertThat(fills.stream().map(this::checksumOf)).containsNoDuplicates();
  }

  @Test
  void entityFieldHashesAsItsTarget() {
    Entity one = world.spawn(new Mass(1));
    Entity twin = world.spawn(new Mass(1));
    Entity other = world.spawn(new Mass(2));
    Entity follower = world.spawn(new Follows(one, 0));
    long followingOne = world.checksum();

    world.set(follower, new Follows(twin, 0));
    assertThat(world.checksum()).isEqualTo(followingOne);
    world.set(follower, new Follows(other, 0));
    assertThat(world.checksum()).isNotEqualTo(followingOne);
  }

  @Test
  void deadTargetHashesAsNone() {
    Entity dead = world.spawn(new Mass(1));
    world.despawn(dead);
    world.spawn(new Follows(dead, 0));
    assertThat(world.checksum()).isEqualTo(checksumOf(w -> w.spawn(new Follows(Entity.NONE, 0))));
  }

  @Test
  void cycleOfReferencesHasAChecksum() {
    Entity self = world.spawn();
    world.set(self, new Follows(self, 1));
    long before = world.checksum();
    world.set(self, new Follows(self, 2));
    assertThat(world.checksum()).isNotEqualTo(before);
  }

  @Test
  void unsavedComponentIsLeftOut() {
    world.spawn(new Mass(1), new Scratch(5));
    assertThat(world.checksum()).isEqualTo(checksumOf(w -> w.spawn(new Mass(1))));
  }

  @Test
  void referenceThatIsNotDataCountsOnlyIfItHasACodec() {
    World coded = open(builder().codec(Counter.class, COUNTERS));
    Counter counter = new Counter();
    world.spawn(counter);
    coded.spawn(counter);
    long without = world.checksum();
    long with = coded.checksum();
    counter.count++;

    assertThat(world.checksum()).isEqualTo(without);
    assertThat(coded.checksum()).isNotEqualTo(with);
  }
}
