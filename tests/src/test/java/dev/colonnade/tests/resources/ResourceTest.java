package dev.colonnade.tests.resources;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;

import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.resources.ResourceTest.Studio;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

final class ResourceTest extends WorldTest<Studio> {
  @Resource
  record Gravity(int pull) {}

  @Resource
  static final class Score {
    int points;
  }

  static final class Greeter {
    private final String greeting;

    Greeter(String greeting) {
      this.greeting = greeting;
    }

    @Once
    void greet(@Resource Appendable out) {
      try {
        out.append(greeting);
      } catch (IOException e) {
        throw new AssertionError(e);
      }
    }
  }

  static final class Uses {
    @Once
    static void score(Score score, Gravity gravity) {
      score.points += gravity.pull();
    }

    @Once
    static void report(
        @Read Score score,
        @Resource("left") String left,
        @Resource("right") String right,
        Log log) {
      log.add(score.points, left, right);
    }

    @Once
    static void count(@Resource AtomicInteger steps) {
      steps.incrementAndGet();
    }
  }

  @Ecs
  interface Studio extends World {
    @Schedule({Greeter.class, Uses.class})
    void step();
  }

  private final StringWriter out = new StringWriter();
  private final AtomicInteger steps = new AtomicInteger();

  ResourceTest() {
    super(Studio.class);
  }

  @Override
  protected WorldBuilder<Studio> builder() {
    return super.builder()
        .systems(new Greeter("hello"))
        .resource(new Gravity(10))
        .resource(Appendable.class, out)
        .resource(steps)
        .resource("left", String.class, "port")
        .resource("right", String.class, "starboard");
  }

  @Test
  void systemsGetTheWorldsOneInstance() {
    world.step();

    assertThat(logged()).containsExactly(10, "port", "starboard").inOrder();
    assertThat(out.toString()).isEqualTo("hello");
    assertThat(steps.get()).isEqualTo(1);
    assertThat(world.resource(Score.class).points).isEqualTo(10);
    assertThat(world.resource(Appendable.class)).isSameInstanceAs(out);
    assertThat(world.resource("left", String.class)).isEqualTo("port");
  }

  @Test
  void replacedResourceReachesSystems() {
    world.step();
    logged();
    StringWriter other = new StringWriter();
    world.setResource(new Gravity(1));
    world.setResource(other);
    world.setResource("left", String.class, "larboard");
    world.step();

    assertThat(logged()).containsExactly(11, "larboard", "starboard").inOrder();
    assertThat(other.toString()).isEqualTo("hello");
  }

  @Test
  void givenResourceWinsOverAMadeOne() {
    Score score = new Score();
    assertThat(open(builder().resource(score)).resource(Score.class)).isSameInstanceAs(score);
  }

  @Test
  void worldsOfOneBuilderShareNoMadeResource() {
    WorldBuilder<Studio> builder = builder();
    assertThat(open(builder).resource(Score.class))
        .isNotSameInstanceAs(open(builder).resource(Score.class));
  }

  @Test
  void resourceThatNoSystemNamesCanBeAdded() {
    Random dice = new Random(1);
    assertBadState(() -> world.resource(Random.class), "Random", "setResource");
    world.setResource(dice);
    assertThat(world.resource(Random.class)).isSameInstanceAs(dice);
  }

  @Test
  void buildNamesAllThatIsMissing() {
    assertBadState(
        layout.builder(Studio.class)::build,
        "Greeter",
        "Gravity",
        "Appendable",
        "AtomicInteger",
        "left",
        "right");
  }

  @Test
  void badArgumentsAreRefused() {
    assertBadArgument(() -> builder().threads(0), "thread", 0);
    assertNullRefused(() -> builder().resource(null), "null");
    assertBadArgument(() -> builder().systems("no systems here").build(), "String");
    assertNullRefused(() -> world.setResource(null), "null");
    assertBadState(() -> world.resource("middle", String.class), "middle");
  }
}
