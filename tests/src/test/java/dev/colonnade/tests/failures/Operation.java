package dev.colonnade.tests.failures;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.Entity;
import dev.colonnade.Prefabs;
import dev.colonnade.Snapshot;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.tests.failures.Village.Bell;
import dev.colonnade.tests.failures.Village.Burning;
import dev.colonnade.tests.failures.Village.Crop;
import dev.colonnade.tests.failures.Village.Deed;
import dev.colonnade.tests.failures.Village.Echo;
import dev.colonnade.tests.failures.Village.Lease;
import dev.colonnade.tests.failures.Village.Place;
import dev.colonnade.tests.failures.Village.Roof;
import dev.colonnade.tests.failures.Village.Seed;
import dev.colonnade.tests.failures.Village.Stall;
import dev.colonnade.tests.failures.Village.Storm;
import dev.colonnade.tests.failures.Village.Struck;
import dev.colonnade.tests.failures.Village.Wet;
import dev.colonnade.tests.support.Layout;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The calls that are made to fail, each with what it promises when memory runs out. */
enum Operation {
  SPAWN(
      Promise.ALL_OR_NOTHING,
      (w, all) -> () -> w.spawn(new Roof(1), new Burning(1, "spark"), new Wet())),
  SPAWN_INTO_A_FULL_CHUNK(
      Promise.ALL_OR_NOTHING,
      (w, all) -> {
        w.spawnMany(2 << FaultyLoader.ROW_BITS, new Roof(0));
        w.trim();
        return () -> w.spawn(new Roof(1), new Wet());
      }),
  SPAWN_A_NEW_VARIANT(
      Promise.ALL_OR_NOTHING,
      (w, all) -> () -> w.spawn(w.variant(Roof.class, "spare").of(new Roof(2)))),
  SPAWN_WITH_HOOKS(Promise.VALID, (w, all) -> () -> w.spawn(new Bell(6), new Roof(1))),
  SET(
      Promise.ALL_OR_NOTHING,
      (w, all) -> () -> w.set(all.get(3), new Place(0, "new"), new Roof(1), new Wet())),
  SET_SPARSE(
      Promise.ALL_OR_NOTHING,
      (w, all) -> () -> w.set(all.get(1), new Place(0, "new"), new Burning(9, "new"), new Wet())),
  SET_WITH_HOOKS(
      Promise.VALID,
      (w, all) -> {
        Entity tower = w.spawn(new Bell(0));
        return () -> w.set(tower, new Bell(2), new Roof(1));
      }),
  REMOVE(Promise.ALL_OR_NOTHING, (w, all) -> () -> w.remove(all.get(3), Place.class)),
  REMOVE_WITH_HOOKS(
      Promise.VALID,
      (w, all) -> {
        Entity tower = w.spawn(new Bell(0), new Roof(1));
        return () -> w.remove(tower, Bell.class);
      }),
  DESPAWN_A_TREE(
      Promise.VALID,
      (w, all) -> {
        Entity tower = w.spawn(new Bell(3));
        return () -> w.despawn(tower);
      }),
  DESPAWN_A_TARGET(
      Promise.VALID,
      (w, all) -> {
        Entity stall = w.spawn(new Stall(0, 0));
        w.spawn(new Lease(w.spawn(new Lease(all.get(0), stall)), Entity.NONE));
        return () -> w.despawn(stall);
      }),
  SEARCH(
      Promise.ALL_OR_NOTHING,
      (w, all) -> {
        w.spawnEach(
            40, i -> new Object[] {new Stall(i, 0), new Lease(all.get(i % 3), Entity.NONE)});
        return () -> {
          w.nearby(Stall.class).within(0, 0, 99);
          w.index(Stall.class).all(new Stall(1, 0));
          w.links(Lease.class).to(all.get(0));
        };
      }),
  SET_PARENT(
      Promise.ALL_OR_NOTHING, (w, all) -> () -> w.setParent(all.get(1), all.get(all.size() - 1))),
  SPAWN_MANY(
      Promise.ALL_OR_NOTHING, (w, all) -> () -> w.spawnMany(150, new Place(1, "many"), new Wet())),
  SPAWN_MANY_WITH_HOOKS(Promise.VALID, (w, all) -> () -> w.spawnMany(70, new Bell(0), new Roof(1))),
  SPAWN_EACH(
      Promise.SAME_ENTITIES,
      (w, all) ->
          () ->
              w.spawnEach(
                  80, i -> new Object[] {new Roof(i), i % 2 == 0 ? new Wet() : new Crop(i)})),
  SPAWN_A_PREFAB(
      Promise.SAME_ENTITIES,
      (w, all) -> {
        String json =
            """
        {"barn": {"components": {"Roof": {"tiles": 1}},
                  "children": [{"components": {"Roof": {"tiles": 2}, "Crop": {"height": 1}}}]}}
        """;
        Prefabs prefabs = Prefabs.load(w, new ByteArrayInputStream(json.getBytes(UTF_8)), "barn");
        return () -> prefabs.spawn("barn");
      }),
  SPAWN_A_PREFAB_WITH_REFERENCES(
      Promise.SAME_ENTITIES,
      (w, all) -> {
        String json =
            """
        {"farm": {"components": {"Roof": {"tiles": 1}, "Deed": {"fields": ["@field"]}},
                  "children": {"field": {"components": {"Roof": {"tiles": 2}, "Seed": ["@root"]}}}}}
        """;
        Prefabs prefabs = Prefabs.load(w, new ByteArrayInputStream(json.getBytes(UTF_8)), "farm");
        return () -> prefabs.spawn("farm");
      }),
  COPY(
      Promise.SAME_ENTITIES,
      (w, all) -> {
        Entity farm = spawnFarm(w);
        return () -> w.copy(farm);
      }),
  COPY_BY_COMMAND(
      Promise.VALID,
      (w, all) -> {
        w.spawn(new Seed(spawnFarm(w)));
        return w::sprout;
      }),
  COPY_FROM(
      Promise.SAME_ENTITIES,
      (w, all) -> {
        Village source = Layout.CHUNKED.create(Village.class);
        Entity mill =
            source.spawn(source.define("Mill").intField("sails").build().create(Map.of()));
        List<Entity> originals = List.of(mill, spawnFarm(source));
        return () -> w.copyFrom(source, originals);
      }),
  SET_ALL(Promise.EACH_ENTITY, (w, all) -> () -> w.select(Place.class).set(new Crop(7))),
  SET_ALL_SPARSE(Promise.EACH_ENTITY, (w, all) -> () -> w.select(Place.class).set(new Wet())),
  SET_ALL_BY_ROW(Promise.EACH_ENTITY, (w, all) -> () -> w.select(Burning.class).set(new Roof(7))),
  SET_ALL_WITH_HOOKS(Promise.EACH_ENTITY, (w, all) -> () -> w.select(Place.class).set(new Bell(0))),
  REMOVE_ALL(Promise.EACH_ENTITY, (w, all) -> () -> w.select().remove(Crop.class)),
  REMOVE_ALL_BY_ROW(
      Promise.EACH_ENTITY, (w, all) -> () -> w.select(Burning.class).remove(Place.class)),
  DESPAWN_ALL(Promise.EACH_ENTITY, (w, all) -> () -> w.select(Crop.class).despawn()),
  COMMANDS(Promise.VALID, (w, all) -> w::update),
  STEP_WHOSE_HOOK_THROWS(
      Promise.VALID,
      (w, all) -> {
        w.set(all.get(4), new Struck());
        w.set(all.get(151), new Struck());
        return () -> stepInAStorm(w);
      }),
  SWEEP(
      Promise.VALID,
      (w, all) -> {
        for (int i = 0; i < 55; i++) {
          w.despawn(w.spawn(w.variant(Roof.class, "old" + i).of(new Roof(i))));
        }
        return () ->
            w.spawnEach(12, i -> new Object[] {w.variant(Echo.class, "new" + i).of(new Echo(i))});
      }),
  LOAD(
      Promise.ALL_OR_NOTHING_OR_EMPTY,
      (w, all) -> {
        byte[] file = saveAndChange(w);
        return () -> w.load(new ByteArrayInputStream(file));
      }),
  MERGE(
      Promise.SAME_ENTITIES,
      (w, all) -> {
        byte[] file = saveAndChange(w);
        return () -> w.merge(new ByteArrayInputStream(file));
      }),
  SNAPSHOT(
      Promise.ALL_OR_NOTHING,
      (w, all) -> {
        Snapshot reused = w.snapshot();
        w.spawnMany(100, new Roof(1), new Wet());
        return () -> w.snapshot(reused);
      }),
  RESTORE(
      Promise.ALL_OR_NOTHING_OR_EMPTY,
      (w, all) -> {
        w.spawn(new Bell(0));
        Snapshot snapshot = w.snapshot();
        w.clear();
        w.trim();
        w.spawn(new Bell(0), new Roof(1));
        return () -> w.restore(snapshot);
      }),
  TRIM(Promise.ALL_OR_NOTHING, (w, all) -> w::trim),
  CLEAR(
      Promise.VALID,
      (w, all) -> {
        w.spawn(new Bell(2));
        return w::clear;
      });

