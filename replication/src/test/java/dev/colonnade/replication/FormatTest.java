package dev.colonnade.replication;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.LoadException.Reason;
import dev.colonnade.World;
import dev.colonnade.replication.Realm.Angry;
import dev.colonnade.replication.Realm.Bag;
import dev.colonnade.replication.Realm.Boss;
import dev.colonnade.replication.Realm.Burning;
import dev.colonnade.replication.Realm.Calm;
import dev.colonnade.replication.Realm.Coin;
import dev.colonnade.replication.Realm.Diary;
import dev.colonnade.replication.Realm.Ink;
import dev.colonnade.replication.Realm.Letter;
import dev.colonnade.replication.Realm.Numbers;
import dev.colonnade.replication.Realm.Pack;
import dev.colonnade.replication.Realm.Position;
import dev.colonnade.replication.Realm.Seal;
import dev.colonnade.replication.Realm.Sword;
import dev.colonnade.replication.Realm.Target;
import dev.colonnade.replication.Realm.Team;
import dev.colonnade.replication.original.ChunkedOriginal;
import dev.colonnade.replication.original.Original;
import dev.colonnade.replication.renamed.ChunkedRenamed;
import dev.colonnade.replication.renamed.Renamed;
import dev.colonnade.replication.widened.ChunkedWidened;
import dev.colonnade.replication.widened.Widened;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The bytes of version 1. The fixtures are never rewritten. */
final class FormatTest {
  private static final Path FIXTURES = Path.of("src/test/resources/dev/colonnade/replication");

  @OnEveryPair
  void writesAndReadsTheFixtures(Layout server, Layout client) throws IOException {
    Session session = new Session(server, client, States.numbered());
    Realm world = session.world;
    Diary diary = new Diary();
    Entity king = world.spawn(new Position(1, 2), new Boss(), Team.RED, new Calm(), diary);
    Entity page = world.spawn(new Burning(3), new Disabled());
    Entity knight =
        world.spawn(
            new Numbers(
                true, (byte) -1, (short) 300, 'é', -70_000, 1L << 40, 0.5f, 0.25, 7, "text"),
            new Letter(new Ink(9), List.of(new Seal(king))),
            new Pack(
                List.of(Coin.GOLD, new Bag(List.of(new Sword("Needle", Optional.of(page))))),
                Map.of("lord", king),
                Set.of(4),
                new int[] {5, 6},
                7),
            world.variant(Target.class, "sworn").of(new Target(king)));
    world.setParent(knight, king);
    holdToFixture(session, "v1-whole.packet");

    world.despawn(page);
    world.set(king, new Position(1, 3), new Angry(knight));
    diary.lines.add("Betrayed.");
    world.setParent(knight, Entity.NONE);
    holdToFixture(session, "v1-changes.packet");
  }

  private static void holdToFixture(Session session, String name) throws IOException {
    byte[] written = Packets.anonymous(session.nextPacket());
    byte[] fixture = Files.readAllBytes(FIXTURES.resolve(name));
    assertThat(written).isEqualTo(fixture);
    session.connection.acknowledge(session.replica.apply(fixture));
    session.assertInStep();
  }

  @Test
  void fingerprintCoversFieldsAtAnyDepthButNoClassName() {
    World world = ChunkedOriginal.create();
    Entity chest = world.spawn(new Original.Loot(1, List.of(new Original.Gem(2))));
    Replicator server = Replicator.of(world, Original.Loot.class);
    server.capture();
    byte[] packet = server.connect().write();
    World renamed = ChunkedRenamed.create();
    Replica alike = Replica.of(renamed, Renamed.Loot.class);
    Replica unlike = Replica.of(ChunkedWidened.create(), Widened.Loot.class);

    alike.apply(packet);

    assertThat(renamed.get(alike.local(chest), Renamed.Loot.class).gems())
        .containsExactly(new Renamed.Stone(2));
    assertThat(assertThrows(LoadException.class, () -> unlike.apply(packet)).reason())
        .isEqualTo(Reason.WRONG_FORMAT);
  }

  @Test
  void manualStatesTheLimits() throws IOException {
    String manual = Files.readString(Path.of("../docs/multiplayer.md"));

    assertThat(manual).contains("| " + (PacketLimits.BYTES >> 20) + " MiB");
    IntStream.of(
            PacketLimits.ENTITIES,
            PacketLimits.COMPONENTS,
            PacketLimits.DATA_VALUES,
            PacketLimits.VARIANTS,
            PacketLimits.VARIANT_NAME,
            PacketLimits.COMPONENTS_IN_SETS,
            PacketLimits.HISTORY)
        .forEach(limit -> assertThat(manual).contains(String.format(Locale.ROOT, "| %,d ", limit)));
  }
}
