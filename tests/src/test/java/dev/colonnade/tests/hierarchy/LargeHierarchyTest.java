package dev.colonnade.tests.hierarchy;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;

import dev.colonnade.Entity;
import dev.colonnade.tests.hierarchy.Components.Global;
import dev.colonnade.tests.hierarchy.Components.Local;
import dev.colonnade.tests.hierarchy.Components.Tree;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sizes at which recursion would overflow the stack and a quadratic cost would never finish. */
final class LargeHierarchyTest extends WorldTest<Tree> {
  LargeHierarchyTest() {
    super(Tree.class);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void deepChainIsBuiltWalkedAndDespawned(boolean fromTheTop) {
    int depth = 100_000;
    List<Entity> chain = world.spawnMany(depth, new Local(1), new Global(0));
    for (int i = 1; i < depth; i++) {
      int child = fromTheTop ? depth - 1 - i : i - 1;
      world.setParent(chain.get(child), chain.get(child + 1));
    }
    Entity top = chain.get(depth - 1);

    world.place();
    assertThat(world.get(chain.get(0), Global.class)).isEqualTo(new Global(depth));
    assertBadArgument(() -> world.setParent(top, chain.get(0)));
    world.despawn(top);
    assertThat(world.entityCount()).isEqualTo(0);
  }

  @Test
  void millionChildrenAreDespawnedOneByOne() {
    int count = 1_000_000;
    Entity parent = world.spawn();
    List<Entity> children = world.spawnMany(count);
    children.forEach(child -> world.setParent(child, parent));

    // From the middle outwards, the worst order for a list or an array.
    for (int i = 0; i < count / 2; i++) {
      world.despawn(children.get(count / 2 + i));
      world.despawn(children.get(count / 2 - 1 - i));
    }
    assertThat(world.children(parent)).isEmpty();
    assertThat(world.entityCount()).isEqualTo(1);
  }

  @Test
  void deepChainGrowsFromLinksThatHaveChildren() {
    Entity top = world.spawn();
    Entity bottom = top;
    for (int depth = 0; depth < 100_000; depth++) {
      Entity link = world.spawn();
      world.setParent(world.spawn(), link);
      world.setParent(link, bottom);
      bottom = link;
    }
    Entity leaf = world.children(bottom).get(0);

    assertBadArgument(() -> world.setParent(top, leaf), top, leaf);
    world.despawn(top);
    assertThat(world.entityCount()).isEqualTo(0);
  }
}
