package dev.colonnade.tests.difference;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.Difference;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.tests.difference.Game.*;
import dev.colonnade.tests.support.Layout;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Builds one random world on two layouts, and changes one thing in one of them. */
class RandomChangeTest extends WorldTest<Game> {
  private record Change(String place, Runnable action) {}

  RandomChangeTest() {
    super(Game.class);
  }

  @Test
  void oneChangeIsFoundAndNamedAndNothingElse() {
    for (int seed = 0; seed < 76; seed++) {
      Random random = new Random(seed);
      Layout otherLayout = seed % 2 == 0 ? Layout.CHUNKED : Layout.AGGREGATED;
      try (Game kept = Game.withCodecs(layout.builder(Game.class)).build();
          Game changed = Game.withCodecs(otherLayout.builder(Game.class)).build()) {
        List<Entity> living = fill(kept, seed);
        fill(changed, seed);
        assertWithMessage("seed %s", seed).that(Difference.between(kept, changed)).isEmpty();
        long checksum = kept.checksum();

        List<Change> changes = changes(changed, living.get(random.nextInt(living.size())), random);
        Change change = changes.get(seed % changes.size());
        change.action.run();
        List<Difference> found = Difference.between(kept, changed);

        assertWithMessage("seed %s", seed).that(found).hasSize(1);
        Difference one = found.get(0);
        assertWithMessage("seed %s", seed).that(one.toString()).startsWith(change.place + ": ");
        assertThat(one.first()).isNotEqualTo(one.second());
        assertThat(Difference.between(changed, kept))
            .containsExactly(
                new Difference(
                    one.kind(),
                    one.entity(),
                    one.name(),
                    one.field(),
                    /* first= */ one.second(),
                    /* second= */ one.first()));
        assertThat(kept.checksum()).isEqualTo(checksum);
      }
    }
  }

  private static List<Entity> fill(Game game, int seed) {
    Random random = new Random(seed);
    List<Entity> living = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      Link link = new Link();
      link.left = new Link();
      Entity entity =
          game.spawn(
              new Position(random.nextFloat(), random.nextDouble()),
              Pack.sample(),
              link,
              new Coded(new Cell(), new BitSet()));
      living.add(entity);
      Entity any = living.get(random.nextInt(living.size()));
      switch (random.nextInt(6)) {
        case 0 -> game.set(any, Mood.CALM);
        case 1 -> game.set(any, new Target(entity));
        case 2 -> game.set(any, new Stunned(i));
        case 3 -> game.update(random.nextFloat());
        default -> {
          if (living.size() > 1 && random.nextBoolean()) {
            living.remove(any);
            game.despawn(any);
          }
        }
      }
    }
    return living;
  }

  private static List<Change> changes(Game game, Entity entity, Random random) {
    Position at = game.get(entity, Position.class);
    Pack pack = game.get(entity, Pack.class);
    Coded coded = game.get(entity, Coded.class);
    int n = 100 + random.nextInt(100);
    int place = random.nextInt(2);
    String on = entity + " ";
    return List.of(
        new Change(
            on + "Position.x", () -> game.set(entity, new Position(Math.nextUp(at.x()), at.y()))),
        new Change(on + "Position.y", () -> game.set(entity, new Position(at.x(), Double.NaN))),
        new Change(on + "Position", () -> game.remove(entity, Position.class)),
        new Change(on + "Mood", () -> game.set(entity, Mood.ANGRY)),
        new Change(on + "Disabled", () -> game.set(entity, new Disabled())),
        new Change(
            on + (game.has(entity, Stunned.class) ? "Stunned.turns" : "Stunned"),
            () -> game.set(entity, new Stunned(n))),
        new Change(
            on + (game.has(entity, Target.class) ? "Target.entity" : "Target"),
            () -> game.set(entity, new Target(Entity.NONE))),
        new Change(
            on + "Pack.items[" + place + "].weight",
            () -> pack.items().set(place, new Item(pack.items().get(place).name(), n))),
        new Change(on + "Pack.items[1]", () -> pack.items().remove(1)),
        new Change(
            on + "Pack.prices[\"rope\"][" + place + "]",
            () -> pack.prices().get("rope").set(place, (float) n)),
        new Change(on + "Pack.tags[\"" + n + "\"]", () -> pack.tags().add("" + n)),
        new Change(on + "Pack.counts[" + place + "]", () -> pack.counts()[place] = n),
        new Change(on + "Pack.order", () -> game.set(entity, pack.with(new Order.Work(1)))),
        new Change(on + "Link.left.value", () -> game.get(entity, Link.class).left.value = n),
        new Change(on + "Coded.cell.value", () -> coded.cell().value = n),
        new Change(on + "Coded.bits", () -> coded.bits().set(place)),
        new Change(entity.toString(), () -> game.despawn(entity)),
        new Change("Resource Score.feats[0]", () -> game.resource(Score.class).feats.add("" + n)),
        new Change("Event Hit[0]", () -> game.send(new Hit(n, entity))));
  }
}
