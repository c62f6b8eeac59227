package dev.colonnade.tests.sorting;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.tests.sorting.SortingTest.First;
import dev.colonnade.tests.sorting.SortingTest.Middle;
import dev.colonnade.tests.sorting.SortingTest.Scene;
import dev.colonnade.tests.sorting.SortingTest.Second;
import dev.colonnade.tests.support.ChunkedWorldTest;
import org.junit.jupiter.api.Test;

/** Only chunks have archetypes. */
final class ArchetypeOrderTest extends ChunkedWorldTest<Scene> {
  ArchetypeOrderTest() {
    super(Scene.class);
  }

  @Test
  void archetypesAreVisitedInOrderOfSavedNames() {
    Entity zebra = world.spawn(new First());
    Entity middle = world.spawn(new Middle());
    Entity ant = world.spawn(new Second());

    world.systems().run("Orders.unsorted", 0);
    assertThat(logged()).containsExactly(ant, middle, zebra).inOrder();
    assertThat(world.select()).containsExactly(ant, middle, zebra).inOrder();
  }
}
