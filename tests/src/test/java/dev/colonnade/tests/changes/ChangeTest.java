package dev.colonnade.tests.changes;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;

import dev.colonnade.Commands;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.World;
import dev.colonnade.annotations.Added;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.annotations.With;
import dev.colonnade.tests.changes.ChangeTest.Watched;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Script;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class ChangeTest extends WorldTest<Watched> {
  @Component
  record Level(int value) {}

  @Component
  record Colour(int rgb) {}

  @Component
  record Chosen() {}

  @Component
  static final class Notes {
    int pages;
  }

  @Row
  record Editable(MutableLevel level) {}

  @Row
  @Changed(Level.class)
  record Fresh(Entity entity) {}

  static final class Watching {
    @ForEach
    @Changed(Level.class)
    static void changed(Entity self, Log log) {
      log.add(self);
    }
  }

  static final class Writing {
    @ForEach
    static void chosen(MutableLevel level, @Maybe Chosen chosen) {
      if (chosen != null) {
        level.addValue(1);
      }
    }
  }

  static final class Others {
    @ForEach
    @Added(Level.class)
    static void added(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @Added(Chosen.class)
    static void tagAdded(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @Changed({Level.class, Colour.class})
    static void both(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @Changed(Notes.class)
    static void notes(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    @Changed(Level.class)
    @SortedBy(component = Level.class, field = "value")
    static void sorted(Entity self, Log log) {
      log.add(self);
    }

    @ForEach
    static void scribble(Notes notes) {
      notes.pages++;
    }

    @ForEachChunk
    @With(Chosen.class)
    static void writableColumns(LevelColumns levels) {}

    @ForEachChunk
    static void readColumns(@Read LevelColumns levels) {}

    @ForEach(parallel = true)
    @With(Chosen.class)
    static void parallel(MutableLevel level) {
      level.value(1);
    }

    @ForEach
    @Changed(Level.class)
    static void ownSetter(Entity self, MutableLevel level, Log log) {
      level.addValue(1);
      log.add(self);
    }

    @ForEach
    @Changed(Level.class)
    static void ownCommand(Entity self, Commands commands, Log log) {
      commands.set(self, new Level(0));
      log.add(self);
    }

    @Once
    static void rows(Query<Fresh> fresh, Log log) {
      log.add(fresh.count());
      fresh.forEach(row -> log.add(row.entity()));
    }
  }

  static final class Dimming {
    @OnAdd(Disabled.class)
    static void dim(@Maybe MutableLevel level) {
      level.value(-1);
    }
  }

  @Ecs(hooks = Dimming.class)
  interface Watched extends World {
    @Schedule(Watching.class)
    void watch();

    @Schedule({Watching.class, Writing.class})
    void watchThenWrite();

    @Schedule(Others.class)
    void others();

    @Schedule(Script.Player.class)
    void play();
  }

  private Entity first;
  private Entity second;

  ChangeTest() {
    super(Watched.class);
  }

  @BeforeEach
  void spawnTwoThatWatchingHasSeen() {
    first = world.spawn(new Level(0));
    second = world.spawn(new Level(0));
    assertThat(changed()).containsExactly(first, second);
  }

  private List<Object> changed() {
    world.watch();
    return logged();
  }

  private List<Object> run(String system) {
    world.systems().run("Others." + system, 0);
    return logged();
  }

  @Test
  void everyKindOfWriteIsSeenOnceAndOnItsEntityAlone() {
    List<Runnable> writes =
        List.of(
            () -> world.set(second, new Level(0)),
            () -> world.lookup(MutableLevel.class).get(second).value(1),
            () -> world.lookup(MutableLevel.class).get(second).addValue(1),
            () -> world.lookup(MutableLevel.class).get(second).set(new Level(5)),
            () ->
                world.query(Editable.class).stream()
                    .filter(row -> row.level().value() == 5)
                    .forEach(row -> row.level().value(6)),
            () -> world.setField(second, world.component("Level"), "value", 7),
            () -> script().commands(commands -> commands.set(second, new Level(8))),
            () -> script().late(late -> late.set(second, new Level(9))),
            () -> script().direct(inner -> inner.lookup(MutableLevel.class).get(second).value(10)),
            () -> world.set(second, new Level(11), new Chosen()),
            () -> world.select(Chosen.class).set(new Level(12)),
            () -> run("parallel"));
    for (int i = 0; i < writes.size(); i++) {
      writes.get(i).run();
      world.play();
      assertWithMessage("after write %s", i).that(changed()).containsExactly(second);
      assertThat(changed()).isEmpty();
    }
  }

  @Test
  void takingAMutableViewIsNoChange() {
    assertThat(world.lookup(MutableLevel.class).get(first).value()).isEqualTo(0);
    assertThat(world.query(Editable.class)).hasSize(2);
    world.systems().run(Writing.class, 0);
    assertThat(changed()).isEmpty();
  }

  @Test
  void readerBeforeTheWriterSeesTheChangeInTheNextStep() {
    world.set(first, new Chosen());
    world.watchThenWrite();
    assertThat(logged()).isEmpty();
    world.remove(first, Chosen.class);
    world.watchThenWrite();
    world.watchThenWrite();
    assertThat(logged()).containsExactly(first);
  }

  @Test
  void readerThatWasOffMissesNothing() {
    world.systems().disable(Watching.class);
    world.set(first, new Level(1));
    for (int step = 0; step < 100; step++) {
      world.watchThenWrite();
    }
    world.systems().enable(Watching.class);

    assertThat(changed()).containsExactly(first);
    assertThat(changed()).isEmpty();
  }

  @Test
  void changeFollowsItsEntityThroughMovesAndAMoveIsNoChange() {
    world.set(first, new Level(1));
    world.set(first, new Chosen());
    world.select().set(new Colour(1));
    world.select().remove(Chosen.class);
    world.trim();
    assertThat(changed()).containsExactly(first);
  }

  @Test
  void rowThatFillsAGapInAnotherChunkKeepsItsState() {
    Entity last = world.spawnMany(MAX_ROWS, new Level(0)).get(MAX_ROWS - 1);
    changed();
    world.set(last, new Level(1));
    world.set(second, new Level(1));
    world.despawn(first);
    world.despawn(second);
    assertThat(changed()).containsExactly(last);
  }

  @Test
  void writableColumnsChangeTheirChunkAndReadOnesNothing() {
    List<Entity> chosen = world.spawnMany(2, new Level(0), new Chosen());
    changed();
    run("readColumns");
    assertThat(changed()).isEmpty();
    run("writableColumns");
    assertThat(changed()).containsExactlyElementsIn(chosen);
  }

  @Test
  void addedMatchesGainsButNotReplacements() {
    assertThat(run("added")).containsExactly(first, second);
    world.set(first, new Level(1), new Chosen());
    assertThat(run("added")).isEmpty();
    assertThat(run("tagAdded")).containsExactly(first);

    world.remove(second, Level.class);
    world.set(second, new Level(0));
    world.select().set(new Chosen());
    assertThat(run("added")).containsExactly(second);
    assertThat(run("tagAdded")).containsExactly(second);
  }

  @Test
  void allListedComponentsMustHaveChanged() {
    world.select().set(new Colour(0));
    run("both");
    world.set(first, new Level(1));
    world.set(second, new Level(1), new Colour(1));
    assertThat(run("both")).containsExactly(second);
  }

  @Test
  void byReferenceComponentChangesOnlyBySet() {
    Notes notes = new Notes();
    world.set(first, notes);
    assertThat(run("notes")).containsExactly(first);
    run("scribble");
    assertThat(run("notes")).isEmpty();
    world.set(first, notes);
    assertThat(run("notes")).containsExactly(first);
  }

  @Test
  void ownSetterIsHiddenFromTheSystemButNotFromOthers() {
    assertThat(run("ownSetter")).hasSize(2);
    assertThat(run("ownSetter")).isEmpty();
    assertThat(changed()).hasSize(2);
  }

  @Test
  void ownCommandIsAChange() {
    assertThat(run("ownCommand")).hasSize(2);
    assertThat(run("ownCommand")).hasSize(2);
  }

  @Test
  void changeFilterCombinesWithSorting() {
    run("sorted");
    Entity third = world.spawn(new Level(1));
    world.set(first, new Level(2));
    assertThat(run("sorted")).containsExactly(third, first).inOrder();
  }

  @Test
  void rowFilterCountsFromTheLastRunOfItsSystem() {
    assertThat(run("rows")).containsExactly(2, first, second);
    world.set(second, new Level(1));
    assertThat(run("rows")).containsExactly(1, second);
    assertThat(run("rows")).containsExactly(0);
  }

  @Test
  void rowWithAChangeFilterWorksOnlyInSystems() {
    assertBadArgument(() -> world.query(Fresh.class), "Fresh", "system");
  }

  @Test
  void setterInAHookIsAChange() {
    script().commands(commands -> commands.set(first, new Disabled()));
    world.play();
    world.set(second, new Disabled());
    world.select(Disabled.class).remove(Disabled.class);
    assertThat(changed()).containsExactly(first, second);
  }
}
