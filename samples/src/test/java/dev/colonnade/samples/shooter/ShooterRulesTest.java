package dev.colonnade.samples.shooter;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.samples.shooter.data.Ammo;
import dev.colonnade.samples.shooter.data.Attacking;
import dev.colonnade.samples.shooter.data.Blast;
import dev.colonnade.samples.shooter.data.Bounty;
import dev.colonnade.samples.shooter.data.Bullet;
import dev.colonnade.samples.shooter.data.Burning;
import dev.colonnade.samples.shooter.data.Callsign;
import dev.colonnade.samples.shooter.data.Controls;
import dev.colonnade.samples.shooter.data.Fleeing;
import dev.colonnade.samples.shooter.data.Health;
import dev.colonnade.samples.shooter.data.Lifetime;
import dev.colonnade.samples.shooter.data.Player;
import dev.colonnade.samples.shooter.data.Position;
import dev.colonnade.samples.shooter.data.RepairKit;
import dev.colonnade.samples.shooter.data.Score;
import dev.colonnade.samples.shooter.data.Shield;
import dev.colonnade.samples.shooter.data.Slowed;
import dev.colonnade.samples.shooter.data.Tactic;
import dev.colonnade.samples.shooter.data.Team;
import dev.colonnade.samples.shooter.data.Turret;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Battles.class)
class ShooterRulesTest {
  private static final Position FAR_FROM_PLAYER = new Position(200, 200);

  @Parameter Battles layout;

  private Shooter world;
  private int callsigns = 10_000;

  /** Leaves the player alone in the arena. */
  @BeforeEach
  void emptyTheArena() {
    world = layout.start(new ShooterConfig(1, 200, 0));
    world.systems().disable("Waves.reinforce");
    world.select(Bounty.class).despawn();
    world.select(Lifetime.class).despawn();
  }

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void shieldTakesDamageBeforeHealth() {
    Entity ship = launch("fighter", FAR_FROM_PLAYER);
    shoot(ship, Ammo.PLASMA, 25);

    assertThat(world.get(ship, Shield.class).points()).isEqualTo(0);
    assertThat(world.get(ship, Health.class)).isEqualTo(new Health(35, 40));
    assertThat(world.select(Bullet.class)).isEmpty();
  }

  @Test
  void bulletPassesThroughItsOwnSide() {
    Entity ship = launch("scout", FAR_FROM_PLAYER);
    world.set(ship, new Team(Team.BLUE));
    shoot(ship, Ammo.PLASMA, 25);

    assertThat(world.get(ship, Health.class)).isEqualTo(new Health(30, 30));
  }

  @Test
  void lowerCallsignIsHitWhenShipsAreEquallyNear() {
    Entity first = launch("scout", FAR_FROM_PLAYER);
    Entity second = launch("scout", FAR_FROM_PLAYER);
    Entity third = launch("scout", FAR_FROM_PLAYER);
    world.set(second, new Callsign(1));
    shoot(first, Ammo.PLASMA, 5);

    assertThat(Stream.of(first, second, third).map(ship -> world.get(ship, Health.class).points()))
        .containsExactly(30, 25, 30)
        .inOrder();
  }

  @Test
  void statusEffectsComeAndGo() {
    Entity ship = launch("bomber", FAR_FROM_PLAYER);
    shoot(ship, Ammo.ION, 0);
    shoot(ship, Ammo.INCENDIARY, 0);
    assertThat(world.select(Slowed.class, Burning.class)).containsExactly(ship);

    Battles.idle(world, 150);
    assertThat(world.select().anyOf(Slowed.class, Burning.class)).isEmpty();
    assertThat(world.get(ship, Health.class).points()).isLessThan(80);
  }

  @Test
  void pilotAttacksWhatItSeesAndFleesWhenHurt() {
    Position middle = world.get(player(), Position.class);
    Entity ship = launch("scout", new Position(middle.x() + 50, middle.y()));
    Battles.idle(world, Ai.STEPS_PER_SWEEP);
    assertThat(world.get(ship, Tactic.class)).isEqualTo(new Attacking(player()));

    shoot(ship, Ammo.PLASMA, 25);
    assertThat(world.get(ship, Tactic.class)).isEqualTo(new Fleeing());
  }

  @Test
  void turretsRideOnTheirBossAndExplodeWithIt() {
    Entity boss = launch("boss", FAR_FROM_PLAYER);
    Battles.idle(world, 30);
    Position at = world.get(boss, Position.class);
    assertThat(world.children(boss)).hasSize(2);
    for (Entity turret : world.children(boss)) {
      Position mount = world.get(turret, Position.class);
      assertThat(Math.hypot(mount.x() - at.x(), mount.y() - at.y())).isWithin(0.1).of(30.6);
      assertThat(world.get(turret, Team.class).side()).isEqualTo(Team.RED);
    }

    shoot(boss, Ammo.PLASMA, 1000);
    assertThat(world.select(Turret.class)).isEmpty();
    assertThat(world.select(Blast.class)).hasSize(3);
    assertThat(world.resource(Score.class)).isEqualTo(new Score(0, 0));
  }

  @Test
  void playerScoresTheBountyOfAShipItShootsDown() {
    Position middle = world.get(player(), Position.class);
    world.systems().disable(Ai.class);
    Entity ship = launch("scout", new Position(middle.x(), middle.y() + 100));
    world.setResource(new Controls(0, 0, true));
    Battles.idle(world, 90);

    assertThat(world.isAlive(ship)).isFalse();
    assertThat(world.resource(Score.class)).isEqualTo(new Score(100, 1));
  }

  @Test
  void repairKitIsUsedUp() {
    world.set(player(), new Health(50, 100));
    Entity kit = world.spawn(new RepairKit(30), world.get(player(), Position.class));
    world.tick();

    assertThat(world.get(player(), Health.class).points()).isEqualTo(80);
    assertThat(world.isAlive(kit)).isFalse();
  }

  @Test
  void playerReturnsAfterTwoSeconds() {
    world.set(player(), new Health(0, 100));
    Battles.idle(world, 110);
    assertThat(world.select(Player.class)).isEmpty();

    Battles.idle(world, 20);
    assertThat(world.select(Player.class)).hasSize(1);
  }

  private Entity player() {
    return world.select(Player.class).iterator().next();
  }

  private Entity launch(String design, Position at) {
    return world
        .resource(Hangar.class)
        .spawn(design, at, new Team(Team.RED), new Callsign(callsigns++));
  }

  /** Puts a blue bullet on a ship, and runs a step. */
  private void shoot(Entity ship, Ammo ammo, int damage) {
    world.spawn(
        new Bullet(ammo, damage, false), new Team(Team.BLUE), world.get(ship, Position.class));
    world.tick();
  }
}
