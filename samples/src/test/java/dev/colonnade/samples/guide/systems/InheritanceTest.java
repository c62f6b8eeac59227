package dev.colonnade.samples.guide.systems;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import org.junit.jupiter.api.Test;

class InheritanceTest {
  @Component
  record Oxygen(int litres) {}

  // @start region=inherited
  abstract static class Flame {
    abstract int rate();

    @ForEach
    void burn(MutableOxygen oxygen) {
      oxygen.addLitres(-rate());
    }
  }

  static final class Candle extends Flame {
    @Override
    int rate() {
      return 1;
    }
  }

  static final class Torch extends Flame {
    @Override
    int rate() {
      return 3;
    }
  }

  @Ecs
  interface Cave extends World {
    @Schedule({Candle.class, Torch.class})
    void update();
  }

  // @end

  @Test
  void bothFlamesBurn() {
    try (Cave cave = ChunkedCave.create()) {
      Entity chamber = cave.spawn(new Oxygen(10));
      cave.update();
      assertThat(cave.get(chamber, Oxygen.class)).isEqualTo(new Oxygen(6));
    }
  }
}
