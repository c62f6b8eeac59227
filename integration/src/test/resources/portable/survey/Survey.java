package survey;

import dev.colonnade.*;
import dev.colonnade.replication.*;
import java.io.*;
import java.util.*;
import survey.Realm.*;

/** Uses all that needs neither threads, files nor JSON. It must print the same on every platform. */
public final class Survey {
  public static void main(String[] arguments) {
    survey(ChunkedRealm.builder(), AggregatedRealm.builder());
    survey(AggregatedRealm.builder(), ChunkedRealm.builder());
  }

  private static void survey(WorldBuilder<Realm> first, WorldBuilder<Realm> second) {
    Realm realm = populate(first);
    Realm other = second.build();
    Snapshot start = realm.snapshot();
    Recording recording = Recording.start(realm);
    for (int step = 0; step < 8; step++) {
      realm.update(0.5f);
    }
    recording.stop();
    print("tally", realm.resource(Tally.class));
    print("checksum", realm.checksum());
    print("index", realm.index(Tile.class).all(new Tile(1, 0)));
    print("nearest", realm.nearby(Position.class).nearest(0, 0, 50));

    ByteArrayOutputStream save = new ByteArrayOutputStream();
    realm.save(save);
    print("save", Base64.getEncoder().encodeToString(save.toByteArray()));
    other.load(new ByteArrayInputStream(save.toByteArray()));
    print("loaded", Difference.between(realm, other));
    print("merged", other.merge(new ByteArrayInputStream(save.toByteArray())).size());
    print("copied", other.copyFrom(realm, realm.select(Hoard.class)).size() + " " + other.checksum());
    try {
      other.load(new ByteArrayInputStream(save.toByteArray(), 0, 100));
    } catch (LoadException e) {
      print("refused", e.getMessage());
    }

    realm.restore(start);
    print("restored", realm.checksum());
    print("sync", SyncCheck.run(realm, 3, () -> realm.update(0.5f)).matches());
    ByteArrayOutputStream tape = new ByteArrayOutputStream();
    recording.save(tape);
    print("replay", Recording.load(new ByteArrayInputStream(tape.toByteArray())).replay(realm));

    other.clear();
    Replicator server = Replicator.of(realm, Position.class, Scalars.class, Hoard.class);
    server.capture();
    byte[] packet = server.connect().write();
    print("packet", packet.length);
    Replica.of(other, Position.class, Scalars.class, Hoard.class).apply(packet);
    print("replicated", other.entityCount() + " " + other.checksum());

    Entity mage = realm.spawn(new Rank((short) 1, "mage"), new Tile(2, 3));
    ComponentKey<Struct> mana = realm.define("Mana").intField("left").build();
    realm.set(mage, mana.of(mana.create(Map.of("left", 4))));
    realm.setField(mage, mana, "left", 5);
    print("described", realm.describe(mage));
    print("why", realm.systems().explain("Rules.move", mage));
    print("bulk", realm.select(Velocity.class).set(new Sight(2)) + " " + realm.checksum());
    try {
      realm.get(mage, Velocity.class);
    } catch (RuntimeException e) {
      print("missing", e.getMessage());
    }
    realm.trim();
    print("entities", realm.stats().entities());
    realm.close();
    other.close();
  }

  public static Realm populate(WorldBuilder<Realm> builder) {
    Realm realm = builder.requireSaveable().build();
    List<Entity> units =
        realm.spawnEach(
            40,
            i ->
                new Object[] {
                  new Position(i % 8, i / 8), new Velocity(i % 3, 0), new Tile(i % 4, 0),
                  new Rank((short) (i * 7 % 41), "unit " + i * 3 % 40)
                });
    for (int i = 0; i < 10; i++) {
      realm.set(units.get(i), new Target(units.get(39 - i)));
      realm.setParent(realm.spawn(new Position(0, 0), new Offset(0.5f)), units.get(4 * i));
    }
    realm.spawn(
        new Scalars(true, (byte) -3, (short) -300, '\u017e', Integer.MIN_VALUE, Long.MAX_VALUE - 1,
            -0.375f, 1e300, "\u017elu\u0165 \ud83d\ude00", Side.SOUTH, UUID.fromString("123e4567-e89b-12d3-a456-426614174000"), null, 2.5f));
    realm.spawnMany(
        2,
        new Hoard(
            new ArrayList<>(List.of(new Coin(3), new Key("gate", units.get(0)))),
            new TreeMap<>(Map.of("oak", 2, "ash", 5)), EnumSet.allOf(Side.class),
            new ArrayDeque<>(List.of(1L << 60)), Optional.of("onward"), new Ledger(),
            new byte[] {-1}, new short[] {-2}, new char[] {'c'}, new boolean[] {true},
            new long[] {-5}, new float[][] {{1.5f}, {}}, new double[] {0.1}, new Item[] {new Coin(1)}));
    realm.spawn(
        new Hoard(List.of(), Map.of(), Set.of(), new LinkedList<>(), Optional.empty(), null, null,
            null, null, null, null, null, null, null));
    return realm;
  }

  public static void print(String label, Object value) {
    System.out.println(label + ": " + value);
  }
}
