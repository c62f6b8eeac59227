package dev.colonnade.tests.saving;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.LoadOption;
import dev.colonnade.Struct;
import dev.colonnade.tests.saving.after.NewGame;
import dev.colonnade.tests.saving.before.ChunkedOldGame;
import dev.colonnade.tests.saving.before.OldGame;
import dev.colonnade.tests.support.Layout;
import java.util.List;
import java.util.Map;

class EvolutionTest {
  private final OldGame old = ChunkedOldGame.builder().resource(new OldGame.Settings(7)).build();

  private static NewGame newGame(Layout layout) {
    return layout.builder(NewGame.class).resource(new NewGame.Options(true, 0)).build();
  }

  @EachLayoutAndFormat
  void addedReorderedWidenedAndRenamedDataLoads(Layout layout, Format format) {
    Entity entity =
        old.spawn(
            new OldGame.Life(30, 0.5f),
            new OldGame.Stats((byte) -3, Integer.MAX_VALUE, 0.1f, 4, 5),
            new OldGame.Place(new OldGame.Point(1, 2)),
            new OldGame.Spell(OldGame.Element.ICE),
            OldGame.Side.EVIL,
            old.variant(OldGame.Life.class, "spare").of(new OldGame.Life(1, 0)));
    Entity second = old.spawn(new OldGame.Spell(OldGame.Element.FIRE), OldGame.Side.GOOD);

    NewGame game = format.load(newGame(layout), format.save(old));

    assertThat(game.get(entity, NewGame.Health.class))
        .isEqualTo(new NewGame.Health(0.5f, 30, 0, null, Entity.NONE));
    assertThat(game.get(entity, NewGame.Stats.class))
        .isEqualTo(new NewGame.Stats(-3, Integer.MAX_VALUE, (double) 0.1f, 4, 5f));
    assertThat(game.get(entity, NewGame.Place.class).where()).isEqualTo(new NewGame.Point(1, 2));
    assertThat(game.get(entity, NewGame.Spell.class).element()).isEqualTo(NewGame.Element.FROST);
    assertThat(game.get(second, NewGame.Spell.class).element()).isEqualTo(NewGame.Element.FIRE);
    assertThat(game.get(entity, NewGame.Side.class)).isEqualTo(NewGame.Side.DARK);
    assertThat(game.get(entity, game.variant(NewGame.Health.class, "spare")).points()).isEqualTo(1);
    assertThat(game.resource(NewGame.Options.class)).isEqualTo(new NewGame.Options(false, 7));
  }

  @EachLayoutAndFormat
  void lossesAreListedUnlessAllowed(Layout layout, Format format) {
    Entity entity =
        old.spawn(
            new OldGame.Wide(1L << 40, 0.1, "note", 3, null),
            new OldGame.Stats((byte) 1, 2, 3, 4, (1 << 24) + 1),
            new OldGame.Obsolete(),
            new OldGame.Spell(OldGame.Element.ACID),
            OldGame.Side.NEUTRAL,
            new OldGame.Walking(),
            new OldGame.Flying());
    old.setResource(new OldGame.Weather(2));
    byte[] saved = format.save(old);
    NewGame game = newGame(layout);
    Entity resident = game.spawn(NewGame.Side.GOOD);

    LoadException refusal = assertThrows(LoadException.class, () -> format.load(game, saved));

    assertThat(refusal.reason()).isEqualTo(LoadException.Reason.DATA_LOSS);
    for (String named :
        List.of(
            "Wide.count",
            "Wide.ratio",
            "Wide.note",
            "Wide.owner",
            "Wide.maybe",
            "Stats.luck",
            "Obsolete",
            "ACID",
            "NEUTRAL",
            "Gait",
            "Weather",
            "ALLOW_DATA_LOSS")) {
      assertThat(refusal).hasMessageThat().contains(named);
    }
    assertThat(game.get(resident, NewGame.Side.class)).isEqualTo(NewGame.Side.GOOD);

    format.load(game, saved, LoadOption.ALLOW_DATA_LOSS);

    assertThat(game.get(entity, NewGame.Wide.class))
        .isEqualTo(new NewGame.Wide(Integer.MAX_VALUE, 0.1f, Entity.NONE, 0));
    assertThat(game.get(entity, NewGame.Spell.class).element()).isNull();
    assertThat(game.has(entity, NewGame.Side.class)).isFalse();
    assertThat(game.get(entity, NewGame.Gait.class)).isEqualTo(new NewGame.Flying());
  }

  @EachLayoutAndFormat
  void resourceThatWasSetAfterTheSaveIsGoneAfterTheLoad(Layout layout, Format format) {
    OldGame world = layout.create(OldGame.class);
    byte[] saved = format.save(world);
    world.setResource(new OldGame.Weather(2));

    format.load(world, saved);

    assertThrows(IllegalStateException.class, () -> world.resource(OldGame.Weather.class));
  }

  @EachLayoutAndFormat
  void namedResourcesComeBackUnderTheirNames(Layout layout, Format format) {
    old.setResource("music", OldGame.Settings.class, new OldGame.Settings(3));

    NewGame game = format.load(newGame(layout), format.save(old));

    assertThat(game.resource("music", NewGame.Options.class).volume()).isEqualTo(3);
  }

  @EachLayoutAndFormat
  void removedComponentThatNoEntityHasLosesNothing(Layout layout, Format format) {
    old.despawn(old.spawn(new OldGame.Obsolete()));
    old.spawn(new OldGame.Walking());

    assertThat(format.load(newGame(layout), format.save(old)).entityCount()).isEqualTo(1);
  }

  @EachLayoutAndFormat
  void runTimeComponentEvolvesToItsNewDefinition(Layout layout, Format format) {
    Entity entity =
        old.spawn(old.define("Mana").intField("value").build().create(Map.of("value", 5)));
    NewGame game = newGame(layout);
    ComponentKey<Struct> mana =
        game.define("Mana").stringField("school").doubleField("value").build();

    format.load(game, format.save(old));

    assertThat(game.get(entity, mana)).isEqualTo(mana.create(Map.of("value", 5.0)));
  }
}
