package rules;

import dev.colonnade.*;
import dev.colonnade.annotations.*;
import parts.*;
import parts.Parts.*;

/** The methods are in neither alphabetical order nor its reverse, and their order matters. */
public final class Combat {
  @Row public record Named(Label label, BodyView body) {}

  public Combat() {}

  @ForEach(parallel = true) @Without(Frozen.class)
  static void move(MutableBody body, Velocity velocity, Time time) {
    body.addAtX(velocity.dx() * time.delta());
  }

  @ForEachChunk @With(Velocity.class)
  static void fall(Chunk chunk, BodyColumns bodies) {
    for (int row = 0; row < chunk.size(); row++) {
      bodies.atY()[row] -= 1;
    }
  }

  @ForEach @With(Hunting.class)
  static void strike(Target target, Rules rules, @Maybe Mood mood, EventWriter<Hit> hits) {
    hits.send(new Hit(target.entity(), rules.damage() * (mood == Mood.ANGRY ? 2 : 1)));
  }

  @Once
  void bleed(EventReader<Hit> hits, Lookup<MutableHealth> health) {
    for (Hit hit : hits) {
      MutableHealth victim = health.get(hit.victim());
      victim.addPoints(victim.armour() - hit.damage());
    }
  }

  @ForEach @Changed(Health.class)
  static void die(Entity self, HealthView health, Commands commands) {
    if (health.points() <= 0) {
      commands.despawn(self);
    }
  }

  @ForEach @SortedBy(component = Body.class, field = "layer")
  static void report(Label label, Body body, Journal journal) {
    journal.lines.add(label.text() + " " + label.team() + " " + body.at().x() + " " + body.at().y());
  }

  @Once @RunIf("counting")
  static void count(Query<Named> named, Journal journal) {
    journal.lines.add(named.count() + " left");
  }

  static boolean counting() {
    return true;
  }

  @OnRemove(Health.class)
  static void mourn(Entity self, Health health, Journal journal) {
    journal.lines.add("gone with " + health.points);
  }
}
