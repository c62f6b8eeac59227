package dev.colonnade.tests.keys;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.tests.keys.Components.Bilingual;
import dev.colonnade.tests.keys.Components.Famous;
import dev.colonnade.tests.keys.Components.Greeting;
import dev.colonnade.tests.keys.Components.Town;
import dev.colonnade.tests.keys.Components.Voice;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class VariantTest extends WorldTest<Town> {
  private static final Greeting HELLO = new Greeting("Hello", 5);
  private static final Greeting AHOJ = new Greeting("Ahoj", 1);

  private ComponentKey<Greeting> czech;

  VariantTest() {
    super(Town.class);
  }

  @BeforeEach
  void makeKey() {
    czech = world.variant(Greeting.class, "cs");
  }

  @Test
  void sameNameGivesTheSameKey() {
    assertThat(world.variant(Greeting.class, "cs")).isEqualTo(czech);
    assertThat(world.variant(Greeting.class, "de")).isNotEqualTo(czech);
    assertThat(world.component("Greeting#cs")).isEqualTo(czech);
    assertThat(czech.type()).isEqualTo(Greeting.class);
  }

  @Test
  void variantIsAComponentOfItsOwn() {
    ComponentKey<Greeting> german = world.variant(Greeting.class, "de");
    Entity sign = world.spawn(HELLO, czech.of(AHOJ));

    assertThat(world.get(sign, czech)).isEqualTo(AHOJ);
    assertThat(world.lookup(czech).get(sign)).isEqualTo(AHOJ);
    assertThat(world.find(sign, german)).isNull();
    assertBadState(() -> world.get(sign, german), "Greeting#de");
    assertThat(world.remove(sign, czech)).isTrue();
    assertThat(world.has(sign, czech)).isFalse();
    assertThat(world.get(sign, Greeting.class)).isEqualTo(HELLO);
  }

  @Test
  void tagsAndObjectsHaveVariantsToo() {
    ComponentKey<Famous> locally = world.variant(Famous.class, "locally");
    ComponentKey<Voice> inner = world.variant(Voice.class, "inner");
    Voice voice = new Voice();
    Entity entity = world.spawn(locally.of(new Famous()), inner.of(voice));

    assertThat(world.get(entity, inner)).isSameInstanceAs(voice);
    assertThat(world.select().with(locally).without(Famous.class, Voice.class))
        .containsExactly(entity);
    assertBadArgument(() -> world.spawnMany(2, inner.of(voice)), "Voice");
  }

  @Test
  void keysWorkInBulkAndInCommands() {
    List<Entity> signs = world.spawnMany(3, czech.of(AHOJ));
    Entity plain = world.spawn(HELLO);
    assertThat(world.select().without(czech)).containsExactly(plain);

    script()
        .late(late -> late.remove(signs.get(0), czech))
        .commands(
            commands -> {
              commands.remove(signs.get(1), czech);
              commands.set(plain, czech.of(AHOJ));
            });
    world.play();
    assertThat(world.select().with(czech)).containsExactly(signs.get(2), plain);
    assertThat(world.select().set(czech.of(HELLO))).isEqualTo(4);
    assertThat(world.select().remove(czech)).isEqualTo(4);
  }

  @Test
  void systemsTakeAVariantInEveryForm() {
    Entity both = world.spawn(HELLO, czech.of(AHOJ));
    world.spawn(HELLO);
    world.systems().run("Greeter.use", 0);
    assertThat(world.query(Bilingual.class).single().czech().uses()).isEqualTo(6);

    world.greet();
    assertThat(logged()).containsExactly("Ahoj", true, false);
    assertThat(world.get(both, czech).uses()).isEqualTo(42);
    assertThat(world.get(both, Greeting.class)).isEqualTo(HELLO);
  }

  @Test
  void keyOfAnotherWorldIsRefused() {
    ComponentKey<Greeting> foreign = open(builder()).variant(Greeting.class, "cs");
    Entity sign = world.spawn(czech.of(AHOJ));
    List<Executable> uses =
        List.of(
            () -> world.spawn(foreign.of(HELLO)),
            () -> world.set(sign, foreign.of(HELLO)),
            () -> world.get(sign, foreign),
            () -> world.has(sign, foreign),
            () -> world.remove(sign, foreign),
            () -> world.lookup(foreign),
            () -> world.select().with(foreign),
            () -> world.select().remove(foreign),
            () -> world.setField(sign, foreign, "uses", 1));

    uses.forEach(use -> assertBadArgument(use, "Greeting#cs", "another world"));
    assertThat(world.get(sign, czech)).isEqualTo(AHOJ);
  }

  @Test
  @SuppressWarnings("unchecked") // As a script would, which has no static types.
  void valueOfTheWrongTypeIsRefused() {
    ComponentKey<Object> untyped = (ComponentKey<Object>) world.component("Greeting#cs");
    assertBadArgument(() -> world.spawn(untyped.of(new Famous())), "Greeting", "Famous");
    assertNullRefused(() -> world.spawn(czech.of(null)), "null");
  }

  @Test
  void otherMisuseIsRefused() {
    assertBadArgument(() -> world.spawn(czech.of(AHOJ), czech.of(HELLO)), "Greeting#cs");

    assertBadArgument(() -> world.variant(String.class, "cs"), "String");
    assertBadArgument(() -> world.variant(Greeting.class, ""), "name");
  }

  @Test
  void keyInPlaceOfAValueIsRefusedWithTheFix() {
    assertBadArgument(() -> world.spawn(czech), "Greeting#cs", "of(");
  }
}
