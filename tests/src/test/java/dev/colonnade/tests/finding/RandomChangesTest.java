package dev.colonnade.tests.finding;

import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.tests.finding.Land.Angry;
import dev.colonnade.tests.finding.Land.Asleep;
import dev.colonnade.tests.finding.Land.Audit;
import dev.colonnade.tests.finding.Land.Calm;
import dev.colonnade.tests.finding.Land.Drift;
import dev.colonnade.tests.finding.Land.Guard;
import dev.colonnade.tests.finding.Land.Mood;
import dev.colonnade.tests.finding.Land.Name;
import dev.colonnade.tests.finding.Land.Orbit;
import dev.colonnade.tests.finding.Land.Point;
import dev.colonnade.tests.finding.Land.Position;
import dev.colonnade.tests.finding.Land.Target;
import dev.colonnade.tests.finding.Land.Team;
import dev.colonnade.tests.finding.Land.Tile;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Saves;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After any change, every answer is that of brute force. */
final class RandomChangesTest extends WorldTest<Land> {
  private static final int STEPS = 200;
  private static final List<Class<?>> TYPES =
      List.of(
          Tile.class,
          Team.class,
          Name.class,
          Position.class,
          Orbit.class,
          Target.class,
          Guard.class,
          Asleep.class,
          Mood.class,
          Drift.class,
          Disabled.class);

  private static final String PATROL =
      """
      {"patrol": {"components": {"Tile": {}, "Target": {"first": "@scout"}},
                  "children": {"scout": {"components": {"Position": [1, 2]}}}}}
      """;

  private Random random;
  private Snapshot snapshot;
  private byte[] file;

  RandomChangesTest() {
    super(Land.class);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void answersMatchBruteForce(int seed) {
    random = new Random(seed);
    world = open(builder().threads(1 + seed % 2));
    world.resource(Audit.class).check =
        given -> new BruteForce(world, random).checkParameters(given);
    world.spawnEach(60, i -> components());
    snapshot = world.snapshot();
    file = Saves.save(world);
    for (int step = 0; step < STEPS; step++) {
      change();
      // An index may also sleep through several changes, and some are first asked for late.
      if (random.nextInt(3) == 0) {
        world.audit();
      } else if (random.nextBoolean() && step > 20 * seed) {
        new BruteForce(world, random).checkWorldCalls();
      }
    }
  }

  private void change() {
    Entity entity = anyEntity();
    if (entity.isNone() || world.entityCount() < 30) {
      world.spawnEach(30, i -> components());
      return;
    }
    switch (random.nextInt(23)) {
      case 0 -> world.spawn(components());
      case 1, 2 -> world.set(entity, component(anyType()));
      case 3 -> world.remove(entity, anyType());
      case 4 -> world.despawn(entity);
      case 5 -> world.drift();
      case 6 -> world.shift();
      case 7, 8 -> writeInPlace(entity);
      case 9 -> command(entity);
      case 10 -> world.spawnMany(4, components());
      case 11 -> world.select(anyType(), anyType()).set(component(anyType()));
      case 12 -> world.select(anyType(), anyType()).remove(anyType());
      case 13 -> world.select(anyType(), anyType(), anyType()).despawn();
      case 14 -> snapshot = world.snapshot(snapshot);
      case 15 -> world.restore(snapshot);
      case 16 -> file = world.entityCount() < 80 ? Saves.save(world) : file;
      case 17 -> Saves.load(world, file);
      case 18 -> mergeOrClear();
      case 19 -> world.setParent(world.copy(entity), entity);
      case 20 -> world.select(Disabled.class).remove(Disabled.class);
      case 21 -> Saves.prefabs(world, PATROL).spawn("patrol");
      default -> world.trim();
    }
  }

  private void mergeOrClear() {
    if (world.entityCount() < 80) {
      Saves.merge(world, file);
    } else {
      world.clear();
    }
  }

  private void writeInPlace(Entity entity) {
    if (world.has(entity, Position.class)) {
      world.lookup(MutablePosition.class).get(entity).set((Position) component(Position.class));
    }
    if (world.has(entity, Target.class)) {
      world.lookup(MutableTarget.class).peek(entity).first(anyEntity());
    }
    if (world.has(entity, Drift.class)) {
      world.lookup(MutableDrift.class).get(entity).step(random.nextInt(4));
    }
    if (world.has(entity, Tile.class)) {
      world.setField(entity, world.component("Tile"), "x", random.nextInt(3));
    }
  }

  private void command(Entity entity) {
    Entity other = anyEntity();
    script()
        .commands(commands -> commands.set(commands.spawn(components()), component(anyType())))
        .commands(commands -> commands.remove(entity, anyType()))
        .late(late -> late.despawn(other))
        .direct(direct -> direct.set(entity, component(anyType())));
    world.play();
  }

  private Entity anyEntity() {
    int slots = Internals.indexCount(world);
    Entity found = Entity.NONE;
    for (int tries = 0; tries < 5 && found.isNone() && slots > 0; tries++) {
      found = Internals.entityAt(world, random.nextInt(slots));
    }
    return found;
  }

  private Class<?> anyType() {
    return TYPES.get(random.nextInt(TYPES.size()));
  }

  private Object[] components() {
    return TYPES.stream()
        .filter(type -> random.nextInt(10) < (type == Disabled.class ? 1 : 6))
        .map(this::component)
        .toArray();
  }

  private Object component(Class<?> type) {
    return switch (type.getSimpleName()) {
      case "Tile" -> new Tile(random.nextInt(3) - 1, random.nextInt(3) - 1);
      case "Team" -> random.nextBoolean() ? Team.RED : Team.BLUE;
      // The two strings have one hash code.
      case "Name" ->
          new Name(
              anyOf("Aa", "BB", null), new UUID(0, random.nextInt(2)), anyOf(0f, -0f, Float.NaN));
      case "Position" -> new Position(coordinate(), coordinate());
      case "Orbit" -> new Orbit(new Point(coordinate(), coordinate()), random.nextInt(9));
      case "Target" -> new Target(anyEntity(), anyEntity(), anyEntity());
      case "Guard" -> new Guard();
      case "Asleep" -> new Asleep();
      case "Mood" -> random.nextBoolean() ? new Calm(random.nextInt(3)) : new Angry();
      case "Drift" -> new Drift(random.nextInt(4));
      default -> new Disabled();
    };
  }

  private float coordinate() {
    return random.nextInt(20) == 0
        ? anyOf(Float.NaN, Float.NEGATIVE_INFINITY, 3e38f, -1e8f)
        : random.nextInt(81) / 2f - 20;
  }

  @SafeVarargs
  private <T> T anyOf(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
