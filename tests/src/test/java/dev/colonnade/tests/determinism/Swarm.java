package dev.colonnade.tests.determinism;

import dev.colonnade.Chunk;
import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.EventWriter;
import dev.colonnade.LateCommands;
import dev.colonnade.Lookup;
import dev.colonnade.World;
import dev.colonnade.annotations.Added;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Read;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.support.Rendezvous;

/** A busy world in which almost every result depends on ids and on iteration order. */
@Ecs
interface Swarm extends World {
  @Schedule({Wandering.class, Breeding.class, Accounts.class})
  void step();

  @Component
  record Genes(long bits) {}

  @Component
  record Energy(float level) {}

  @Component
  record Mate(Entity entity) {}

  @Component
  record Age(int steps) {}

  @Component
  record Tired() {}

  @Component(oneFrame = true)
  record Startled(int strength) {}

  @Event
  record Cry(Entity from, long pitch) {}

  @Event
  record Death(Entity entity) {}

  /** Folds what it is given in order, so any difference in order shows. */
  @Resource(saved = false)
  final class Trace {
    long hash;
    int cries;
    int deaths;
    int changes;

    void add(long value) {
      hash = Wandering.mix(hash + value);
    }
  }

  final class Wandering {
    static long mix(long bits) {
      long mixed = (bits ^ (bits >>> 31)) * 0x9E3779B97F4A7C15L + 1;
      return mixed ^ (mixed >>> 29);
    }

    static boolean oneIn(int chances, long bits) {
      return Math.floorMod(mix(bits + chances), chances) == 0;
    }

    @ForEach(parallel = true)
    static void mutate(
        Entity self,
        MutableGenes genes,
        @Maybe Startled startled,
        EventWriter<Cry> cries,
        @Read Rendezvous rendezvous) {
      rendezvous.arrive();
      genes.bits(mix(genes.bits() + self.id() + (startled == null ? 0 : startled.strength())));
      if (oneIn(200, genes.bits())) {
        cries.send(new Cry(self, genes.bits()));
      }
    }

    @ForEachChunk(parallel = true)
    static void age(Chunk chunk, AgeColumns ages) {
      int[] steps = ages.steps();
      for (int row = 0; row < chunk.size(); row++) {
        steps[row] += 1 + (chunk.offset() + row) % 2;
      }
    }

    @ForEach(parallel = true)
    static void feed(
        GenesView genes, MutableEnergy energy, @Maybe MateView mate, Lookup<GenesView> others) {
      GenesView other = mate == null ? null : others.find(mate.entity());
      if (oneIn(50, genes.bits() + (other == null ? 0 : other.bits()))) {
        energy.addLevel(0.1f);
      }
    }
  }

  final class Breeding {
    @ForEach(parallel = true)
    @Without(Tired.class)
    static void breed(Entity self, GenesView genes, LateCommands late, EventWriter<Cry> cries) {
      if (Wandering.oneIn(151, genes.bits())) {
        late.spawn(new Genes(genes.bits()), new Energy(0), new Age(0), new Mate(self));
        late.set(self, new Tired());
        cries.send(new Cry(self, 0));
      }
    }

    @ForEach(parallel = true)
    static void die(Entity self, GenesView genes, LateCommands late) {
      if (Wandering.oneIn(157, genes.bits())) {
        late.despawn(self);
      }
    }

    @ForEach(parallel = true)
    @Changed(Energy.class)
    @With(Tired.class)
    static void recover(Entity self, LateCommands late) {
      late.remove(self, Tired.class);
    }

    @OnRemove(Genes.class)
    static void mourn(Entity self, EventWriter<Death> deaths) {
      deaths.send(new Death(self));
    }
  }

  final class Accounts {
    @Once
    static void listen(
        EventReader<Cry> cries, EventReader<Death> deaths, Trace trace, LateCommands late) {
      for (Cry cry : cries) {
        trace.add(cry.from().id() + cry.pitch());
        late.set(cry.from(), new Startled(trace.cries++));
      }
      deaths.forEach(death -> trace.add(death.entity().id()));
      trace.deaths += deaths.size();
    }

    @ForEach
    @Changed(Energy.class)
    static void audit(Entity self, EnergyView energy, Trace trace) {
      trace.add(self.id() + Float.floatToIntBits(energy.level()));
      trace.changes++;
    }

    @ForEach
    @Added(Mate.class)
    static void adopt(Entity self, Mate mate, Commands commands) {
      if (self.index() % 4 == 0) {
        commands.setParent(commands.spawn(new Age(0)), mate.entity());
      }
    }
  }
}
