package game;

import dev.colonnade.*;
import dev.colonnade.annotations.*;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import parts.Parts.*;
import rules.*;

public final class Main {
  @Ecs(include = Idle.class)
  interface Game extends World {
    @Schedule(Combat.class) void update(float delta);
  }

  private Main() {}

  public static void main(String[] arguments) {
    play(ChunkedGame.builder().threads(2));
    play(AggregatedGame.builder());
  }

  private static void play(WorldBuilder<Game> builder) {
    try (Game game = builder.resource(new Rules(3)).build()) {
      Entity sheep =
          game.spawn(new Label("sheep", Team.BLUE), new Body(new Vec2(9, 0), 1), new Health(4, 1));
      Entity wolf =
          game.spawn(new Label("wolf", Team.RED), new Body(new Vec2(0, 0), 2), new Velocity(4, 0));
      game.set(wolf, new Idle(), Mood.ANGRY, new Target(sheep));
      game.update(0.5f);

      ByteArrayOutputStream save = new ByteArrayOutputStream();
      game.save(save);
      game.load(new ByteArrayInputStream(save.toByteArray()));
      game.restore(game.snapshot());

      game.set(wolf, new Hunting(1));
      game.update(0.5f);
      game.resource(Journal.class).lines.forEach(System.out::println);
      System.out.println(game.systems().names().get(0) + " " + game.has(wolf, Idle.class));
    }
  }
}
