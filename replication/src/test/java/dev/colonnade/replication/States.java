package dev.colonnade.replication;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.ComponentKey;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.replication.Realm.Angry;
import dev.colonnade.replication.Realm.Bag;
import dev.colonnade.replication.Realm.Boss;
import dev.colonnade.replication.Realm.Burning;
import dev.colonnade.replication.Realm.Chase;
import dev.colonnade.replication.Realm.Diary;
import dev.colonnade.replication.Realm.Escort;
import dev.colonnade.replication.Realm.Health;
import dev.colonnade.replication.Realm.Letter;
import dev.colonnade.replication.Realm.Mood;
import dev.colonnade.replication.Realm.Numbers;
import dev.colonnade.replication.Realm.Pack;
import dev.colonnade.replication.Realm.Position;
import dev.colonnade.replication.Realm.Private;
import dev.colonnade.replication.Realm.Seal;
import dev.colonnade.replication.Realm.Sword;
import dev.colonnade.replication.Realm.Target;
import dev.colonnade.replication.Realm.Team;
import dev.colonnade.replication.Realm.Treaty;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Spells the replicated state of a realm through its public methods, in the server's ids. */
final class States {
  private static final List<Class<?>> NUMBERED =
      List.of(
          Position.class,
          Numbers.class,
          Burning.class,
          Boss.class,
          Team.class,
          Mood.class,
          Target.class,
          Pack.class,
          Diary.class,
          Letter.class,
          Health.class);

  private static final List<Class<?>> REPLICATED =
      Stream.concat(NUMBERED.stream(), Stream.of(Escort.class, Chase.class, Treaty.class)).toList();

  private States() {}

  /** The components that the fixtures and the forged packets refer to by number. */
  static Class<?>[] numbered() {
    return NUMBERED.toArray(Class<?>[]::new);
  }

  static Class<?>[] replicated() {
    return REPLICATED.toArray(Class<?>[]::new);
  }

  static List<Entity> entities(World world) {
    return Stream.concat(world.select().stream(), world.select(Disabled.class).stream())
        .sorted(Comparator.comparingInt(Entity::index))
        .toList();
  }

  /** What a client should have. */
  static Map<Entity, Map<String, String>> ofServer(Realm world, Predicate<Entity> visible) {
    List<ComponentKey<?>> keys = keys(world);
    Set<Entity> shown = new HashSet<>(entities(world));
    shown.removeIf(
        entity ->
            !visible.test(entity)
                || keys.stream()
                    .noneMatch(key -> key.type() != Disabled.class && world.has(entity, key)));
    return of(world, shown, entity -> shown.contains(entity) ? entity : Entity.NONE);
  }

  /** What it has. Its own entities are those with a {@link Private}. */
  static Map<Entity, Map<String, String>> ofClient(Realm world, Replica replica) {
    return of(
        world,
        entities(world).stream().filter(entity -> !world.has(entity, Private.class)).toList(),
        entity -> {
          Entity remote = replica.remote(entity);
          assertThat(replica.local(remote)).isEqualTo(entity);
          assertThat(entity.isNone() || world.isAlive(entity)).isTrue();
          return remote;
        });
  }

  private static List<ComponentKey<?>> keys(World world) {
    return world.components().stream()
        .filter(
            key ->
                key.type() == Disabled.class
                    || REPLICATED.stream().anyMatch(type -> type.isAssignableFrom(key.type())))
        .toList();
  }

  private static Map<Entity, Map<String, String>> of(
      Realm world, Collection<Entity> entities, UnaryOperator<Entity> ids) {
    List<ComponentKey<?>> keys = keys(world);
    Map<Entity, Map<String, String>> state = new HashMap<>();
    for (Entity entity : entities) {
      Map<String, String> own = new TreeMap<>();
      own.put("parent", ids.apply(world.parent(entity)).toString());
      keys.stream()
          .filter(key -> world.has(entity, key))
          .forEach(key -> own.put(key.name(), spell(world.get(entity, key), ids)));
      state.put(ids.apply(entity), own);
    }
    return state;
  }

  private static String spell(Object value, UnaryOperator<Entity> ids) {
    if (value instanceof Entity entity) {
      return ids.apply(entity).toString();
    } else if (value instanceof List<?> list) {
      return list.stream().map(item -> spell(item, ids)).toList().toString();
    }
    List<?> parts = partsOf(value);
    return parts == null ? String.valueOf(value) : value.getClass().getName() + spell(parts, ids);
  }

  private static List<?> partsOf(Object value) {
    if (value instanceof Angry angry) {
      return List.of(angry.at());
    } else if (value instanceof Target target) {
      return List.of(target.entity());
    } else if (value instanceof Escort escort) {
      return List.of(escort.ward());
    } else if (value instanceof Chase chase) {
      return List.of(chase.prey());
    } else if (value instanceof Treaty treaty) {
      return List.of(treaty.a(), treaty.b());
    } else if (value instanceof Sword sword) {
      return List.of(sword.name(), sword.smith().stream().toList());
    } else if (value instanceof Bag bag) {
      return bag.items();
    } else if (value instanceof Diary diary) {
      return List.of(diary.lines, diary.author);
    } else if (value instanceof Letter letter) {
      return List.of(letter.ink().shade(), letter.seals().stream().map(Seal::signer).toList());
    } else if (value instanceof Pack pack) {
      Map<String, Entity> friends = new TreeMap<>(pack.friends());
      return List.of(
          pack.items(),
          friends.keySet(),
          List.copyOf(friends.values()),
          new TreeSet<>(pack.keys()),
          Arrays.toString(pack.counts()),
          pack.gold());
    }
    return null;
  }
}
