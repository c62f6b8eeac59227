package dev.colonnade.tests.links;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Snapshot;
import dev.colonnade.tests.links.Court.Aim;
import dev.colonnade.tests.links.Court.Herald;
import dev.colonnade.tests.links.Court.Leash;
import dev.colonnade.tests.links.Court.Memory;
import dev.colonnade.tests.links.Court.Mixed;
import dev.colonnade.tests.links.Court.Oath;
import dev.colonnade.tests.links.Court.Seal;
import dev.colonnade.tests.links.Court.Treaty;
import dev.colonnade.tests.links.Court.Vassal;
import dev.colonnade.tests.support.Saves;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class LinksTest extends WorldTest<Court> {
  private Entity king;

  LinksTest() {
    super(Court.class);
  }

  @BeforeEach
  void crown() {
    king = world.spawn(new Memory(Entity.NONE));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"direct", "command", "late", "in a system", "selection", "parent", "hook", "link"})
  void eachPolicyAppliesOnEveryPathAndToDisabledHolders(String path) {
    Entity keeper = world.spawn(new Memory(king), new Herald(Entity.NONE));
    Entity archer = world.spawn(new Aim(king, 7), new Disabled());
    Entity dog = world.spawn(new Leash(king), new Disabled());
    Entity knight = world.spawn(new Vassal(king), new Disabled());

    despawnKingBy(path);

    assertThat(world.isAlive(king)).isFalse();
    assertThat(world.links(Memory.class).to(king)).containsExactly(keeper);
    assertThat(world.get(archer, Aim.class)).isEqualTo(new Aim(Entity.NONE, 7));
    assertThat(world.isAlive(dog)).isTrue();
    assertThat(world.has(dog, Leash.class)).isFalse();
    assertThat(world.isAlive(knight)).isFalse();
  }

  private void despawnKingBy(String path) {
    switch (path) {
      case "direct" -> world.despawn(king);
      case "command" -> script().commands(commands -> commands.despawn(king));
      case "late" -> script().late(late -> late.despawn(king));
      case "in a system" -> script().direct(direct -> direct.despawn(king));
      case "selection" -> world.select(Memory.class).without(Herald.class).despawn();
      case "hook" -> world.despawn(world.spawn(new Herald(king)));
      default -> {
        Entity emperor = world.spawn();
        if (path.equals("parent")) {
          world.setParent(king, emperor);
        } else {
          world.set(king, new Vassal(emperor));
        }
        world.despawn(emperor);
      }
    }
    world.play();
  }

  @Test
  void hooksFireByComponentNameAndThenBySlot() {
    world.spawn(new Treaty(king, king, 1), new Leash(king));
    world.spawn(new Treaty(Entity.NONE, king, 2));
    world.spawn(new Leash(king), new Aim(king, 0));

    world.despawn(king);

    assertThat(logged())
        .containsExactly(
            "REPLACED " + king,
            "now Entity.NONE",
            "REMOVED leash 1",
            "REMOVED leash 3",
            "DESPAWNED treaty 1",
            "DESPAWNED treaty 2")
        .inOrder();
  }

  @Test
  void cleanUpEndsBeforeTheNextCommand() {
    Entity heir = world.spawn();
    Entity dog = world.spawn(new Leash(king));
    script()
        .commands(commands -> commands.despawn(king))
        .commands(commands -> commands.set(dog, new Leash(heir)));

    world.play();

    assertThat(logged()).containsExactly("REMOVED leash " + dog.index());
    assertThat(world.get(dog, Leash.class)).isEqualTo(new Leash(heir));
  }

  @Test
  void removeHookOfTheTargetStillSeesItsHolders() {
    Entity knight = world.spawn(new Vassal(king));
    world.set(king, new Herald(Entity.NONE));

    world.despawn(king);

    assertThat(logged()).containsExactly(List.of(knight));
  }

  @Test
  void strongestPolicyThatNamesTheTargetWins() {
    Entity other = world.spawn();
    Entity cleared = world.spawn(new Mixed(king, king, other));
    Entity removed = world.spawn(new Mixed(king, king, king));
    assertThat(world.links(Mixed.class).to(king)).containsExactly(cleared, removed).inOrder();

    world.despawn(king);

    assertThat(world.get(cleared, Mixed.class)).isEqualTo(new Mixed(king, Entity.NONE, other));
    assertThat(world.has(removed, Mixed.class)).isFalse();
  }

  @Test
  void clearingANestedLinkIsAChange() {
    Entity sworn = world.spawn(new Oath(new Seal(king)));
    world.watch();
    assertThat(logged()).containsExactly(sworn);

    world.despawn(king);
    world.watch();

    assertThat(logged()).containsExactly(sworn);
    assertThat(world.get(sworn, Oath.class)).isEqualTo(new Oath(new Seal(Entity.NONE)));
  }

  @Test
  void linkFollowsItsSetterAndItsVariants() {
    world.despawn(world.spawn());
    Entity knight = world.spawn(new Vassal(Entity.NONE));
    world.lookup(MutableVassal.class).get(knight).lord(king);
    Entity spy = world.spawn(world.variant(Vassal.class, "secret").of(new Vassal(king)));

    world.despawn(king);

    assertThat(world.isAlive(knight)).isFalse();
    assertThat(world.isAlive(spy)).isFalse();
  }

  @Test
  void linkToAnEarlierHolderOfTheSlotIsLeftAlone() {
    world.despawn(king);
    Entity late = world.spawn();
    Entity knight = world.spawn(new Vassal(king));
    assertThat(late.index()).isEqualTo(king.index());

    world.despawn(late);

    assertThat(world.get(knight, Vassal.class)).isEqualTo(new Vassal(king));
  }

  @Test
  void restoringLoadingAndClearingApplyNoPolicy() {
    Entity dog = world.spawn(new Leash(king));
    Snapshot snapshot = world.snapshot();
    byte[] file = Saves.save(world);
    world.clear();
    assertThat(logged()).containsExactly("CLEARED leash " + dog.index());

    world.restore(snapshot);
    Saves.load(world, file);

    assertThat(world.links(Leash.class).to(king)).containsExactly(dog);
    world.despawn(king);
    assertThat(world.has(dog, Leash.class)).isFalse();
  }

  @Test
  void ringOfLinksEndsInConstantStack() throws Exception {
    List<Entity> ring = world.spawnMany(200_000, new Vassal(Entity.NONE));
    Lookup<MutableVassal> vassals = world.lookup(MutableVassal.class);
    for (int i = 0; i < ring.size(); i++) {
      vassals.get(ring.get(i)).lord(ring.get((i + 1) % ring.size()));
    }
    FutureTask<Boolean> despawn = new FutureTask<>(() -> world.despawn(ring.get(0)));

    new Thread(null, despawn, "small stack", 256 << 10).start();

    assertThat(despawn.get()).isTrue();
    assertThat(world.entityCount()).isEqualTo(1);
  }

  @Test
  void manyHoldersOfOneTargetLeaveOneAtATime() {
    List<Entity> knights = world.spawnMany(20_000, new Vassal(king));

    knights.subList(0, 19_990).forEach(world::despawn);

    assertThat(world.links(Vassal.class).to(king)).isEqualTo(knights.subList(19_990, 20_000));
  }
}
