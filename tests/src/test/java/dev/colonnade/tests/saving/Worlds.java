package dev.colonnade.tests.saving;

import dev.colonnade.ComponentKey;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Struct;
import dev.colonnade.World;
import dev.colonnade.tests.saving.Parts.Anything;
import dev.colonnade.tests.saving.Parts.Bag;
import dev.colonnade.tests.saving.Parts.Body;
import dev.colonnade.tests.saving.Parts.Boxed;
import dev.colonnade.tests.saving.Parts.Chasing;
import dev.colonnade.tests.saving.Parts.Frozen;
import dev.colonnade.tests.saving.Parts.Health;
import dev.colonnade.tests.saving.Parts.Idle;
import dev.colonnade.tests.saving.Parts.Label;
import dev.colonnade.tests.saving.Parts.Mood;
import dev.colonnade.tests.saving.Parts.Position;
import dev.colonnade.tests.saving.Parts.Primitives;
import dev.colonnade.tests.saving.Parts.Rules;
import dev.colonnade.tests.saving.Parts.Score;
import dev.colonnade.tests.saving.Parts.Target;
import dev.colonnade.tests.saving.Parts.Team;
import dev.colonnade.tests.saving.Parts.Vec;
import dev.colonnade.tests.support.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Fills worlds and reads them back, through the public API alone. */
final class Worlds {

  private static final float[] FLOATS = {
    0f,
    -0f,
    Float.NaN,
    Float.POSITIVE_INFINITY,
    Float.NEGATIVE_INFINITY,
    Float.MIN_VALUE,
    Float.MAX_VALUE,
    0.1f
  };
  private static final String[] STRINGS = {
    null, "", "null", "NaN", "\"\\/\n\t\0", "žluťoučký 🐎", "\ud800 alone", "\udc00", "\ufeff\uffff"
  };

  private Worlds() {}

  /** Every entity in iteration order, the disabled ones last. */
  static List<Entity> entities(World world) {
    return Stream.concat(world.select().stream(), world.select(Disabled.class).stream()).toList();
  }

  /** A line for each entity in iteration order, then the resources and switches. */
  static List<String> contents(Sandbox world) {
    List<String> lines = new ArrayList<>();
    entities(world).forEach(entity -> lines.add(line(world, entity)));
    lines.add(world.resource(Rules.class) + " score " + world.resource(Score.class).total);
    lines.add(
        "off "
            + world.systems().names().stream()
                .filter(name -> !world.systems().isEnabled(name))
                .toList());
    return lines;
  }

  private static String line(World world, Entity entity) {
    StringBuilder line =
        new StringBuilder(
            entity + " under " + world.parent(entity) + " over " + world.children(entity));
    for (ComponentKey<?> key : world.components()) {
      if (world.has(entity, key)) {
        line.append(' ').append(key.name()).append('=').append(world.get(entity, key));
      }
    }
    return line.toString();
  }

  /** A game whose outcome does not depend on iteration order, stopped between two fixed steps. */
  static Sandbox midGame(Layout layout) {
    Sandbox world = Sandboxes.create(layout);
    for (int i = 0; i < 40; i++) {
      Entity entity = world.spawn(new Health(5 + 3 * i), new Position(i, 0));
      if (i % 3 == 0) {
        world.set(entity, new Frozen());
      }
    }
    play(world, 11);
    world.update(0.013f);
    return world;
  }

  static void play(Sandbox world, int frames) {
    for (int frame = 0; frame < frames; frame++) {
      world.update(0.031f);
      if (frame % 4 == 1) {
        world.draw();
      }
    }
  }

  /** Random spawns, changes, links and despawns, with every kind of value. */
  static Sandbox churn(Sandbox world, long seed, int operations) {
    Random random = new Random(seed);
    List<Entity> known = new ArrayList<>(entities(world));
    known.add(world.spawn());
    for (int i = 0; i < operations; i++) {
      Entity entity = known.get(random.nextInt(known.size()));
      Entity other = known.get(random.nextInt(known.size()));
      int choice = world.isAlive(entity) ? random.nextInt(10) : 0;
      if (choice < 3) {
        known.add(world.spawn(component(world, random, other)));
      } else if (choice < 7) {
        world.set(entity, component(world, random, other));
      } else if (choice < 8) {
        world.despawn(entity);
      } else if (choice < 9
          && world.isAlive(other)
          && known.indexOf(other) < known.indexOf(entity)
          && world.children(entity).isEmpty()) {
        world.setParent(entity, other);
      } else {
        world.remove(entity, Position.class);
      }
    }
    world.setResource(new Rules(random.nextInt(9), known.get(random.nextInt(known.size()))));
    return world;
  }

  private static Object component(World world, Random random, Entity other) {
    float real =
        random.nextBoolean()
            ? FLOATS[random.nextInt(FLOATS.length)]
            : Float.intBitsToFloat(random.nextInt());
    double wide = random.nextBoolean() ? real : Double.longBitsToDouble(random.nextLong());
    String text = STRINGS[random.nextInt(STRINGS.length)];
    long bits = random.nextLong();
    return switch (random.nextInt(16)) {
      case 0 -> new Position(real, 1);
      case 1 -> new Body(new Vec(real, 2), new Vec(3, real));
      case 2 -> new Target(other);
      case 3 -> new Label(text, bits < 0 ? null : Mood.ANGRY);
      case 4 -> new Frozen();
      case 5 ->
          new Primitives(
              bits < 0, (byte) bits, (short) bits, (char) bits, (int) bits, bits, real, wide);
      case 6 -> new Boxed(bits < 0, (byte) bits, null, (char) bits, (int) bits, bits, real, wide);
      case 7 -> new Anything(bits < 0 ? text : (Object) bits);
      case 8 -> bits < 0 ? Team.RED : Team.DEEP_BLUE;
      case 9 -> new Idle();
      case 10 -> new Chasing(real);
      case 11 -> new Bag(String.valueOf(text), "rope");
      case 12 -> world.variant(Label.class, "cs").of(new Label(text, Mood.CALM));
      case 13 -> mana(world).create(Map.of("value", real, "source", other)).with("school", text);
      case 14 -> new Disabled();
      default -> new Health(1 + random.nextInt(50));
    };
  }

  @SuppressWarnings("unchecked") // Only this method defines it.
  static ComponentKey<Struct> mana(World world) {
    return world.components().stream().anyMatch(key -> key.name().equals("Mana"))
        ? (ComponentKey<Struct>) world.component("Mana")
        : world
            .define("Mana")
            .floatField("value")
            .stringField("school")
            .entityField("source")
            .build();
  }
}
