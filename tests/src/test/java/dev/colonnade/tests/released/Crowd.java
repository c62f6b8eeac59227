package dev.colonnade.tests.released;

import static dev.colonnade.tests.released.Parts.draw;
import static dev.colonnade.tests.released.Parts.mix;

import dev.colonnade.Chunk;
import dev.colonnade.Commands;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.EventWriter;
import dev.colonnade.LateCommands;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.With;
import dev.colonnade.tests.released.Parts.Carrying;
import dev.colonnade.tests.released.Parts.Cry;
import dev.colonnade.tests.released.Parts.Digging;
import dev.colonnade.tests.released.Parts.Friend;
import dev.colonnade.tests.released.Parts.Genes;
import dev.colonnade.tests.released.Parts.Idle;
import dev.colonnade.tests.released.Parts.Job;
import dev.colonnade.tests.released.Parts.Name;
import dev.colonnade.tests.released.Parts.Nest;
import dev.colonnade.tests.released.Parts.Rank;
import dev.colonnade.tests.released.Parts.Scent;
import dev.colonnade.tests.released.Parts.Startled;
import dev.colonnade.tests.released.Parts.Trail;
import dev.colonnade.tests.released.Parts.Wary;
import dev.colonnade.tests.released.Parts.Wet;
import dev.colonnade.tests.support.Rendezvous;

/** The colony's everyday changes, through commands, late commands and events. */
final class Crowd {
  private Crowd() {}

  @ForEach(parallel = true)
  static void stir(
      Entity self,
      MutableGenes genes,
      @Maybe Startled startled,
      EventWriter<Cry> cries,
      @Read Rendezvous rendezvous) {
    rendezvous.arrive();
    genes.bits(mix(genes.bits() + self.id() + (startled == null ? 0 : startled.strength())));
    if (draw(300, genes.bits()) == 0) {
      cries.send(new Cry(self, genes.bits()));
    }
  }

  @ForEachChunk(parallel = true)
  static void number(Chunk chunk, GenesColumns genes) {
    long[] bits = genes.bits();
    for (int row = 0; row < chunk.size(); row++) {
      bits[row] += chunk.entity(row).id() * (chunk.offset() + row);
    }
  }

  @ForEach(parallel = true)
  static void promote(GenesView genes, MutableRank rank) {
    if (draw(40, genes.bits()) == 0) {
      rank.level(draw(5, genes.bits()));
    }
  }

  @ForEach(parallel = true)
  static void changeLate(Entity self, GenesView genes, LateCommands late) {
    long bits = genes.bits();
    switch (draw(701, bits)) {
      case 0, 1 -> late.despawn(self);
      case 2 -> late.spawn(new Genes(bits), new Rank(0));
      case 3 -> late.spawn(new Friend(self), new Genes(bits), new Nest(1));
      case 4 -> late.set(self, new Wet(), Carrying.SEED);
      case 5 -> late.remove(self, Rank.class);
      case 6 -> late.set(self, new Startled(7));
      default -> {}
    }
  }

  @ForEach
  static void change(Entity self, Genes genes, Commands commands, Trail trail) {
    long bits = genes.bits();
    switch (draw(1009, bits)) {
      case 0, 1, 2 -> trail.add(commands.despawn(self) ? 1 : 0);
      case 3, 4 -> trail.visit(commands.spawn(genes, new Rank(1)));
      case 5 -> {
        Entity child = commands.spawn(genes);
        commands.set(child, new Name("child " + child.index()), new Friend(self));
        commands.setParent(child, self);
      }
      case 6 -> commands.despawn(commands.spawn(genes, new Rank(2)));
      case 7 -> commands.set(self, new Wary());
      case 8 -> commands.set(self, new Digging(draw(3, bits)));
      case 9 -> commands.set(self, new Nest(draw(3, bits)), new Scent(1));
      case 10 -> commands.set(self, new Disabled());
      case 11 -> commands.set(self, new Rank(3));
      case 12 -> {
        // The entity leaves its row and comes back to the same archetype.
        commands.set(self, new Wet());
        commands.remove(self, Wet.class);
      }
      default -> {}
    }
  }

  @ForEach
  static void changeJob(Entity self, Job job, GenesView genes, Commands commands) {
    switch (draw(6, genes.bits())) {
      case 0 -> commands.set(self, job instanceof Idle ? Carrying.LEAF : new Idle());
      case 1 -> commands.set(self, new Digging(1));
      case 2 -> commands.remove(self, Job.class);
      default -> {}
    }
  }

  @ForEach
  static void tend(Entity self, Nest nest, GenesView genes, Commands commands) {
    switch (draw(7, genes.bits())) {
      case 0 -> commands.set(self, new Nest(nest.eggs() + 1), new Scent(nest.eggs()));
      case 1 -> commands.remove(self, Nest.class);
      case 2 -> commands.despawn(self);
      default -> {}
    }
  }

  @ForEach
  @With(Disabled.class)
  static void wake(Entity self, Trail trail, Commands commands) {
    if (draw(3, trail.visit(self)) == 0) {
      commands.remove(self, Disabled.class);
    }
  }

  @Once
  static void listen(EventReader<Cry> cries, Trail trail, Commands commands) {
    for (Cry cry : cries) {
      long luck = trail.add(cry.from().id() + cry.pitch());
      if (!cry.from().isNone()) {
        commands.set(cry.from(), new Startled(draw(9, luck)));
      }
    }
  }
}
