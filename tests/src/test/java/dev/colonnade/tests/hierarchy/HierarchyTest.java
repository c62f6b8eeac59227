package dev.colonnade.tests.hierarchy;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static dev.colonnade.tests.support.Refusals.assertBadState;

import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.tests.hierarchy.Components.Global;
import dev.colonnade.tests.hierarchy.Components.Local;
import dev.colonnade.tests.hierarchy.Components.Tracked;
import dev.colonnade.tests.hierarchy.Components.Tree;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class HierarchyTest extends WorldTest<Tree> {
  private Entity leaf;
  private Entity middle;
  private Entity root;

  HierarchyTest() {
    super(Tree.class);
  }

  /** Spawned leaf first, so that neither ids nor rows are in the order of the tree. */
  @BeforeEach
  void growRootMiddleLeaf() {
    leaf = node(1);
    middle = node(10);
    root = node(100);
    world.setParent(leaf, middle);
    world.setParent(middle, root);
  }

  private Entity node(int offset) {
    return world.spawn(new Local(offset), new Global(0), new Tracked());
  }

  private void assertTreeIsUnchanged() {
    assertThat(Stream.of(leaf, middle, root).map(world::parent))
        .containsExactly(middle, root, Entity.NONE)
        .inOrder();
    assertThat(world.children(root)).containsExactly(middle);
  }

  @Test
  void childrenAreACopyInOrderOfAttachment() {
    List<Entity> before = world.children(root);
    Entity extra = node(0);
    world.setParent(extra, root);
    world.setParent(leaf, root);

    assertThat(before).containsExactly(middle);
    assertThat(world.children(root)).containsExactly(middle, extra, leaf).inOrder();
    assertThat(world.children(middle)).isEmpty();
  }

  @Test
  void noneDetaches() {
    world.setParent(middle, Entity.NONE);
    world.despawn(root);

    assertThat(world.parent(middle)).isEqualTo(Entity.NONE);
    assertThat(world.select()).containsExactly(middle, leaf);
  }

  @Test
  void despawningTheMiddleTakesTheLeafAndLeavesTheRoot() {
    world.despawn(middle);
    assertThat(world.select()).containsExactly(root);
    assertThat(world.children(root)).isEmpty();
  }

  @Test
  void childrenGoFirstEvenIfDisabled() {
    world.set(middle, new Disabled());
    world.despawn(root);
    assertThat(logged()).containsExactly(leaf, middle, root).inOrder();
  }

  @Test
  void bulkDespawnOfRelativesCountsAllThatWereSelected() {
    world.setParent(node(0), leaf);
    assertThat(world.select(Local.class).despawn()).isEqualTo(4);
    assertThat(logged()).containsAtLeast(leaf, middle, root).inOrder();
  }

  @Test
  void reusedSlotsInheritNoRelatives() {
    world.despawn(middle);
    List<Entity> heirs = new ArrayList<>(world.spawnMany(2));
    assertThat(heirs.stream().map(world::parent)).containsExactly(Entity.NONE, Entity.NONE);
    world.setParent(heirs.get(0), root);
    world.clear();

    for (Entity fresh : world.spawnMany(3)) {
      assertThat(world.parent(fresh)).isEqualTo(Entity.NONE);
      assertThat(world.children(fresh)).isEmpty();
    }
  }

  @Test
  void cycleIsRefusedNamingTheEntities() {
    assertBadArgument(() -> world.setParent(middle, middle), middle);
    assertBadArgument(() -> world.setParent(middle, leaf), middle, leaf);
    assertBadArgument(() -> world.setParent(root, leaf), root, leaf);
    assertTreeIsUnchanged();
  }

  @Test
  void cycleWithinOneBatchIsRefusedAtTheCommandThatClosesIt() {
    Entity one = world.spawn();
    Entity other = world.spawn();
    script()
        .commands(
            commands -> {
              commands.setParent(one, other);
              commands.setParent(other, one);
            });

    assertBadArgument(world::play, one, other);
    assertThat(world.parent(other)).isEqualTo(Entity.NONE);
    assertThat(world.children(one)).isEmpty();
  }

  @Test
  void deadParentOrChildIsRefused() {
    Entity dead = world.spawn();
    world.despawn(dead);

    assertBadState(() -> world.setParent(leaf, dead), dead);
    assertBadState(() -> world.setParent(dead, root), dead);
    assertTreeIsUnchanged();
  }

  @Test
  void commandWithADeadParentIsDropped() {
    Entity doomed = world.spawn();
    script()
        .commands(
            commands -> {
              commands.despawn(doomed);
              commands.setParent(leaf, doomed);
            });
    world.play();
    assertTreeIsUnchanged();
  }

  @Test
  void parentsDoNotSplitArchetypes() {
    assertThat(world.stats().archetypes()).isAtMost(1);
  }

  @Test
  void parentsFirstCarriesAValueDownInOneStep() {
    world.place();
    assertThat(world.get(leaf, Global.class)).isEqualTo(new Global(111));

    world.setParent(leaf, Entity.NONE);
    world.setParent(root, leaf);
    world.place();
    assertThat(world.get(middle, Global.class)).isEqualTo(new Global(111));
    assertThat(world.get(root, Global.class)).isEqualTo(new Global(101));
  }

  @Test
  void sortKeysOrderTheEntitiesOfOneDepth() {
    Entity sibling = node(5);
    Entity loner = node(200);
    world.setParent(sibling, root);
    world.systems().run("Visiting.byDepth", 0);
    assertThat(logged()).containsExactly(root, loner, sibling, middle, leaf).inOrder();
  }

  @Test
  void fromParentSkipsOrphansAndThoseWhoseParentLacksIt() {
    world.remove(middle, Local.class);
    world.systems().run("Visiting.withParent", 0);
    assertThat(logged()).containsExactly(middle, new Local(100)).inOrder();
  }
}
