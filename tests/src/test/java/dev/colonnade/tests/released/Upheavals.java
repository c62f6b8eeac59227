package dev.colonnade.tests.released;

import static dev.colonnade.tests.released.Parts.draw;

import dev.colonnade.ComponentKey;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Selection;
import dev.colonnade.World;
import dev.colonnade.annotations.Once;
import dev.colonnade.tests.released.Parts.Branch;
import dev.colonnade.tests.released.Parts.Carrying;
import dev.colonnade.tests.released.Parts.Digging;
import dev.colonnade.tests.released.Parts.Friend;
import dev.colonnade.tests.released.Parts.Genes;
import dev.colonnade.tests.released.Parts.Idle;
import dev.colonnade.tests.released.Parts.Job;
import dev.colonnade.tests.released.Parts.Name;
import dev.colonnade.tests.released.Parts.Nest;
import dev.colonnade.tests.released.Parts.Rank;
import dev.colonnade.tests.released.Parts.Scent;
import dev.colonnade.tests.released.Parts.Trail;
import dev.colonnade.tests.released.Parts.Wary;
import dev.colonnade.tests.released.Parts.Wet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The colony's direct changes, made by systems so that a recording repeats them. */
final class Upheavals {
  private Upheavals() {}

  /** Reads the world between changes, while its archetypes may have gaps. */
  private static List<Entity> survey(Selection selection, Trail trail) {
    List<Entity> entities = selection.stream().toList();
    entities.forEach(trail::visit);
    return entities;
  }

  static final class Found {
    @Once
    static void found(World world, Trail trail) {
      world.spawnMany(17_000, new Genes(1), new Rank(0)).forEach(trail::visit);
      world.spawnEach(1_500, Found::settler).forEach(trail::visit);

      List<Entity> branches = new ArrayList<>();
      for (int i = 0; i < 300; i++) {
        Entity branch = world.spawn(new Branch(i), new Genes(i), new Rank(i % 2));
        if (i >= 10) {
          world.setParent(branch, branches.get(draw(i, i)));
        }
        branches.add(branch);
      }
    }

    private static Object[] settler(int i) {
      return switch (draw(20, i)) {
        case 0 -> new Object[] {new Scent(i), new Genes(i), new Nest(2)};
        case 1, 2 -> new Object[] {new Genes(i), new Digging(i % 3), new Name("digger " + i)};
        case 3 -> new Object[] {};
        default -> new Object[] {new Rank(i % 3), new Genes(i)};
      };
    }
  }

  static final class OneByOne {
    @Once
    static void change(World world, Trail trail) {
      ComponentKey<Name> nick = world.variant(Name.class, "nick");
      ComponentKey<?> mana = defineMana(world);
      List<Entity> all = survey(world.select(), trail);
      for (int i = 0; i < 1_200; i++) {
        long luck = trail.add(i);
        Entity entity = all.get(draw(all.size(), luck));
        if (!world.isAlive(entity)) {
          continue;
        }
        switch (draw(11, luck)) {
          case 0, 1 -> world.despawn(entity);
          case 2, 3 -> trail.visit(world.spawn(new Genes(luck), new Rank(1)));
          case 4 -> world.set(entity, nick.of(new Name("nick " + i)));
          case 5 -> world.set(entity, valueOf(mana, luck), new Wet());
          case 6 -> world.remove(entity, Rank.class);
          case 7 -> world.set(entity, Carrying.LEAF);
          case 8 -> world.set(entity, new Nest(0));
          case 9 -> world.set(entity, new Rank(2));
          default -> world.children(world.parent(entity)).forEach(trail::visit);
        }
        if (i % 400 == 0) {
          survey(world.select(Genes.class), trail);
        }
      }
      repeatOneChange(world, survey(world.select(Rank.class), trail), trail);
    }

    private static ComponentKey<?> defineMana(World world) {
      boolean defined = world.components().stream().anyMatch(key -> key.name().equals("Mana"));
      return defined ? world.component("Mana") : world.define("Mana").longField("value").build();
    }

    private static <T> Object valueOf(ComponentKey<T> key, long value) {
      return key.of(key.create(Map.of("value", value)));
    }

    /** A run of equal changes is what a fast path would pick up. */
    private static void repeatOneChange(World world, List<Entity> ranked, Trail trail) {
      List<Entity> run = ranked.subList(ranked.size() / 2, ranked.size() / 2 + 600);
      run.forEach(entity -> world.set(entity, new Wary()));
      survey(world.select(Rank.class), trail);
      run.subList(0, 500).forEach(entity -> world.remove(entity, Wary.class));
      run.subList(200, 550).forEach(world::despawn);
      for (int i = 0; i < 400; i++) {
        trail.visit(world.spawn(new Genes(i), new Rank(0)));
      }
    }
  }

  static final class InBulk {
    @Once
    static void change(World world, Trail trail) {
      Selection ranked = world.select(Rank.class);
      List<Entity> before = survey(ranked, trail);
      for (int i = 0; i < before.size(); i += 97) {
        world.despawn(before.get(i));
      }
      // Whole chunks move, from archetypes with gaps to archetypes that already have rows.
      trail.add(ranked.set(new Wet()));
      survey(ranked, trail);
      trail.add(world.select(Wet.class).without(Wary.class).remove(Wet.class));
      trail.add(world.select(Wary.class).set(new Rank(1)));
      trail.add(world.select(Name.class).set(Carrying.SEED));
      trail.add(world.select(Friend.class).set(new Scent(5)));
      trail.add(world.select(Wet.class).remove(Job.class));
      trail.add(world.select(Rank.class).remove(world.variant(Name.class, "nick")));
      trail.add(world.select(Disabled.class).remove(Disabled.class));
      survey(world.select(), trail);
      trail.add(world.select().anyOf(Nest.class, Idle.class).despawn());
      trail.add(world.select(Wary.class).despawn());
      world.spawnMany(700, new Genes(2), new Rank(0)).forEach(trail::visit);
      world.spawnMany(20, new Genes(3), new Nest(1)).forEach(trail::visit);
    }
  }

  static final class Cull {
    @Once
    static void cull(World world, Trail trail) {
      trail.add(world.select(Rank.class).without(Branch.class, Job.class).despawn());
      world.trim();
      world.spawnMany(500, new Genes(4), new Rank(0)).forEach(trail::visit);
    }
  }

  static final class Wipe {
    @Once
    static void wipe(World world, Trail trail) {
      world.clear();
      trail.visit(world.spawn(new Genes(5)));
      world.trim();
    }
  }
}