  /** What holds after a failure, besides that the world is valid. */
  enum Promise {
    /** Either all was done, or nothing changed, not even the next id. */
    ALL_OR_NOTHING,
    /** Either all was done, or the same entities live as before. */
    SAME_ENTITIES,
    ALL_OR_NOTHING_OR_EMPTY,
    /** Each entity is either changed or as it was. */
    EACH_ENTITY,
    VALID
  }

  final Promise promise;

  @SuppressWarnings("ImmutableEnumChecker") // The lambdas capture nothing.
  private final BiFunction<Village, List<Entity>, Runnable> prepare;

  Operation(Promise promise, BiFunction<Village, List<Entity>, Runnable> prepare) {
    this.promise = promise;
    this.prepare = prepare;
  }

  /** Fills a new world with several chunks that have gaps, and returns the call. */
  Runnable prepare(Village world) {
    List<Entity> all =
        world.spawnEach(
            230,
            i ->
                i < 150
                    ? new Object[] {new Place(i, "p" + i)}
                    : new Object[] {new Place(i, "p" + i), new Crop(i)});
    for (int i : new int[] {3, 140, 149, 229}) {
      world.set(all.get(i), new Burning(i, "fire"));
    }
    for (int i : new int[] {2, 70, 71, 160}) {
      world.despawn(all.get(i));
    }
    world.setParent(all.get(1), all.get(0));
    return prepare.apply(world, all);
  }

