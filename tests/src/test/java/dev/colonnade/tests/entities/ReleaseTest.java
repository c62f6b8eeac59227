package dev.colonnade.tests.entities;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.tests.entities.Components.Handle;
import dev.colonnade.tests.entities.Components.Holder;
import dev.colonnade.tests.entities.Components.Marked;
import dev.colonnade.tests.entities.Components.Mass;
import dev.colonnade.tests.entities.Components.Parcel;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** No stale row or buffer may keep an object that the world has let go. */
final class ReleaseTest extends ThingsTest {
  private final Map<String, WeakReference<?>> watched = new TreeMap<>();

  private <T> T watch(String path, T object) {
    watched.put(path, new WeakReference<>(object));
    return object;
  }

  /** An entity that holds one object as a component and one in a field, and has been iterated. */
  private Entity holder(String path) {
    Entity entity =
        world.spawn(
            new Mass(1),
            watch(path + " component", new Handle()),
            new Holder(watch(path + " field", new Object())));
    world.play(0);
    return entity;
  }

  private void assertAllCollected() {
    for (int attempt = 0; attempt < 3 && !watched.isEmpty(); attempt++) {
      System.gc();
      watched.values().removeIf(reference -> reference.refersTo(null));
    }
    assertThat(watched.keySet()).isEmpty();
  }

  @Test
  void directChangesLetGo() {
    Entity removed = holder("remove");
    Entity despawned = holder("despawn");
    Entity moved = holder("move");
    Entity replaced = holder("replace");

    world.set(moved, new Marked());
    world.despawn(moved);
    world.remove(removed, Handle.class);
    world.remove(removed, Holder.class);
    world.despawn(despawned);
    world.set(replaced, new Handle(), new Holder(null));

    assertAllCollected();
  }

  @Test
  void bulkChangesLetGo() {
    holder("remove");
    world.select().set(new Marked());
    world.select().remove(Handle.class);
    world.select().remove(Holder.class);
    holder("despawn");
    world.select(Handle.class).despawn();

    assertAllCollected();
  }

  @Test
  void clearLetsGo() {
    holder("clear");
    world.send(new Parcel(watch("unread event", new Object())));
    world.clear();
    assertAllCollected();
  }

  @Test
  void buffersLetGo() {
    Entity dead = world.spawn();
    world.despawn(dead);
    script()
        .commands(
            commands -> {
              commands.despawn(commands.spawn(watch("applied", new Handle())));
              commands.set(dead, watch("dropped", new Handle()));
            })
        .late(late -> late.set(dead, watch("dropped late", new Handle())));
    world.send(new Parcel(watch("read event", new Object())));
    world.play(0);
    world.play(0);

    script()
        .late(late -> late.spawn(watch("discarded late", new Handle())))
        .commands(
            commands -> {
              commands.spawn(watch("discarded", new Handle()));
              throw new ArithmeticException();
            });
    assertThrows(ArithmeticException.class, () -> world.play(0));
    assertBadArgument(() -> world.spawn(watch("refused", new Handle()), "no component"));

    assertAllCollected();
  }
}
