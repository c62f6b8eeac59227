package dev.colonnade.tests.keys;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static dev.colonnade.tests.support.Refusals.assertBadState;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.Struct;
import dev.colonnade.tests.keys.Components.Famous;
import dev.colonnade.tests.keys.Components.Sign;
import dev.colonnade.tests.keys.Components.Spot;
import dev.colonnade.tests.keys.Components.Town;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class DefinedComponentTest extends WorldTest<Town> {
  private ComponentKey<Struct> mana;

  DefinedComponentTest() {
    super(Town.class);
  }

  @BeforeEach
  void defineMana() {
    mana = world.define("Mana").floatField("value").intField("wells").build();
  }

  private Struct mana(float value) {
    return mana.create(Map.of("value", value));
  }

  private ComponentKey<Struct> defineEveryKind() {
    return world
        .define("Kinds")
        .booleanField("z")
        .intField("i")
        .longField("j")
        .floatField("f")
        .doubleField("d")
        .stringField("s")
        .entityField("e")
        .build();
  }

  @Test
  void everyKindOfFieldSurvivesAMove() {
    ComponentKey<Struct> kinds = defineEveryKind();
    Entity entity = world.spawn();
    Struct value =
        kinds.create(
            Map.of(
                "z",
                true,
                "i",
                1,
                "j",
                Long.MAX_VALUE,
                "f",
                1.5f,
                "d",
                0.1,
                "s",
                "text",
                "e",
                entity));
    world.set(entity, kinds.of(value));
    world.set(entity, new Famous());

    Struct read = world.get(entity, kinds);
    assertThat(read).isEqualTo(value);
    assertThat(read.hashCode()).isEqualTo(value.hashCode());
    assertThat(
            List.of(
                read.getBoolean("z"),
                read.getInt("i"),
                read.getLong("j"),
                read.getFloat("f"),
                read.getDouble("d"),
                read.getString("s"),
                read.getEntity("e")))
        .containsExactly(true, 1, Long.MAX_VALUE, 1.5f, 0.1, "text", entity)
        .inOrder();
  }

  @Test
  void fieldsLeftOutTakeTheirDefault() {
    ComponentKey<Struct> kinds = defineEveryKind();
    assertThat(kinds.fields().keySet().stream().map(kinds.create(Map.of())::get))
        .containsExactly(false, 0, 0L, 0f, 0d, null, Entity.NONE)
        .inOrder();
  }

  @Test
  void isSelectedAndChangedLikeAnyOther() {
    List<Entity> mages = world.spawnMany(MAX_ROWS + 1, mana.of(mana(1)));
    Entity layman = world.spawn(new Famous());
    assertThat(world.select().without(mana)).containsExactly(layman);

    world.select().set(mana.of(mana(2)));
    assertThat(world.lookup(mana).get(mages.get(MAX_ROWS))).isEqualTo(mana(2));
    assertThat(world.describe(layman)).contains("Mana");
    assertThat(world.select().remove(mana)).isEqualTo(MAX_ROWS + 2);
  }

  @Test
  void structIsAValue() {
    Entity mage = world.spawn(mana.of(mana(1)));
    Struct read = world.get(mage, mana);
    Struct changed = read.with("value", 3);
    world.setField(mage, mana, "value", 2);

    assertThat(List.of(read, world.get(mage, mana), changed))
        .containsExactly(mana(1), mana(2), mana(3))
        .inOrder();
  }

  @Test
  void componentWithoutFieldsIsATag() {
    ComponentKey<Struct> cursed = world.define("Cursed").build();
    Entity entity = world.spawn(cursed.of(cursed.create(Map.of())));
    assertThat(world.select().with(cursed)).containsExactly(entity);
  }

  @Test
  void canBeDefinedByASystemThatTakesTheWorld() {
    Entity entity = world.spawn(new Famous());
    script()
        .direct(
            inner -> {
              ComponentKey<Struct> late = inner.define("Late").intField("n").build();
              inner.set(entity, late.of(late.create(Map.of("n", 4))));
            });
    world.play();
    assertThat(world.getField(entity, world.component("Late"), "n")).isEqualTo(4);
  }

  @Test
  void scriptListsComponentsAndFields() {
    assertThat(world.components().stream().map(ComponentKey::name))
        .containsExactly("Disabled", "Famous", "Greeting", "Greeting#cs", "Mana", "Sign", "Voice")
        .inOrder();
    assertThat(world.component("Sign").fields())
        .containsExactly(
            "at.x", float.class, "at.y", float.class, "owner", Entity.class, "size", byte.class)
        .inOrder();
    assertThat(world.component("Voice").fields()).isEmpty();
  }

  @Test
  void scriptReadsAndWritesACompiledComponentByName() {
    ComponentKey<?> sign = world.component("Sign");
    Entity entity = world.spawn(sign.create(Map.of("at.y", 2)));
    world.setField(entity, sign, "at.x", 1.5);
    world.setField(entity, sign, "owner", entity);
    world.setField(entity, sign, "size", 3.0);

    assertThat(world.get(entity, Sign.class))
        .isEqualTo(new Sign(new Spot(1.5f, 2), entity, (byte) 3));
    assertThat(world.getField(entity, sign, "owner")).isEqualTo(entity);
  }

  @Test
  void valueThatDoesNotFitIsRefused() {
    ComponentKey<?> sign = world.component("Sign");
    Entity entity = world.spawn(sign.create(Map.of()), mana.of(mana(1)));
    long before = world.checksum();

    assertBadArgument(() -> world.setField(entity, sign, "size", 300), "size", 300);
    assertBadArgument(() -> world.setField(entity, sign, "owner", null), "owner");
    assertBadArgument(() -> world.setField(entity, mana, "wells", 1.5), "wells");
    assertBadArgument(() -> world.setField(entity, mana, "wells", Double.NaN), "wells");
    assertBadArgument(() -> world.setField(entity, mana, "value", 1e300), "value");
    assertBadArgument(() -> world.setField(entity, mana, "value", "much"), "value");
    assertBadArgument(() -> mana(1).getBoolean("value"), "value");
    assertBadArgument(() -> world.component("Voice").create(Map.of()), "Voice");
    assertThat(world.checksum()).isEqualTo(before);
  }

  @Test
  void unknownFieldIsRefused() {
    Entity mage = world.spawn(mana.of(mana(1)));
    List<Executable> uses =
        List.of(
            () -> mana.create(Map.of("valeu", 1)),
            () -> mana(1).get("valeu"),
            () -> mana(1).with("valeu", 1),
            () -> world.getField(mage, mana, "valeu"),
            () -> world.setField(mage, mana, "valeu", 1));
    uses.forEach(use -> assertBadArgument(use, "Mana", "valeu", "value"));
  }

  @Test
  void fieldOfAnAbsentComponentIsRefused() {
    Entity layman = world.spawn();
    assertBadState(() -> world.getField(layman, mana, "value"), "Mana", layman);
    assertBadState(() -> world.setField(layman, mana, "value", 1), "Mana", layman);
  }

  @Test
  void structOfAnotherComponentIsRefused() {
    ComponentKey<Struct> rage = world.define("Rage").floatField("value").build();
    assertBadArgument(() -> world.spawn(rage.of(mana(1))), "Rage", "Mana");
  }

  @Test
  void nameDefinedTwiceIsRefused() {
    assertBadArgument(() -> world.define("Mana").build(), "Mana");
    assertBadArgument(() -> world.define("Sign").build(), "Sign");
    assertBadArgument(
        () -> world.define("Twin").intField("same").floatField("same").build(), "same");
    assertThat(world.component("Mana")).isEqualTo(mana);
    assertBadArgument(() -> world.component("Twin"), "Twin");
  }
}
