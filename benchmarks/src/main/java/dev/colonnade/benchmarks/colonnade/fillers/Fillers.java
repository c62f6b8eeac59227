package dev.colonnade.benchmarks.colonnade.fillers;

import dev.colonnade.annotations.Component;
import java.util.List;

/** The component types that bring the game to the size of a real one. */
public final class Fillers {
  private Fillers() {}

  public interface Filler {
    int value();
  }

  /** One of each type, in order of trait. */
  public static final List<Filler> ALL =
      List.of(
          new Filler0(4),
          new Filler1(5),
          new Filler2(6),
          new Filler3(7),
          new Filler4(8),
          new Filler5(9),
          new Filler6(10),
          new Filler7(11),
          new Filler8(12),
          new Filler9(13),
          new Filler10(14),
          new Filler11(15),
          new Filler12(16),
          new Filler13(17),
          new Filler14(18),
          new Filler15(19),
          new Filler16(20),
          new Filler17(21),
          new Filler18(22),
          new Filler19(23),
          new Filler20(24),
          new Filler21(25),
          new Filler22(26),
          new Filler23(27));

  @Component
  public record Filler0(int value) implements Filler {}

  @Component
  public record Filler1(int value) implements Filler {}

  @Component
  public record Filler2(int value) implements Filler {}

  @Component
  public record Filler3(int value) implements Filler {}

  @Component
  public record Filler4(int value) implements Filler {}

  @Component
  public record Filler5(int value) implements Filler {}

  @Component
  public record Filler6(int value) implements Filler {}

  @Component
  public record Filler7(int value) implements Filler {}

  @Component
  public record Filler8(int value) implements Filler {}

  @Component
  public record Filler9(int value) implements Filler {}

  @Component
  public record Filler10(int value) implements Filler {}

  @Component
  public record Filler11(int value) implements Filler {}

  @Component
  public record Filler12(int value) implements Filler {}

  @Component
  public record Filler13(int value) implements Filler {}

  @Component
  public record Filler14(int value) implements Filler {}

  @Component
  public record Filler15(int value) implements Filler {}

  @Component
  public record Filler16(int value) implements Filler {}

  @Component
  public record Filler17(int value) implements Filler {}

  @Component
  public record Filler18(int value) implements Filler {}

  @Component
  public record Filler19(int value) implements Filler {}

  @Component
  public record Filler20(int value) implements Filler {}

  @Component
  public record Filler21(int value) implements Filler {}

  @Component
  public record Filler22(int value) implements Filler {}

  @Component
  public record Filler23(int value) implements Filler {}
}
