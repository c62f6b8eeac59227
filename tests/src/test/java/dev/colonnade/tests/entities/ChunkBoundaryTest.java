package dev.colonnade.tests.entities;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.WorldStats;
import dev.colonnade.tests.entities.Components.Marked;
import dev.colonnade.tests.entities.Components.Mass;
import dev.colonnade.tests.entities.Components.Weighed;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Layout;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Rows that move at the first and last places of a chunk. */
final class ChunkBoundaryTest extends ThingsTest {
  private static final int COUNT = 2 * MAX_ROWS + 1;
  private static final int[] EDGES = {COUNT - 1, 0, MAX_ROWS - 1, MAX_ROWS, 2 * MAX_ROWS - 1};

  private final Map<Entity, Mass> masses = new HashMap<>();
  private final Set<Entity> marked = new HashSet<>();
  private List<Entity> entities;

  @BeforeEach
  void fillThreeChunks() {
    entities = spawnNumbered(COUNT);
    for (int i = 0; i < COUNT; i++) {
      masses.put(entities.get(i), new Mass(i));
    }
  }

  private void assertAgreesWithMap() {
    Map<Entity, Mass> iterated = new HashMap<>();
    world.query(Weighed.class).forEach(row -> iterated.put(row.entity(), row.mass()));
    Lookup<Mass> lookup = world.lookup(Mass.class);

    assertThat(world.query(Weighed.class).count()).isEqualTo(masses.size());
    assertWithMessage("iteration agrees").that(iterated.equals(masses)).isTrue();
    assertThat(entities.stream().filter(e -> !Objects.equals(lookup.find(e), masses.get(e))))
        .isEmpty();
    assertThat(entities.stream().filter(e -> world.has(e, Marked.class) != marked.contains(e)))
        .isEmpty();
    Internals.checkInvariants(world);
  }

  @Test
  void addingAndRemovingSingly() {
    for (int edge : EDGES) {
      world.set(entities.get(edge), new Marked());
      marked.add(entities.get(edge));
      assertAgreesWithMap();
    }
    for (int edge : EDGES) {
      world.remove(entities.get(edge), Marked.class);
      marked.remove(entities.get(edge));
      assertAgreesWithMap();
    }
  }

  @Test
  void despawningSingly() {
    for (int edge : EDGES) {
      world.despawn(entities.get(edge));
      masses.remove(entities.get(edge));
      assertAgreesWithMap();
    }
  }

  @Test
  void addingAndRemovingInBulkIntoAnArchetypeThatHasRows() {
    world.set(entities.get(0), new Marked());
    assertThat(world.select(Mass.class).set(new Marked())).isEqualTo(COUNT);
    marked.addAll(entities);
    assertAgreesWithMap();

    world.remove(entities.get(MAX_ROWS), Marked.class);
    assertThat(world.select(Mass.class).remove(Marked.class)).isEqualTo(COUNT - 1);
    marked.clear();
    assertAgreesWithMap();
  }

  @Test
  void statsCountArchetypesAndChunks() {
    world.set(entities.get(0), new Marked());
    WorldStats stats = world.stats();

    assertThat(stats.entities()).isEqualTo(COUNT);
    assertThat(stats.archetypes()).isEqualTo(layout == Layout.CHUNKED ? 2 : 0);
    assertThat(stats.chunks()).isEqualTo(layout == Layout.CHUNKED ? 3 : 0);
    assertThat(stats.bytes()).isAtLeast(COUNT * (long) Integer.BYTES);
  }

  @Test
  void trimGivesMemoryBackAndLosesNothing() {
    for (Entity doomed : entities.subList(10, COUNT)) {
      world.despawn(doomed);
      masses.remove(doomed);
    }
    long before = world.stats().bytes();
    world.trim();

    assertThat(world.stats().bytes()).isLessThan(before);
    assertAgreesWithMap();
  }
}
