package dev.colonnade.tests.relatives;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Hierarchy;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.FromParent;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.ParentsFirst;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The {@code Hierarchy} parameter and {@code @FromParent Entity}. */
final class RelativesTest extends WorldTest<RelativesTest.Family> {
  @Ecs(hooks = Leaving.class)
  interface Family extends World {
    @Schedule(Naming.class)
    void name();

    @Schedule(Counting.class)
    void count();
  }

  @Component
  record Kin(Entity parent, int siblings) {}

  static final class Naming {
    @ForEach
    @ParentsFirst
    static void required(Entity self, @FromParent Entity parent, Log log) {
      log.add(List.of(self, parent));
    }

    @ForEach
    static void optional(MutableKin kin, @Maybe @FromParent Entity parent) {
      kin.parent(parent == null ? Entity.NONE : parent);
      kin.siblings(parent == null ? -1 : 0);
    }
  }

  static final class Counting {
    @ForEach(parallel = true)
    static void count(Entity self, MutableKin kin, Hierarchy tree) {
      kin.parent(tree.parent(self));
      kin.siblings(tree.children(kin.parent()).size());
    }
  }

  static final class Leaving {
    @OnRemove(Kin.class)
    static void leave(Entity self, Hierarchy tree, Log log) {
      log.add(tree.parent(self));
    }
  }

  private Entity root;
  private Entity child;
  private Entity grandchild;

  RelativesTest() {
    super(Family.class);
  }

  @BeforeEach
  void plantATree() {
    world = open(builder().threads(2));
    grandchild = world.spawn(new Kin(Entity.NONE, 0));
    child = world.spawn();
    root = world.spawn(new Kin(Entity.NONE, 0));
    world.setParent(grandchild, child);
    world.setParent(child, root);
  }

  @Test
  void requiredParentSkipsRootsAndOptionalOneIsNull() {
    world.name();

    assertThat(logged())
        .containsExactly(List.of(child, root), List.of(grandchild, child))
        .inOrder();
    assertThat(world.get(grandchild, Kin.class)).isEqualTo(new Kin(child, 0));
    assertThat(world.get(root, Kin.class)).isEqualTo(new Kin(Entity.NONE, -1));
    assertThat(world.systems().explain("Naming.required", root))
        .endsWith("it has no parent, and @FromParent needs one.");
  }

  @Test
  void parallelSystemReadsTheHierarchy() {
    world.setParent(world.spawn(), child);

    world.count();

    assertThat(world.get(grandchild, Kin.class)).isEqualTo(new Kin(child, 2));
    assertThat(world.get(root, Kin.class)).isEqualTo(new Kin(Entity.NONE, 0));
  }

  @Test
  void removeHookStillSeesTheParent() {
    world.despawn(root);

    assertThat(logged()).containsExactly(child, Entity.NONE).inOrder();
  }
}
