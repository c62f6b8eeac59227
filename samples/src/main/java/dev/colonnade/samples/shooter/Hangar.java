package dev.colonnade.samples.shooter;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Resource;
import dev.colonnade.samples.shooter.data.Ammo;
import dev.colonnade.samples.shooter.data.Bounty;
import dev.colonnade.samples.shooter.data.Course;
import dev.colonnade.samples.shooter.data.Dice;
import dev.colonnade.samples.shooter.data.Engine;
import dev.colonnade.samples.shooter.data.Explosive;
import dev.colonnade.samples.shooter.data.Gun;
import dev.colonnade.samples.shooter.data.Health;
import dev.colonnade.samples.shooter.data.Hitbox;
import dev.colonnade.samples.shooter.data.LastHit;
import dev.colonnade.samples.shooter.data.Patrolling;
import dev.colonnade.samples.shooter.data.Player;
import dev.colonnade.samples.shooter.data.Position;
import dev.colonnade.samples.shooter.data.Radar;
import dev.colonnade.samples.shooter.data.Reload;
import dev.colonnade.samples.shooter.data.Shape;
import dev.colonnade.samples.shooter.data.Shield;
import dev.colonnade.samples.shooter.data.Sprite;
import dev.colonnade.samples.shooter.data.Team;
import dev.colonnade.samples.shooter.data.Turret;
import dev.colonnade.samples.shooter.data.Velocity;
import dev.colonnade.samples.shooter.data.Wave;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds ships and waves by name. It holds their designs, which are not state. */
@Resource(saved = false)
final class Hangar {
  private @Nullable World world;

  void open(World world) {
    this.world = world;
  }

  Entity spawn(String name, Object... overrides) {
    World world = Objects.requireNonNull(this.world);
    if (name.equals("waves")) {
      world.spawn(new Wave("scout", 5, 12));
      world.spawn(new Wave("fighter", 3, 14));
      world.spawn(new Wave("bomber", 2, 8));
      world.spawn(new Wave("boss", 1, 1));
      return Entity.NONE;
    }
    Map<Class<?>, Object> parts = new LinkedHashMap<>();
    List<Object> all = new ArrayList<>(List.of(new Velocity(0, 0), new LastHit(0)));
    all.addAll(design(name));
    all.addAll(List.of(overrides));
    all.forEach(part -> parts.put(part.getClass(), part));
    Entity ship = world.spawn(parts.values().toArray());
    if (name.equals("boss")) {
      for (int left = -30; left <= 30; left += 60) {
        world.setParent(
            world.spawn(
                new Turret(-6, left),
                new Position(0, 0),
                new Velocity(0, 0),
                new Course(1, 0),
                new Team(0),
                new Dice(left),
                new Radar(left & 31),
                new Patrolling(),
                new Gun(Ammo.PLASMA, 10, 3),
                new Reload(0),
                new Explosive(24),
                new Sprite(Shape.TURRET, 3)),
            ship);
      }
    }
    return ship;
  }

  private static List<Object> design(String name) {
    return switch (name) {
      case "player" ->
          List.of(
              new Player(),
              new Team(Team.BLUE),
              new Course(0, 1),
              new Engine(130, 5),
              new Hitbox(13),
              new Health(100, 100),
              new Shield(40, 40),
              new Gun(Ammo.PLASMA, 15, 8),
              new Reload(0),
              new Explosive(90),
              new Sprite(Shape.PLAYER, 5));
      case "scout" ->
          List.of(
              new Patrolling(),
              new Engine(110, 3),
              new Hitbox(12),
              new Health(30, 30),
              new Gun(Ammo.PLASMA, 10, 1),
              new Bounty(100),
              new Explosive(40),
              new Sprite(Shape.SCOUT, 4));
      case "fighter" ->
          List.of(
              new Patrolling(),
              new Engine(85, 2.5f),
              new Hitbox(15),
              new Health(40, 40),
              new Shield(20, 20),
              new Gun(Ammo.ION, 10, 1),
              new Bounty(250),
              new Explosive(55),
              new Sprite(Shape.FIGHTER, 4));
      case "bomber" ->
          List.of(
              new Patrolling(),
              new Engine(60, 1.5f),
              new Hitbox(20),
              new Health(80, 80),
              new Gun(Ammo.INCENDIARY, 15, 0.8f),
              new Bounty(400),
              new Explosive(75),
              new Sprite(Shape.BOMBER, 4));
      case "boss" ->
          List.of(
              new Patrolling(),
              new Engine(30, 0.6f),
              new Hitbox(44),
              new Health(300, 300),
              new Shield(60, 60),
              new Gun(Ammo.MISSILE, 25, 1),
              new Bounty(2000),
              new Explosive(170),
              new Sprite(Shape.BOSS, 2));
      default -> throw new IllegalArgumentException("No design is named " + name + ".");
    };
  }
}
