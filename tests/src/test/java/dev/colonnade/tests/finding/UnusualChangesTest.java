package dev.colonnade.tests.finding;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Cause;
import dev.colonnade.Entity;
import dev.colonnade.Index;
import dev.colonnade.LoadException;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.annotations.ByReference;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.Variant;
import dev.colonnade.tests.support.Saves;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The paths of change that random changes to a small world do not take. */
final class UnusualChangesTest extends WorldTest<UnusualChangesTest.Depot> {
  @Ecs(include = {Shelved.class, Label.class, Weight.class, Heat.class})
  interface Depot extends World {
    @Schedule(Counting.class)
    void count();
  }

  @Component
  record Bin(int number) {}

  @Component
  record Slot(int number) {}

  @Component(sparse = true)
  record Heat(int degrees) {}

  @Component(oneFrame = true)
  record Ping(int from) {}

  @Component
  record Shelved() {}

  @Component
  @ByReference
  record Label(String text) {}

  @Component(flatten = true)
  static final class Weight {
    final int grams;

    Weight(int grams) {
      this.grams = grams;
    }
  }

  @Row
  record SlotRecord(MutableSlot slot) {}

  @Row
  interface SlotCursor {
    MutableSlot slot();
  }

  @Resource(saved = false)
  static final class Notes {
    final List<String> lines = new ArrayList<>();
    Consumer<MutableBin> onAdd = bin -> {};
  }

  static final class Counting {
    private Counting() {}

    @Once
    static void count(Index<Ping> pings, @Variant("home") Index<Slot> homes, Notes notes) {
      notes.lines.add(pings.count(new Ping(1)) + " pings, " + homes.count(new Slot(1)) + " homes");
    }

    @OnAdd(Bin.class)
    static void added(MutableBin bin, Cause cause, Index<Bin> bins, Notes notes) {
      notes.onAdd.accept(bin);
      notes.lines.add(cause + " +" + bins.count(new Bin(1)));
    }

    @OnRemove(Bin.class)
    static void removed(Cause cause, Index<Bin> bins, Notes notes) {
      notes.lines.add(cause + " -" + bins.count(new Bin(1)));
    }
  }

  UnusualChangesTest() {
    super(Depot.class);
  }

  @Test
  void parameterOfAHookStandsStillWhileTheHookSearchesTheWorld() {
    notes().onAdd =
        bin -> {
          bin.number(2);
          notes().lines.add("now " + world.index(Bin.class).count(new Bin(1)));
        };

    world.spawn(new Bin(1));

    assertThat(notes().lines).containsExactly("now 0", "SPAWNED +1").inOrder();
  }

  @Test
  void hooksOfARestoreSeeTheWorldBeforeItAndAfterIt() {
    List<Entity> old = world.spawnMany(2, new Bin(1));
    Snapshot snapshot = world.snapshot();
    old.forEach(world::despawn);
    world.spawn(new Bin(1));
    Notes notes = notes();
    notes.lines.clear();

    world.restore(snapshot);

    assertThat(notes.lines).containsExactly("RESTORED -1", "RESTORED +2", "RESTORED +2").inOrder();
  }

  @Test
  void oneFrameComponentsLeaveAndVariantsStayApart() {
    world.spawn(new Ping(1), new Slot(1));
    Entity home = world.spawn(world.variant(Slot.class, "home").of(new Slot(0)));

    world.count();
    world.setField(home, world.variant(Slot.class, "home"), "number", 1);
    world.count();

    assertThat(notes().lines).containsExactly("1 pings, 0 homes", "0 pings, 1 homes").inOrder();
  }

  @Test
  void settersAreFollowedInChunksThatWereHandedOver() {
    List<Entity> all = world.spawnMany(20_000, new Slot(0), new Heat(0));
    assertThat(world.index(Slot.class).count(new Slot(0))).isEqualTo(all.size());
    assertThat(world.index(Heat.class).count(new Heat(0))).isEqualTo(all.size());
    world.select(Slot.class).set(new Shelved());
    List<Entity> ends = List.of(all.get(0), all.get(all.size() - 1));

    for (Entity end : ends) {
      world.lookup(MutableSlot.class).get(end).number(1);
      world.lookup(MutableHeat.class).get(end).degrees(1);
    }

    assertThat(world.index(Slot.class).all(new Slot(1))).isEqualTo(ends);
    assertThat(world.index(Heat.class).all(new Heat(1))).isEqualTo(ends);
  }

  @Test
  void settersAreFollowedInMemoryThatWasIdleWhenTheIndexWasMade() {
    world.spawnMany(20_000, new Slot(0));
    world.select(Slot.class).despawn();
    Index<Slot> slots = world.index(Slot.class);
    Entity last = world.spawnMany(20_000, new Slot(0)).get(19_999);
    assertThat(slots.count(new Slot(1))).isEqualTo(0);

    world.lookup(MutableSlot.class).get(last).number(1);

    assertThat(slots.all(new Slot(1))).containsExactly(last);
  }

  @Test
  void indexMayBeMadeInTheMiddleOfALoopOverRecords() {
    world.spawnMany(3, new Slot(0));

    world.query(SlotRecord.class).forEach(row -> fillTwo(row.slot()));

    assertThat(world.index(Slot.class).count(new Slot(1))).isEqualTo(2);
  }

  @Test
  void indexMayBeMadeInTheMiddleOfALoopOverCursors() {
    world.spawnMany(3, new Slot(0));

    world.query(SlotCursor.class).forEach(row -> fillTwo(row.slot()));

    assertThat(world.index(Slot.class).count(new Slot(1))).isEqualTo(2);
  }

  @Test
  void recordsByReferenceAndFlattenedClassesAreKeys() {
    Entity crate = world.spawn(new Label("tea"), new Weight(5));
    world.spawn(new Label("salt"), new Weight(6));

    assertThat(world.index(Label.class).all(new Label("tea"))).containsExactly(crate);
    assertThat(world.index(Weight.class).all(new Weight(5))).containsExactly(crate);
  }

  @Test
  void fileThatFailsToLoadLeavesTheAnswersAsTheyWere() {
    Entity entity = world.spawn(new Slot(0));
    byte[] file = Saves.save(world);
    world.set(entity, new Slot(1));
    assertThat(world.index(Slot.class).all(new Slot(1))).containsExactly(entity);

    assertThrows(
        LoadException.class, () -> Saves.load(world, Arrays.copyOf(file, file.length - 5)));

    assertThat(world.index(Slot.class).all(new Slot(1))).containsExactly(entity);
  }

  private void fillTwo(MutableSlot slot) {
    if (world.index(Slot.class).count(new Slot(1)) < 2) {
      slot.number(1);
    }
  }

  private Notes notes() {
    return world.resource(Notes.class);
  }
}
