package dev.colonnade.samples.guide.schedules;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Every;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.MainThread;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.RunIf;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.util.List;

final class SchedulesTest {
  @Component
  record Position(float x, float previousX) {}

  @Resource
  static final class Screen {
    float shipX;
  }

  @Resource
  static final class Match {
    boolean over;
  }

  @Component
  record Enemy(long bornAtTick) {}

  static final class Physics {
    @ForEach
    static void move(MutablePosition p, Time time) {
      p.previousX(p.x());
      p.addX(60 * time.delta());
    }
  }

  // @start region=conditions
  static final class Waves {
    static boolean playing(Match match) {
      return !match.over;
    }

    @Once
    @Every(seconds = 2)
    @RunIf("playing")
    static void reinforce(Time time, Commands commands) {
      commands.spawn(new Enemy(time.tick()));
    }
  }

  // @end

  static final class Drawing {
    // @start region=interpolate
    @ForEach
    static void draw(Position p, Time time, Screen screen) {
      screen.shipX = p.previousX() + (p.x() - p.previousX()) * time.alpha();
    }
    // @end
  }

  // @start region=world
  @Ecs
  interface Game extends World {
    @Schedule(
        value = {Physics.class, Waves.class},
        fixedHz = 60)
    void simulate(float delta);

    @MainThread
    @Schedule(Drawing.class)
    void draw();

    default void frame(float delta) {
      simulate(delta);
      draw();
    }
  }

  // @end

  static List<Game> layouts() {
    return List.of(ChunkedGame.create(), AggregatedGame.create());
  }

  @OnBothLayouts
  void drawingInterpolatesBetweenFixedSteps(Game game) {
    game.spawn(new Position(0, 0));
    game.frame(2.5f / 60);

    assertThat(game.resource(Screen.class).shipX).isWithin(1e-4f).of(1.5f);
  }

  @OnBothLayouts
  void timePastTheMostStepsIsDropped(Game game) {
    Entity ship = game.spawn(new Position(0, 0));
    game.simulate(1);
    game.simulate(0);

    assertThat(game.get(ship, Position.class).x()).isWithin(1e-4f).of(8);
  }

  @OnBothLayouts
  void overdueSystemRunsOnceAndKeepsItsBeat(Game game) {
    game.resource(Match.class).over = true;
    steps(game, 300);
    game.resource(Match.class).over = false;
    steps(game, 180);

    assertThat(
            game.select(Enemy.class).stream()
                .map(e -> game.get(e, Enemy.class).bornAtTick())
                .toList())
        .containsExactly(301L, 360L, 480L);
  }

  @OnBothLayouts
  void systemsAreSwitchedByClassOrName(Game game) {
    Entity ship = game.spawn(new Position(0, 0));
    // @start region=switches
    game.systems().disable(Waves.class);
    game.systems().disable("Physics.move");
    // @end
    steps(game, 120);

    assertThat(game.get(ship, Position.class).x()).isEqualTo(0f);
    assertThat(game.entityCount()).isEqualTo(1);
  }

  @OnBothLayouts
  void explanationSaysWhyASystemSkipsAnEntity(Game game) {
    // @start region=explain
    Entity enemy = game.spawn(new Enemy(0));
    assertThat(game.systems().explain("Physics.move", enemy))
        .isEqualTo("Physics.move skips Entity 0v1: it lacks Position.");
    // @end
  }

  private static void steps(Game game, int count) {
    for (int step = 0; step < count; step++) {
      game.simulate(1f / 60);
    }
  }
}
