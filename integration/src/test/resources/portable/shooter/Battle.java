package shooter;

import dev.colonnade.WorldBuilder;
import dev.colonnade.samples.shooter.*;
import dev.colonnade.samples.shooter.data.*;
import java.io.ByteArrayOutputStream;
import java.util.Base64;

/** Flies the shooter for five seconds on each layout, and prints the checksum and the save. */
public final class Battle {
  public static void main(String[] arguments) {
    fly(ChunkedShooter.builder());
    fly(AggregatedShooter.builder());
  }

  private static void fly(WorldBuilder<Shooter> builder) {
    try (Shooter world = Shooters.start(builder, new ShooterConfig(1, 1_000, 200))) {
      world.setResource(new Controls(1, 1, true));
      for (int step = 0; step < 5 * Shooter.STEPS_PER_SECOND; step++) {
        world.tick();
      }
      ByteArrayOutputStream save = new ByteArrayOutputStream();
      world.save(save);
      System.out.println("checksum: " + world.checksum());
      System.out.println("save: " + Base64.getEncoder().encodeToString(save.toByteArray()));
    }
  }
}
