package dev.colonnade.tests.events;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.EventReader;
import dev.colonnade.EventWriter;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.Every;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.RunIf;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.tests.events.EventTest.Radio;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Script;
import dev.colonnade.tests.support.WorldTest;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class EventTest extends WorldTest<Radio> {
  private static final int LIMIT = 65_536;

  @Event
  record Ping(int number) {}

  @Event
  record Unheard() {}

  @Component
  record Listener() {}

  @Resource
  static final class Plan {
    int toSend;
    int sent;
    boolean listening = true;
    boolean failing;
  }

  static final class Sender {
    @Once
    static void send(Plan plan, EventWriter<Ping> pings) {
      for (int i = 0; i < plan.toSend; i++) {
        pings.send(new Ping(plan.sent++));
      }
    }
  }

  static final class Receiver {
    static boolean listening(Plan plan) {
      return plan.listening;
    }

    @Once
    @RunIf("listening")
    static void receive(EventReader<Ping> pings, Plan plan, Log log) {
      if (plan.failing) {
        throw new ArithmeticException();
      }
      pings.forEach(ping -> log.add(ping.number()));
    }
  }

  static final class Slow {
    @Once
    @Every(seconds = 3)
    static void receive(EventReader<Ping> pings, Log log) {
      log.add("slow " + pings.size());
    }
  }

  static final class Echo {
    @Once
    static void echo(EventReader<Ping> in, EventWriter<Ping> out, Log log) {
      for (Ping ping : in) {
        out.send(new Ping(ping.number() + 1));
      }
      in.forEach(log::add);
    }
  }

  static final class Crowd {
    @ForEach
    @With(Listener.class)
    static void hear(EventReader<Ping> pings, Log log) {
      log.add(pings.size());
    }
  }

  @Ecs
  interface Radio extends World {
    @Schedule({Sender.class, Receiver.class})
    void sendThenReceive();

    @Schedule({Receiver.class, Sender.class})
    void receiveThenSend();

    @Schedule(Sender.class)
    void emit();

    @Schedule(value = Receiver.class, fixedHz = 1)
    void receive(float delta);

    @Schedule({Sender.class, Slow.class})
    void slow(float delta);

    @Schedule(Echo.class)
    void echo();

    @Schedule(Crowd.class)
    void crowd();

    @Schedule(Script.Player.class)
    void play();
  }

  private Plan plan;

  EventTest() {
    super(Radio.class);
  }

  @BeforeEach
  void sendOneAStep() {
    plan = world.resource(Plan.class);
    plan.toSend = 1;
  }

  private void leaveOnlyTheReceiverListening() {
    Stream.of(Slow.class, Echo.class, Crowd.class).forEach(world.systems()::disable);
  }

  @Test
  void readerAfterTheWriterSeesEventsInTheSameStep() {
    plan.toSend = 2;
    world.sendThenReceive();
    assertThat(logged()).containsExactly(0, 1).inOrder();
    world.sendThenReceive();
    assertThat(logged()).containsExactly(2, 3).inOrder();
  }

  @Test
  void readerBeforeTheWriterSeesThemInTheNextStep() {
    world.receiveThenSend();
    assertThat(logged()).isEmpty();
    world.receiveThenSend();
    assertThat(logged()).containsExactly(0);
  }

  @Test
  void readerThatRunsZeroOneOrThreeTimesAFrameSeesEachOnce() {
    for (int steps : new int[] {0, 1, 3, 0, 0, 0, 3, 1}) {
      world.emit();
      world.receive(steps);
    }
    assertThat(logged()).containsExactly(0, 1, 2, 3, 4, 5, 6, 7).inOrder();
  }

  @Test
  void readerUnderEveryGetsAllSinceItLastRan() {
    for (int step = 0; step < 6; step++) {
      world.slow(1);
    }
    assertThat(logged()).containsExactly("slow 3", "slow 3");
  }

  @Test
  void eachReaderHasItsOwnPlace() {
    world.spawnMany(2, new Listener());
    world.sendThenReceive();
    world.crowd();
    world.crowd();
    assertThat(logged()).containsExactly(0, 1, 1, 0, 0).inOrder();
  }

  @Test
  void windowIsFixedWhileItsSystemSends() {
    world.send(new Ping(0));
    world.echo();
    assertThat(logged()).containsExactly(new Ping(0));
    world.echo();
    assertThat(logged()).containsExactly(new Ping(1));
  }

  @Test
  void disabledReaderMissesEvents() {
    world.systems().disable(Receiver.class);
    world.sendThenReceive();
    world.emit();
    world.systems().enable(Receiver.class);
    world.sendThenReceive();
    assertThat(logged()).containsExactly(2);
  }

  @Test
  void enablingAnEnabledReaderLosesNothing() {
    world.emit();
    world.systems().enable(Receiver.class);
    world.receive(1);
    assertThat(logged()).containsExactly(0);
  }

  @Test
  void readerSkippedByRunIfMissesEvents() {
    plan.listening = false;
    world.sendThenReceive();
    plan.listening = true;
    world.sendThenReceive();
    assertThat(logged()).containsExactly(1);
  }

  @Test
  void idleReaderLosesTheOldestPastTheLimit() {
    leaveOnlyTheReceiverListening();
    plan.toSend = LIMIT / 2 + 5;
    world.emit();
    world.emit();
    assertThat(world.stats().droppedEvents()).isEqualTo(10);

    world.receive(1);
    assertThat(logged())
        .containsExactlyElementsIn(IntStream.range(10, LIMIT + 10).boxed().toList())
        .inOrder();
  }

  @Test
  void burstIsNeverDroppedForAReaderThatKeepsUp() {
    leaveOnlyTheReceiverListening();
    plan.toSend = LIMIT + 10;
    world.receiveThenSend();
    world.receiveThenSend();

    assertThat(logged()).hasSize(LIMIT + 10);
    assertThat(world.stats().droppedEvents()).isEqualTo(0);
  }

  @Test
  void idleReaderCostsABusyOneNothing() {
    plan.toSend = LIMIT + 10;
    world.receiveThenSend();
    world.receiveThenSend();
    world.receiveThenSend();
    assertThat(logged()).hasSize(2 * (LIMIT + 10));
  }

  @Test
  void eventsThatNobodyReadsDoNotCountAsDropped() {
    for (int i = 0; i < LIMIT + 10; i++) {
      world.send(new Unheard());
    }
    world.emit();
    assertThat(world.stats().droppedEvents()).isEqualTo(0);
  }

  @Test
  void clearDropsUnreadEvents() {
    world.emit();
    world.clear();
    world.sendThenReceive();
    assertThat(logged()).containsExactly(1);
  }

  @Test
  void worldSendsBetweenStepsAndFromASystemThatTakesIt() {
    world.send(new Ping(7));
    script().direct(inner -> inner.send(new Ping(8)));
    world.play();
    world.receive(1);
    assertThat(logged()).containsExactly(7, 8).inOrder();
  }

  @Test
  void ordinarySystemMustUseAWriter() {
    script().late(late -> world.send(new Ping(1)));
    assertBadState(world::play, "EventWriter");
  }

  @Test
  void whatIsNoEventIsRefused() {
    assertBadArgument(() -> world.send("ping"), "String", "@Event");
    assertNullRefused(() -> world.send(null), "null");
  }

  @Test
  void readerThatThrowsIsShownItsEventsAgain() {
    world.emit();
    plan.failing = true;
    assertThrows(ArithmeticException.class, () -> world.receive(1));
    plan.failing = false;
    world.receive(1);
    assertThat(logged()).containsExactly(0);
  }
}
