package dev.colonnade.tests.schedules;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;

import dev.colonnade.Commands;
import dev.colonnade.LateCommands;
import dev.colonnade.SystemStats;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Every;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.RunIf;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.tests.schedules.SwitchesTest.Switchboard;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Script;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import org.junit.jupiter.api.Test;

final class SwitchesTest extends WorldTest<Switchboard> {
  @Component
  record Seed() {}

  @Resource
  static final class Gate {
    boolean open;
  }

  static final class Zulu {
    @Once
    static void second(Log log) {
      log.add("z2");
    }

    @Once
    static void first(Log log) {
      log.add("z1");
    }
  }

  static final class Able {
    @Once
    static void only(Log log) {
      log.add("a");
    }
  }

  static final class Guarded {
    int asked;

    static boolean isOpen(Gate gate, Time time) {
      return gate.open && time.tick() > 1;
    }

    boolean everyOther() {
      return ++asked % 2 == 0;
    }

    @Once
    static void opens(Gate gate, Time time) {
      gate.open = time.delta() > 0;
    }

    @Once
    @RunIf("isOpen")
    static void gated(Log log) {
      log.add("gated");
    }

    @ForEach
    @With(Seed.class)
    @RunIf("everyOther")
    void alternate(Log log) {
      log.add("alternate");
    }
  }

  static final class Sowing {
    @Once
    @Every(seconds = 100)
    static void sow(Time time, Commands commands, LateCommands late, Log log) {
      log.add(time.delta());
      commands.spawn(new Seed());
      late.spawn(new Seed());
    }
  }

  @Ecs
  interface Switchboard extends World {
    @Schedule({Zulu.class, Able.class})
    void step();

    @Schedule(Guarded.class)
    void guarded(float delta);

    @Schedule({Sowing.class, Script.Player.class})
    void sow(float delta);
  }

  SwitchesTest() {
    super(Switchboard.class);
  }

  private List<Object> step() {
    world.step();
    return logged();
  }

  @Test
  void systemsRunInListedThenSourceOrder() {
    assertThat(step()).containsExactly("z2", "z1", "a").inOrder();
    assertThat(world.systems().names())
        .containsAtLeast("Zulu.second", "Zulu.first", "Able.only")
        .inOrder();
  }

  @Test
  void classIsSwitchedAsAWhole() {
    world.systems().disable(Zulu.class);
    assertThat(step()).containsExactly("a");
    assertThat(world.systems().isEnabled("Zulu.first")).isFalse();

    world.systems().enable("Zulu");
    assertThat(step()).hasSize(3);
  }

  @Test
  void oneSystemIsSwitchedByName() {
    world.systems().disable("Zulu.second");
    assertThat(step()).containsExactly("z1", "a").inOrder();
    assertThat(world.systems().isEnabled(Zulu.class)).isFalse();
    assertThat(world.systems().isEnabled("Zulu.first")).isTrue();

    world.systems().enable(Zulu.class);
    assertThat(world.systems().isEnabled("Zulu")).isTrue();
  }

  @Test
  void switchesBelongToOneWorld() {
    open(builder()).systems().disable(Zulu.class);
    assertThat(step()).hasSize(3);
  }

  @Test
  void unknownSystemIsRefused() {
    assertBadArgument(() -> world.systems().disable("Zulu.frist"), "Zulu.frist");
    assertBadArgument(() -> world.systems().run("Zul", 0), "Zul");
    assertBadArgument(() -> world.systems().isEnabled(String.class), "String");
  }

  @Test
  void runIfSeesWhatEarlierSystemsOfTheStepWrote() {
    world.guarded(1);
    assertThat(logged()).isEmpty();
    world.guarded(0);
    assertThat(logged()).isEmpty();
    world.guarded(1);
    assertThat(logged()).containsExactly("gated");
  }

  @Test
  void runIfIsAskedOncePerStepNotPerEntity() {
    world.spawnMany(3, new Seed());
    world.guarded(0);
    assertThat(logged()).isEmpty();
    world.guarded(0);
    assertThat(logged()).hasSize(3);
  }

  @Test
  void runIgnoresSwitchesAndConditionsAndAppliesAllCommands() {
    world.systems().disable(Sowing.class);
    world.systems().run(Sowing.class, 0.5f);
    world.systems().run("Guarded.gated", 0);

    assertThat(logged()).containsExactly(0.5f, "gated").inOrder();
    assertThat(world.select(Seed.class).count()).isEqualTo(2);
  }

  @Test
  void systemsAreMeasuredOnlyWhileSwitchedOn() {
    world.spawnMany(3, new Seed());
    world.guarded(0);
    assertThat(world.stats().systems()).isEmpty();

    world.systems().measure(true);
    for (int step = 0; step < 4; step++) {
      world.guarded(0);
    }
    SystemStats alternate = statsOf("Guarded.alternate");
    assertThat(alternate.runs()).isEqualTo(2);
    assertThat(alternate.entities()).isEqualTo(6);
    assertThat(alternate.nanos()).isGreaterThan(0);

    world.systems().measure(false);
    assertThat(world.stats().systems()).isEmpty();
    world.systems().measure(true);
    world.guarded(0);
    assertThat(statsOf("Guarded.opens").runs()).isEqualTo(1);
  }

  private SystemStats statsOf(String name) {
    return world.stats().systems().stream()
        .filter(stats -> stats.name().equals(name))
        .findAny()
        .orElseThrow();
  }
}
