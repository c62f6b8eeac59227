package dev.colonnade.replication;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.LoadException.Reason;
import dev.colonnade.internal.state.save.model.SavedData;
import dev.colonnade.replication.Realm.Boss;
import dev.colonnade.replication.Realm.Health;
import dev.colonnade.replication.Realm.Pack;
import dev.colonnade.replication.Realm.Position;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A refused packet names its cause, and leaves the client as it was. */
final class RefusalTest {
  // The codes of "all fields" for some components, whose order is that of their names.
  private static final int ANGRY = 1;
  private static final int BOSS = 4;
  private static final int CALM = 10;
  private static final int DIARY = 13;
  private static final int HEALTH = 19;
  private static final int TEAM = 37;
  private static final int FIRST_VARIANT = 40;

  @OnEveryPair
  void everyCutAndEveryFlippedByteIsRefused(Layout server, Layout client) {
    Session session = new Session(server, client);
    Churn churn = new Churn(session.world, 11);
    for (int round = 0; round < 2; round++) {
      churn.change(40);
      byte[] packet = session.nextPacket();
      session.noticed();
      byte[] before = session.savedClient();
      assertThat(packet.length).isGreaterThan(100);

      for (int at = 0; at < packet.length; at++) {
        assertThat(reasonFor(session, Arrays.copyOf(packet, at))).isEqualTo(Reason.CUT_SHORT);
        for (int flip : new int[] {1 << (at % 8), 0xFF}) {
          byte[] flipped = packet.clone();
          flipped[at] ^= (byte) flip;
          assertThat(reasonFor(session, flipped))
              .isAnyOf(Reason.WRONG_FORMAT, Reason.CUT_SHORT, Reason.DAMAGED);
        }
      }
      assertThat(reasonFor(session, Arrays.copyOf(packet, packet.length + 1)))
          .isEqualTo(Reason.DAMAGED);

      assertThat(session.savedClient()).isEqualTo(before);
      assertThat(session.noticed()).isEmpty();
      session.connection.acknowledge(session.replica.apply(packet));
      session.assertInStep();
    }
  }

  @ParameterizedTest
  @EnumSource
  void damageBehindAGoodChecksumIsRefusedOrGivesAValidWorld(Layout layout) {
    Session source = new Session(layout, layout);
    new Churn(source.world, 12).change(45);
    byte[] packet = source.nextPacket();
    int refused = 0;
    for (int at = Packets.VERSION_AT; at < packet.length; at++) {
      byte[] forged = packet.clone();
      forged[at] += (byte) (at % 3 + 1);
      Realm client = layout.create();
      try {
        Replica.of(client, States.replicated()).apply(Packets.sealed(forged));
        assertThat(client.entityCount()).isGreaterThan(0);
      } catch (LoadException refusal) {
        refused++;
        assertThat(client.spawn()).isEqualTo(new Entity(1L << 32));
      }
    }
    assertThat(refused).isGreaterThan(packet.length / 4);
  }

  @OnEveryPair
  void valueThatTheConstructorRefusesChangesNothing(Layout server, Layout client) {
    Session session = new Session(server, client);
    Entity first = session.world.spawn(new Position(1, 1));
    session.sync();
    session.world.set(
        first, session.world.variant(Boss.class, "new").of(new Boss()), new Position(2, 2));
    Entity last = session.world.spawn(new Health(1));
    session.world.lookup(MutableHealth.class).get(last).points(-1);

    assertThat(session.refusalOf(session.nextPacket()))
        .hasMessageThat()
        .containsMatch("The Health of the server's Entity 1v1 .* negative points");

    session.world.set(last, new Health(0));
    session.sync();
    session.assertInStep();
  }

