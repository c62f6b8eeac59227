package dev.colonnade.tests.released;

import static dev.colonnade.tests.released.Parts.draw;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventWriter;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.OnReplace;
import dev.colonnade.tests.released.Parts.Cry;
import dev.colonnade.tests.released.Parts.Digging;
import dev.colonnade.tests.released.Parts.Genes;
import dev.colonnade.tests.released.Parts.Idle;
import dev.colonnade.tests.released.Parts.Nest;
import dev.colonnade.tests.released.Parts.Rank;
import dev.colonnade.tests.released.Parts.Scent;
import dev.colonnade.tests.released.Parts.Trail;
import dev.colonnade.tests.released.Parts.Wary;

/** Hooks, whose order shows on the trail and in the ids that their commands take. */
final class Reflexes {
  private Reflexes() {}

  @OnAdd(Nest.class)
  static void hatch(Entity self, Nest nest, Trail trail, Commands commands) {
    Entity young = commands.spawn(new Genes(trail.visit(self)), new Scent(nest.eggs()));
    commands.setParent(young, self);
  }

  @OnReplace(Nest.class)
  static void disturb(Entity self, Nest old, Trail trail, Commands commands) {
    trail.add(self.id() + old.eggs());
    commands.set(self, new Wary());
  }

  @OnRemove(Nest.class)
  static void abandon(Entity self, Trail trail, Commands commands, EventWriter<Cry> cries) {
    long luck = trail.visit(self);
    commands.spawn(new Genes(luck), new Rank(4));
    commands.remove(self, Scent.class);
    cries.send(new Cry(self, luck));
  }

  @OnAdd(Scent.class)
  static void attract(Entity self, Scent scent, Trail trail, Commands commands) {
    if (draw(2, trail.add(self.id() + scent.strength())) == 0) {
      commands.set(self, new Idle());
    }
  }

  @OnRemove(Scent.class)
  static void fade(Entity self, Scent scent, Trail trail) {
    trail.add(self.id() - scent.strength());
  }

  @OnRemove(Digging.class)
  static void surface(Entity self, Trail trail) {
    trail.visit(self);
  }
}
