package dev.colonnade.tests.compiled;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.tests.support.ForkedJvm;
import dev.colonnade.tests.support.ForksJvm;
import dev.colonnade.tests.support.Layout;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A compiled loop that is deoptimised while an optional view is null must go on. It runs in a JVM
 * of its own, since assertions change what the JIT makes of a loop.
 */
@ForksJvm
final class OptionalViewTest {
  private static final int STEPS_TO_COMPILE = 50_000;

  @Component
  record Wound(int depth) {}

  @Component
  record Armour(int plates) {}

  static final class InRows {
    @ForEach
    static void heal(MutableWound wound, @Maybe ArmourView armour) {
      if (wound.depth() > 0) {
        wound.depth(armour == null ? -1 : -armour.plates());
      }
    }
  }

  static final class Listed {
    @ForEach
    @SortedBy(component = Wound.class, field = "depth")
    static void heal(MutableWound wound, @Maybe ArmourView armour) {
      if (wound.depth() > 0) {
        wound.depth(armour == null ? -1 : -armour.plates());
      }
    }
  }

  @Ecs
  interface Ward extends World {
    @Schedule(InRows.class)
    void inRows();

    @Schedule(Listed.class)
    void listed();
  }

  public static void main(String[] args) {
    try (Ward ward = Layout.valueOf(args[0]).create(Ward.class)) {
      Runnable step = Boolean.parseBoolean(args[1]) ? ward::listed : ward::inRows;
      ward.spawnMany(4, new Wound(0), new Armour(2));
      Entity bare = ward.spawn(new Wound(0));
      for (int i = 0; i < STEPS_TO_COMPILE; i++) {
        step.run();
      }
      // The branch that was never taken is not in the compiled code.
      ward.set(bare, new Wound(1));
      step.run();
      System.out.print(ward.get(bare, Wound.class));
    }
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void aLoopOverRowsSurvivesDeoptimisation(Layout layout) throws Exception {
    assertThat(outputOfMain(layout, false)).isEqualTo(new Wound(-1).toString());
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void aLoopOverListedEntitiesSurvivesDeoptimisation(Layout layout) throws Exception {
    assertThat(outputOfMain(layout, true)).isEqualTo(new Wound(-1).toString());
  }

  private static String outputOfMain(Layout layout, boolean listed) throws Exception {
    return ForkedJvm.output(
        List.of("-Xbatch"), OptionalViewTest.class, layout.name(), Boolean.toString(listed));
  }
}
