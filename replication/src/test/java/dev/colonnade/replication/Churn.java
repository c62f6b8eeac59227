package dev.colonnade.replication;

import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.replication.Realm.Angry;
import dev.colonnade.replication.Realm.Bag;
import dev.colonnade.replication.Realm.Boss;
import dev.colonnade.replication.Realm.Burning;
import dev.colonnade.replication.Realm.Calm;
import dev.colonnade.replication.Realm.Chase;
import dev.colonnade.replication.Realm.Coin;
import dev.colonnade.replication.Realm.Diary;
import dev.colonnade.replication.Realm.Escort;
import dev.colonnade.replication.Realm.Ink;
import dev.colonnade.replication.Realm.Item;
import dev.colonnade.replication.Realm.Letter;
import dev.colonnade.replication.Realm.Numbers;
import dev.colonnade.replication.Realm.Pack;
import dev.colonnade.replication.Realm.Position;
import dev.colonnade.replication.Realm.Private;
import dev.colonnade.replication.Realm.Seal;
import dev.colonnade.replication.Realm.Sword;
import dev.colonnade.replication.Realm.Target;
import dev.colonnade.replication.Realm.Team;
import dev.colonnade.replication.Realm.Treaty;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Makes seeded changes of every kind. Values come from small ranges, so they often change back. */
final class Churn {
  private final Realm world;
  private final Random random;
  private final List<Snapshot> snapshots = new ArrayList<>();
  private final List<byte[]> files = new ArrayList<>();
  private List<Entity> entities = List.of();

  Churn(Realm world, long seed) {
    this.world = world;
    random = new Random(seed);
  }

  void change(int times) {
    for (int i = 0; i < times; i++) {
      entities = States.entities(world);
      if (entities.size() < 8) {
        world.spawn(component());
      } else if (random.nextInt(25) == 0) {
        travelInTime();
      } else {
        change(pick(entities));
      }
    }
  }

  private void change(Entity entity) {
    switch (random.nextInt(12)) {
      case 0 -> world.spawn(component());
      case 1 -> world.despawn(entity);
      case 2 -> world.remove(entity, pick(world.components()));
      case 3 -> world.remove(entity, Disabled.class);
      case 4 -> reparent(entity, reference());
      case 5, 6 -> changeInPlace(entity);
      default -> world.set(entity, component());
    }
  }

  private void travelInTime() {
    int choice = random.nextInt(4);
    if (choice == 0 && !snapshots.isEmpty()) {
      world.restore(pick(snapshots));
    } else if (choice == 1 && !files.isEmpty()) {
      world.load(new ByteArrayInputStream(pick(files)));
    } else {
      snapshots.add(world.snapshot());
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      world.save(file);
      files.add(file.toByteArray());
    }
  }

  private void reparent(Entity child, Entity parent) {
    for (Entity above = parent; !above.isNone(); above = world.parent(above)) {
      if (above.equals(child)) {
        world.setParent(parent, Entity.NONE);
        break;
      }
    }
    if (!child.equals(parent)) {
      world.setParent(child, parent);
    }
  }

  private void changeInPlace(Entity entity) {
    Pack pack = world.find(entity, Pack.class);
    if (pack != null) {
      switch (random.nextInt(5)) {
        case 0 -> pack.items().add(item());
        case 1 -> pack.items().clear();
        case 2 -> pack.friends().put("f" + small(), reference());
        case 3 -> pack.keys().add(16 * small());
        default -> pack.counts()[small()] = small();
      }
    }
    Diary diary = world.find(entity, Diary.class);
    if (diary != null) {
      diary.lines.add("line " + small());
      diary.author = reference();
    }
    if (world.has(entity, Position.class)) {
      world.lookup(MutablePosition.class).get(entity).y(small());
    }
    if (world.has(entity, Numbers.class)) {
      world.setField(entity, world.component("Numbers"), "text", "text " + small());
    }
  }

  private Object component() {
    return switch (random.nextInt(22)) {
      case 0 -> numbers();
      case 1 -> new Burning(small());
      case 2 -> new Boss();
      case 3 -> pick(List.of(Team.values()));
      case 4 -> new Calm();
      case 5 -> new Angry(reference());
      case 6 -> new Target(reference());
      case 7, 8 -> new Pack(items(), new HashMap<>(), new HashSet<>(), new int[3], small());
      case 9 -> new Diary();
      case 10 -> new Letter(new Ink(small()), List.of(new Seal(reference())));
      case 11 -> new Disabled();
      case 12 -> new Private(small());
      case 13 -> world.variant(Target.class, "v" + small()).of(new Target(reference()));
      case 14 -> world.variant(Burning.class, "é").of(new Burning(small()));
      case 15 -> new Escort(reference());
      case 16 -> new Chase(reference());
      case 17 -> new Treaty(reference(), reference());
      case 18 -> world.variant(Treaty.class, "secret").of(new Treaty(reference(), reference()));
      default -> new Position(small(), small());
    };
  }

  private Numbers numbers() {
    return random.nextBoolean()
        ? new Numbers(
            true,
            Byte.MIN_VALUE,
            Short.MIN_VALUE,
            Character.MAX_VALUE,
            Integer.MIN_VALUE,
            Long.MIN_VALUE,
            Float.NaN,
            -0.0,
            null,
            null)
        : new Numbers(
            false, (byte) 1, (short) -1, 'a', small(), Long.MAX_VALUE, -0f, -Math.PI, 7, "\uD800");
  }

  private List<Item> items() {
    List<Item> items = new ArrayList<>();
    IntStream.range(0, small()).forEach(unused -> items.add(item()));
    return items;
  }

  private Item item() {
    return switch (random.nextInt(4)) {
      case 0 -> pick(List.of(Coin.values()));
      case 1 -> new Bag(items());
      default -> new Sword("sword " + small(), Optional.of(reference()));
    };
  }

  private Entity reference() {
    return entities.isEmpty() || random.nextInt(6) == 0 ? Entity.NONE : pick(entities);
  }

  private int small() {
    return random.nextInt(3);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
