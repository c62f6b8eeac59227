package dev.colonnade.samples.shooter;

import static java.util.stream.Collectors.toList;

import dev.colonnade.Commands;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.annotations.Every;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.RunIf;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.samples.shooter.data.Arena;
import dev.colonnade.samples.shooter.data.Callsign;
import dev.colonnade.samples.shooter.data.Course;
import dev.colonnade.samples.shooter.data.Dice;
import dev.colonnade.samples.shooter.data.Lifetime;
import dev.colonnade.samples.shooter.data.Player;
import dev.colonnade.samples.shooter.data.Position;
import dev.colonnade.samples.shooter.data.Radar;
import dev.colonnade.samples.shooter.data.Reload;
import dev.colonnade.samples.shooter.data.Respawn;
import dev.colonnade.samples.shooter.data.Roster;
import dev.colonnade.samples.shooter.data.Team;
import dev.colonnade.samples.shooter.data.Wave;
import java.util.List;

/** Replaces the ships that were lost, the player's included. */
final class Waves {
  static final int PLAYER_CALLSIGN = 0;

  private static final float RESPAWN_SECONDS = 2;
  private static final float FORMATION_SIDE = 200;
  private static final float MEAN_BULLET_SECONDS = 0.52f;
  private static final float SCOUTING_RANGE = 200;

  /** Sorted, because which wave a roll picks must not depend on iteration order. */
  @Row
  @SortedBy(component = Wave.class, field = "ship")
  record Plan(Wave wave) {}

  private Waves() {}

  /** Launches waves until the arena is full. */
  @Once
  @Every(seconds = 0.1)
  static void reinforce(World world, Hangar hangar, @Read Grid grid, Arena arena, Roster roster) {
    List<Wave> waves = world.query(Plan.class).stream().map(Plan::wave).collect(toList());
    SplitMix random = new SplitMix(roster.seed());
    int callsign = roster.nextCallsign();
    // Ships must not take the bullets' places during a lull, or the arena would overflow after it.
    int reserved = Math.max(0, usualBullets(arena) - world.select(Lifetime.class).count());
    while (world.entityCount() + reserved < arena.population()) {
      Wave wave = pick(waves, random);
      Position corner = Chance.position(random, arena.side() - FORMATION_SIDE);
      Team team = challenger(grid, corner, random);
      Course course = Chance.course(random);
      for (int i = 0; i < wave.size(); i++) {
        Position offset = Chance.position(random, FORMATION_SIDE);
        hangar.spawn(
            wave.ship(),
            team,
            course,
            new Position(corner.x() + offset.x(), corner.y() + offset.y()),
            new Callsign(callsign++),
            new Dice(random.nextLong()),
            new Radar(random.nextInt(Ai.STEPS_PER_SWEEP), 0),
            new Reload((float) random.nextDouble()));
      }
    }
    world.setResource(new Roster(random.nextLong(), callsign));
  }

  @OnRemove(Player.class)
  static void awaitPlayer(Commands commands) {
    commands.setResource(new Respawn(RESPAWN_SECONDS));
  }

  @Once
  @RunIf("playerIsDown")
  static void respawn(World world, Hangar hangar, Respawn respawn, Arena arena, Time time) {
    float left = Math.max(0, respawn.seconds() - time.delta());
    world.setResource(new Respawn(left));
    if (left == 0) {
      launchPlayer(hangar, arena);
    }
  }

  static boolean playerIsDown(Respawn respawn) {
    return respawn.seconds() > 0;
  }

  /** About how many bullets and blasts there are at any time. */
  static int usualBullets(Arena arena) {
    return (int) (arena.deathsPerSecond() * MEAN_BULLET_SECONDS);
  }

  static void launchPlayer(Hangar hangar, Arena arena) {
    float middle = arena.side() / 2;
    hangar.spawn("player", new Position(middle, middle), new Callsign(PLAYER_CALLSIGN));
  }

  /** Where one side is alone, the other arrives. This keeps the sides mixed, and so fighting. */
  private static Team challenger(Grid grid, Position at, SplitMix random) {
    int side = random.nextBoolean() ? Team.BLUE : Team.RED;
    boolean opposed = grid.nearestEnemy(side, at.x(), at.y(), SCOUTING_RANGE) != Grid.NONE;
    return new Team(opposed ? side : Team.enemyOf(side));
  }

  private static Wave pick(List<Wave> waves, SplitMix random) {
    int roll = random.nextInt(waves.stream().mapToInt(Wave::weight).sum());
    int index = 0;
    while (roll >= waves.get(index).weight()) {
      roll -= waves.get(index++).weight();
    }
    return waves.get(index);
  }
}
