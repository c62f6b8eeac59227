package dev.colonnade.tests.saving;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.tests.saving.Parts.Bag;
import dev.colonnade.tests.saving.Parts.Log;
import dev.colonnade.tests.saving.Parts.Position;
import dev.colonnade.tests.saving.Parts.Socket;
import dev.colonnade.tests.saving.Parts.Texture;
import dev.colonnade.tests.saving.Parts.Tracked;
import dev.colonnade.tests.saving.Parts.Vec;
import dev.colonnade.tests.support.Layout;
import java.util.List;

class SnapshotTest {
  @EachLayout
  void restoredWorldMatchesOneThatNeverTookTheDetour(Layout layout) {
    Sandbox straight = Worlds.midGame(layout);
    Sandbox world = Worlds.midGame(layout);
    Snapshot snapshot = world.snapshot();
    Worlds.churn(world, 1, 500);
    world.systems().disable("Play.move");
    Worlds.play(world, 9);
    world.trim();

    world.restore(snapshot);

    assertThat(Worlds.contents(world)).isEqualTo(Worlds.contents(straight));
    for (Sandbox each : List.of(straight, world)) {
      Worlds.play(each, 7);
      Worlds.play(Worlds.churn(each, 2, 200), 7);
    }
    assertThat(Worlds.contents(world)).isEqualTo(Worlds.contents(straight));
  }

  @EachLayout
  void rollingBackOnEveryFrameChangesNothing(Layout layout) {
    Sandbox straight = Worlds.midGame(layout);
    Sandbox world = Worlds.midGame(layout);
    Snapshot reused = world.snapshot();
    for (int frame = 0; frame < 30; frame++) {
      assertThat(world.snapshot(reused)).isSameInstanceAs(reused);
      Worlds.play(world, 8);
      world.restore(reused);
      Worlds.play(world, 1 + frame % 2);
      Worlds.play(straight, 1 + frame % 2);
      assertThat(Worlds.contents(world)).isEqualTo(Worlds.contents(straight));
    }
  }

  @EachLayout
  void restoresSeveralChunksAfterClear(Layout layout) {
    Sandbox world = Sandboxes.create(layout);
    world.spawnEach(9_000, i -> new Object[] {new Position(i, -i)});
    List<String> before = Worlds.contents(world);
    Snapshot snapshot = world.snapshot();
    world.clear();
    world.trim();

    world.restore(snapshot);

    assertThat(snapshot.entityCount()).isEqualTo(9_000);
    assertThat(Worlds.contents(world)).isEqualTo(before);
  }

  @EachLayout
  void restoreFiresNoHooks(Layout layout) {
    Sandbox world = Sandboxes.create(layout);
    Entity first = world.spawn(new Tracked(1, Entity.NONE));
    Snapshot snapshot = world.snapshot();
    world.despawn(first);
    world.spawn(new Tracked(2, Entity.NONE));
    world.resource(Log.class).lines.clear();

    world.restore(snapshot);

    assertThat(world.isAlive(first)).isTrue();
    assertThat(world.resource(Log.class).lines).isEmpty();
  }

  @EachLayout
  void unsavedComponentComesBackByReference(Layout layout) {
    Sandbox world = Sandboxes.create(layout);
    Texture texture = new Texture();
    Entity entity = world.spawn(texture);
    Snapshot snapshot = world.snapshot();
    world.despawn(entity);

    world.restore(snapshot);

    assertThat(world.get(entity, Texture.class)).isSameInstanceAs(texture);
  }

  @EachLayout
  void objectWithCodecIsCopiedForEachRestore(Layout layout) {
    Sandbox world = Sandboxes.create(layout);
    Entity entity = world.spawn(new Bag("rope"));
    Snapshot snapshot = world.snapshot();
    for (int round = 0; round < 2; round++) {
      world.get(entity, Bag.class).items.add("torch");
      world.restore(snapshot);
      assertThat(world.get(entity, Bag.class).items).containsExactly("rope");
    }
  }

  @EachLayout
  void referenceWithoutCodecIsNamedOnlyWhileTheWorldHoldsOne(Layout layout) {
    Sandbox world = Sandboxes.create(layout);
    Entity entity = world.spawn(new Socket());

    assertThat(assertThrows(IllegalStateException.class, world::snapshot))
        .hasMessageThat()
        .containsMatch("(?si)Socket.*codec");
    world.despawn(entity);
    assertThat(world.snapshot().entityCount()).isEqualTo(0);
  }

  @EachLayout
  void resourceWithoutCodecIsLeftAlone(Layout layout) {
    Sandbox world = Sandboxes.builder(layout).resource(new Vec(1, 1)).build();
    Snapshot snapshot = world.snapshot();
    world.setResource(new Vec(2, 2));

    world.restore(snapshot);

    assertThat(world.resource(Vec.class)).isEqualTo(new Vec(2, 2));
  }

  @EachLayout
  void snapshotOfAnotherWorldIsRefused(Layout layout) {
    Snapshot foreign = Sandboxes.create(layout).snapshot();
    Sandbox world = Worlds.midGame(layout);
    List<String> before = Worlds.contents(world);

    assertThrows(IllegalArgumentException.class, () -> world.restore(foreign));
    assertThrows(IllegalArgumentException.class, () -> world.snapshot(foreign));
    assertThat(Worlds.contents(world)).isEqualTo(before);
  }
}
