package dev.colonnade.tests.keys;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.ForEachChunk;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.Variant;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Script;

final class Components {
  private Components() {}

  record Spot(float x, float y) {}

  @Component
  record Greeting(String text, int uses) {}

  @Component
  record Sign(Spot at, Entity owner, byte size) {}

  @Component
  record Famous() {}

  @Component
  static final class Voice {}

  @Row
  record Bilingual(Greeting plain, @Variant("cs") GreetingView czech) {}

  static final class Greeter {
    @ForEach
    static void copy(@Variant("cs") Greeting czech, Log log) {
      log.add(czech.text());
    }

    @ForEach
    static void use(GreetingView plain, @Variant("cs") MutableGreeting czech) {
      czech.addUses(plain.uses());
    }

    @ForEach
    static void lookUp(Entity self, @Variant("cs") Lookup<Greeting> czech, Log log) {
      log.add(czech.has(self));
    }

    @ForEachChunk
    static void columns(@Variant("cs") GreetingColumns czech) {
      czech.uses()[0] = 42;
    }
  }

  @Ecs
  interface Town extends World {
    @Schedule(Greeter.class)
    void greet();

    @Schedule(Script.Player.class)
    void play();
  }
}