  /** Whether it gives commands, each of which is refused by itself at a limit. */
  boolean givesCommands() {
    return switch (this) {
      case COMMANDS,
          STEP_WHOSE_HOOK_THROWS,
          COPY_BY_COMMAND,
          SPAWN_WITH_HOOKS,
          SET_WITH_HOOKS,
          REMOVE_WITH_HOOKS,
          DESPAWN_A_TREE ->
          true;
      default -> false;
    };
  }

  /** Throws only what went wrong besides the hook. */
  private static void stepInAStorm(Village world) {
    Storm storm = world.resource(Storm.class);
    storm.rages = true;
    try {
      world.update();
    } catch (ArithmeticException thunder) {
      if (thunder.getSuppressed().length != 0) {
        throw Failures.rethrow(thunder.getSuppressed()[0]);
      }
    } finally {
      storm.rages = false;
    }
  }

  /** A tree with enough fields that its copy needs another chunk. */
  private static Entity spawnFarm(Village world) {
    Entity farm = world.spawn(new Bell(0), world.variant(Roof.class, "barn").of(new Roof(3)));
    List<Entity> fields = world.spawnMany(1 << FaultyLoader.ROW_BITS, new Crop(1), new Wet());
    fields.forEach(field -> world.setParent(field, farm));
    world.set(farm, new Deed(fields));
    return farm;
  }

  private static byte[] saveAndChange(Village world) {
    world.spawn(new Bell(0), world.variant(Roof.class, "saved").of(new Roof(3)));
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    world.save(file);
    world.select(Place.class).despawn();
    world.select(Bell.class).despawn();
    world.trim();
    return file.toByteArray();
  }
}