  @ParameterizedTest
  @EnumSource
  void forgedRecordsAreRefusedWithTheirCause(Layout layout) {
    Session session = new Session(layout, layout, States.numbered());
    session.world.spawn(new Boss());
    session.sync();
    byte[] model = session.nextPacket();
    Object authorless = new SavedData.Fields("", List.of("x"), List.of(1));

    // A whole entity is 1, its generation, its parent, its components and 0.
    Map<String, byte[]> forgeries = new LinkedHashMap<>();
    forgeries.put("own ancestor", Packets.forge(model, List.of(), 3, 1, 1, 0, 1, 1, 1, 0, BOSS, 0));
    forgeries.put("two members of Mood", Packets.forge(model, List.of(), 2, CALM, ANGRY, 0, 0));
    forgeries.put("no component", Packets.forge(model, List.of(), 2, BOSS + 2, 0));
    forgeries.put("was not sent", Packets.forge(model, List.of(), 6, BOSS, 0));
    forgeries.put("does not have", Packets.forge(model, List.of(), 2, HEALTH + 1, 1, 2, 0));
    forgeries.put("generation 0", Packets.forge(model, List.of(), 1, 0, 0, BOSS, 0));
    forgeries.put("record 4294967296 is out", Packets.forge(model, List.of(), 1L << 32));
    forgeries.put("does not fit", Packets.forge(model, List.of(), 2, HEALTH, 1L << 33, 0));
    forgeries.put("middle of a value", Packets.forge(model, List.of(), 2, HEALTH));
    forgeries.put("lacks the data", Packets.forge(model, List.of(), 2, TEAM, 0));
    forgeries.put("belongs to no field", Packets.forge(model, List.of("RED")));
    forgeries.put("'GREEN'", Packets.forge(model, List.of("GREEN"), 2, TEAM, 0));
    forgeries.put("other fields", Packets.forge(model, List.of(authorless), 2, DIARY, 0));
    forgeries.put(
        "name of a variant", Packets.forge(model, List.of("a#b"), 2, FIRST_VARIANT, 1, 0));

    forgeries.forEach(
        (cause, packet) -> assertThat(session.refusalOf(packet)).hasMessageThat().contains(cause));
  }

  @Test
  void packetsPastALimitAreRefused() {
    Session session = new Session(Layout.CHUNKED, Layout.CHUNKED, States.numbered());
    byte[] model = session.nextPacket();
    Object half = new SavedData.Items("", Collections.nCopies(PacketLimits.DATA_VALUES / 2, null));
    Object deep = "RED";
    for (int depth = 0; depth < 300; depth++) {
      deep = new SavedData.Items("", List.of(deep));
    }

    Map<String, byte[]> forgeries = new LinkedHashMap<>();
    forgeries.put("the limit is 16777216", Arrays.copyOf(model, PacketLimits.BYTES + 1));
    forgeries.put("more values than the limit", Packets.forge(model, List.of(half, half)));
    forgeries.put("nested deeper", Packets.forge(model, List.of(deep)));
    forgeries.put("1024 variants", withVariants(model, 1, PacketLimits.VARIANTS + 1));
    forgeries.put("different sets", withVariants(model, 200, 1000));

    forgeries.forEach(
        (cause, packet) -> assertThat(session.refusalOf(packet)).hasMessageThat().contains(cause));
  }

  @Test
  void serverWritesNoPacketPastTheLimitAndGoesOnAfterwards() {
    Session session = new Session(Layout.CHUNKED, Layout.CHUNKED);
    session.world.spawn(new Boss());
    Entity huge =
        session.world.spawn(
            new Pack(List.of(), Map.of(), Set.of(), new int[PacketLimits.BYTES / 4], 0));

    assertThat(assertThrows(IllegalStateException.class, session::nextPacket))
        .hasMessageThat()
        .contains("limit of 16777216 bytes");

    session.world.despawn(huge);
    session.sync();
    session.assertInStep();
  }

  @Test
  void packetsOfAnotherVersionServerOrDefinitionAreRefused() {
    Session session = new Session(Layout.CHUNKED, Layout.CHUNKED);
    byte[] newer = session.sync();
    newer[Packets.VERSION_AT]++;
    Replicator narrower = Replicator.of(session.world, Position.class);
    narrower.capture();

    assertThat(session.refusalOf(Packets.sealed(newer)).reason()).isEqualTo(Reason.NEWER_VERSION);
    assertThat(session.refusalOf(narrower.connect().write()))
        .hasMessageThat()
        .contains("other component definitions");
    assertThat(session.refusalOf(new Session(Layout.CHUNKED, Layout.CHUNKED).nextPacket()))
        .hasMessageThat()
        .contains("another Replicator");
  }

  private static Reason reasonFor(Session session, byte[] packet) {
    return assertThrows(LoadException.class, () -> session.replica.apply(packet)).reason();
  }

  /** Entities that each have one variant of {@code Boss} fewer than the one before. */
  private static byte[] withVariants(byte[] model, int entities, int variants) {
    LongStream.Builder numbers = LongStream.builder();
    for (int entity = 0; entity < entities; entity++) {
      numbers.add(1).add(1).add(0);
      for (int variant = 0; variant < variants - entity; variant++) {
        numbers.add(FIRST_VARIANT + 3L * variant);
        if (entity == 0) {
          numbers.add(1);
        }
      }
      numbers.add(0);
    }
    List<Object> names = IntStream.range(0, variants).<Object>mapToObj(i -> "v" + i).toList();
    return Packets.forge(model, names, numbers.build().toArray());
  }
}
