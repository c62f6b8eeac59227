package dev.colonnade.tests.data.after;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.LoadOption;
import dev.colonnade.tests.data.before.Earlier;
import dev.colonnade.tests.saving.Format;
import dev.colonnade.tests.support.Layout;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The rules for changing components hold inside data. */
@ParameterizedClass
@EnumSource(Format.class)
class DataEvolutionTest {
  private final Earlier earlier = Layout.CHUNKED.create(Earlier.class);
  @Parameter Format format;

  private Later load(Layout layout, LoadOption... options) {
    return format.load(layout.create(Later.class), format.save(earlier), options);
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void fieldsAreAddedRenamedAndWidened(Layout layout) {
    Earlier.Item axe = new Earlier.Item("axe", (short) -3, 1.5f, Earlier.Metal.IRON);
    Entity entity =
        earlier.spawn(
            new Earlier.Pack(List.of(axe, axe), Map.of(7, new Earlier.Burn(2)), new int[] {4, 5}));

    Later.Pack pack = load(layout).get(entity, Later.Pack.class);

    Later.Item expected =
        new Later.Item(Later.Metal.STEEL, "axe", -3, 1.5, List.of("blank"), Entity.NONE);
    assertThat(pack.items()).containsExactly(expected, expected);
    assertThat(pack.items().getFirst().runes()).isNotSameInstanceAs(pack.items().getLast().runes());
    assertThat(pack.effects()).containsExactly(7L, new Later.Fire(2, 0, Entity.NONE));
    assertThat(pack.counts()).containsExactly(4L, 5L).inOrder();
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void flattenedRecordsBecomeObjects(Layout layout) {
    Entity entity =
        earlier.spawn(
            new Earlier.Route(new Earlier.Span(new Earlier.Point(1, 2), new Earlier.Point(3, 4))));

    assertThat(load(layout).describe(entity))
        .contains("Span[start=Point[x=1, y=2, z=9], to=Point[x=3, y=4, z=9]]");
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void plainClassTakesWhatItLacksFromItsInitialisers(Layout layout) {
    Earlier.Stats saved = new Earlier.Stats();
    saved.hp = 30;
    Entity entity = earlier.spawn(saved);

    assertThat(load(layout).describe(entity))
        .contains("Stats[health=30.0, mana=5, slots=Slots[sizes=[1, 2, 0, 0], rows=4]]");
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void outermostDefaultFillsAddedColumns(Layout layout) {
    Entity entity = earlier.spawn(new Earlier.Scale(3));

    assertThat(load(layout).get(entity, Later.Scale.class))
        .isEqualTo(new Later.Scale(3, 1, new Later.Tilt(30)));
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void lossesAreListedByPathUnlessAllowed(Layout layout) {
    Entity entity =
        earlier.spawn(
            new Earlier.Belt(),
            new Earlier.Lossy(
                List.of(1L, 1L << 40),
                List.of(new Earlier.Point(1, 2)),
                List.of(new Earlier.Curse(), new Earlier.Burn(1)),
                List.of("a", "a")));

    LoadException refusal = assertThrows(LoadException.class, () -> load(layout));
    Later later = load(layout, LoadOption.ALLOW_DATA_LOSS);

    assertThat(refusal.reason()).isEqualTo(LoadException.Reason.DATA_LOSS);
    assertThat(refusal.getMessage().lines().filter(line -> line.startsWith("  - ")).toList())
        .containsExactly(
            "  - Belt.loops now has room for only 2 items",
            "  - Lossy.numbers[] is now of type Integer, which cannot hold the saved '1099511627776'",
            "  - the field Lossy.points[].y no longer exists",
            "  - the type 'Curse' in Lossy.effects[] no longer exists",
            "  - Lossy.tags[] repeats an item or key, which a set or map holds only once");
    assertThat(later.get(entity, Later.Lossy.class))
        .isEqualTo(
            new Later.Lossy(
                List.of(1, Integer.MAX_VALUE),
                List.of(new Later.Column(1)),
                List.of(new Later.Fire(1, 0, Entity.NONE)),
                Set.of("a")));
    assertThat(later.get(entity, Later.Belt.class).loops).asList().containsExactly(1, 2).inOrder();
  }
}
