package dev.colonnade.tests.inherited;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.Every;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.MainThread;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.RunIf;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

final class InheritedSystemTest extends WorldTest<InheritedSystemTest.Kitchen> {
  @Component
  record Timer(int left) {}

  @Component
  record Stopped() {}

  @Component
  record Guest() {}

  abstract static class Countdown {
    abstract int rate();

    boolean wound() {
      return true;
    }

    @ForEach
    @RunIf("wound")
    void tick(MutableTimer timer) {
      timer.addLeft(-rate());
    }
  }

  static final class Slow extends Countdown {
    @Override
    int rate() {
      return 1;
    }
  }

  static final class Tuned extends Countdown {
    private final int rate;

    Tuned(int rate) {
      this.rate = rate;
    }

    @Override
    int rate() {
      return rate;
    }
  }

  static final class Unwound extends Countdown {
    @Override
    int rate() {
      return 1000;
    }

    @Override
    boolean wound() {
      return false;
    }
  }

  static final class Stoppable extends Countdown {
    @Override
    int rate() {
      return 5;
    }

    @Override
    @ForEach
    @Without(Stopped.class)
    void tick(MutableTimer timer) {
      super.tick(timer);
    }
  }

  interface Tidy {
    @Once
    default void wipe(Log log) {
      log.add("wipe");
    }
  }

  abstract static class Cook<T> {
    abstract T dish();

    @Once
    void chop(Log log) {
      log.add("chop " + dish());
    }

    @Once
    abstract void heat(Log log);

    @OnAdd(Guest.class)
    void greet(Log log) {
      log.add("offer " + dish());
    }
  }

  abstract static class Baker extends Cook<String> implements Tidy {
    @Once
    void knead(Log log) {
      log.add("knead");
    }

    @Override
    void heat(Log log) {
      log.add("bake");
    }
  }

  static final class PieMaker extends Baker {
    @Override
    String dish() {
      return "pie";
    }

    @Once
    static void serve(Log log) {
      log.add("serve");
    }

    @OnAdd(Guest.class)
    static void seat(Log log) {
      log.add("seat");
    }
  }

  static final class BunMaker extends Baker {
    @Override
    String dish() {
      return "bun";
    }
  }

  static class Bell {
    @Once
    @Every(seconds = 2)
    void ring(Log log) {
      log.add(getClass().getSimpleName());
    }
  }

  static final class Gong extends Bell {}

  static final class Buzzer extends Bell {
    @Once
    void buzz(Log log) {
      log.add("buzz");
    }
  }

  @Event
  record Order() {}

  abstract static class Waiter {
    World world;

    @Once
    void order() {
      world.send(new Order());
    }
  }

  static final class Trainee extends Waiter {}

  @MainThread
  static final class HeadWaiter extends Waiter {}

  @Ecs(hooks = BunMaker.class)
  interface Kitchen extends World {
    @Schedule({Slow.class, Tuned.class, Unwound.class})
    void count();

    @Schedule(Stoppable.class)
    void countUnlessStopped();

    @Schedule(PieMaker.class)
    void cook();

    @Schedule({Bell.class, Gong.class})
    void ring(float delta);

    @Schedule(Buzzer.class)
    void buzz(float delta);

    @Schedule(HeadWaiter.class)
    void serve();

    @Schedule(Trainee.class)
    void train();
  }

  InheritedSystemTest() {
    super(Kitchen.class);
  }

  @Override
  protected WorldBuilder<Kitchen> builder() {
    return super.builder().systems(new Tuned(10));
  }

  @Test
  void eachListedSubclassRunsTheSystemOnItsOwnInstanceAndCondition() {
    Entity egg = world.spawn(new Timer(100));

    world.count();

    assertThat(world.get(egg, Timer.class)).isEqualTo(new Timer(89));
  }

  @Test
  void annotatedOverrideReplacesTheSystem() {
    Entity egg = world.spawn(new Timer(100));
    Entity tea = world.spawn(new Timer(100), new Stopped());

    world.countUnlessStopped();

    assertThat(world.get(egg, Timer.class)).isEqualTo(new Timer(95));
    assertThat(world.get(tea, Timer.class)).isEqualTo(new Timer(100));
  }

  @Test
  void farthestSupertypeRunsFirstAndAPlainOverrideKeepsItsPlace() {
    world.cook();

    assertThat(logged()).containsExactly("chop pie", "bake", "wipe", "knead", "serve").inOrder();
  }

  @Test
  void inheritedHookFiresOncePerSubclassBeforeItsOwn() {
    world.spawn(new Guest());

    assertThat(logged()).containsExactly("offer pie", "seat", "offer bun").inOrder();
  }

  @Test
  void systemIsSwitchedAndSavedUnderTheNameOfTheSubclass() {
    Entity egg = world.spawn(new Timer(100));
    world.systems().disable("Slow.tick");
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    world.save(file);

    Kitchen loaded = open(builder());
    loaded.load(new ByteArrayInputStream(file.toByteArray()));
    loaded.count();

    assertThat(loaded.get(egg, Timer.class)).isEqualTo(new Timer(90));
    assertThat(loaded.systems().isEnabled(Slow.class)).isFalse();
    assertThrows(IllegalArgumentException.class, () -> loaded.systems().disable("Countdown.tick"));
  }

  @Test
  void subclassWithoutSystemsRunsBesideItsListedParentOnItsOwnTimer() {
    world.ring(1);
    assertThat(logged()).isEmpty();

    world.ring(1);
    assertThat(logged()).containsExactly("Bell", "Gong").inOrder();
  }

  @Test
  void subclassWithSystemsLeavesThoseOfAListedParentToIt() {
    world.buzz(2);

    assertThat(logged()).containsExactly("buzz");
  }

  @Test
  void subclassThatCannotBeMadeIsAskedForByName() {
    assertThat(assertThrows(IllegalStateException.class, () -> super.builder().build()))
        .hasMessageThat()
        .contains("Tuned.tick");
  }

  @Test
  void mainThreadOnTheSubclassAppliesToWhatItInherits() {
    Waiter trainee = new Trainee();
    Waiter head = new HeadWaiter();
    Kitchen kitchen = open(builder().systems(trainee).systems(head));
    trainee.world = kitchen;
    head.world = kitchen;

    kitchen.serve();

    assertThat(assertThrows(IllegalStateException.class, kitchen::train))
        .hasMessageThat()
        .contains("mark the system @MainThread");
  }
}
