package dev.colonnade.tests.prefabs;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.prefabs.PrefabText.assertRefused;
import static dev.colonnade.tests.prefabs.PrefabText.load;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Cause;
import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.Prefabs;
import dev.colonnade.tests.prefabs.Realm.Body;
import dev.colonnade.tests.prefabs.Realm.Gear;
import dev.colonnade.tests.prefabs.Realm.Link;
import dev.colonnade.tests.prefabs.Realm.Named;
import dev.colonnade.tests.prefabs.Realm.Scale;
import dev.colonnade.tests.prefabs.Realm.Slot;
import dev.colonnade.tests.prefabs.Realm.Watched;
import dev.colonnade.tests.support.WorldTest;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class PrefabChildrenTest extends WorldTest<Realm> {
  private static final String FILE =
      """
      {`blade`: {`components`: {`Named`: [`blade`], `Watched`: [`@parent`]},
                 `children`: {`gem`: {`components`: {`Named`: [`gem`], `Link`: [`@root`]}}}},
       `knight`: {
         `components`: {`Named`: [`@knight`], `Watched`: [`@sword/gem`], `Body`: {`target`: `@shield`},
           `Gear`: {`worn`: {`hand`: `@sword`}, `links`: [[`@shield`], [null]], `ranks`: {`@sword`: 1}}},
         `children`: {`sword`: `blade`, `cape`: {},
           `shield`: {`components`: {`Named`: [`shield`], `Link`: [`@parent/sword`]}}}},
       `king`: {`extends`: `knight`,
         `children`: {`crown`: {`components`: {`Named`: [`crown`]}}, `cape`: null,
           `sword`: {`components`: {`Named`: [`sceptre`]}}, `shield`: {`extends`: `blade`}}},
       `squad`: {`extends`: `knight`, `children`: [`knight`]}}
      """;

  PrefabChildrenTest() {
    super(Realm.class);
  }

  private List<String> childNames(Entity parent) {
    return world.children(parent).stream()
        .map(child -> world.get(child, Named.class).text())
        .toList();
  }

  private void assertKnight(Entity knight, Entity root) {
    Entity sword = world.children(knight).get(0);
    Entity shield = world.children(knight).get(2);
    Entity gem = world.children(sword).get(0);

    assertThat(world.get(knight, Named.class).text()).isEqualTo("@knight");
    assertThat(world.get(knight, Watched.class).other()).isEqualTo(gem);
    assertThat(world.get(knight, Body.class).target).isEqualTo(shield);
    assertThat(world.get(knight, Gear.class))
        .isEqualTo(
            new Gear(
                Map.of(Slot.HAND, sword),
                List.of(new Link(shield), new Link(Entity.NONE)),
                Map.of(sword, 1)));
    assertThat(world.get(sword, Watched.class).other()).isEqualTo(knight);
    assertThat(world.get(shield, Link.class).to()).isEqualTo(sword);
    assertThat(world.get(gem, Link.class).to()).isEqualTo(root);
  }

  private void assertHooksSawTheWholeKnight() {
    assertThat(logged())
        .containsExactly(new Named("gem"), Cause.SPAWNED, new Named("@knight"), Cause.SPAWNED)
        .inOrder();
  }

  @Test
  void referencesNameTheEntitiesOfTheirOwnSpawnAndAreAliveInHooks() {
    Prefabs prefabs = load(world, FILE);

    for (int i = 0; i < 2; i++) {
      Entity knight = prefabs.spawn("knight");
      assertKnight(knight, knight);
      assertHooksSawTheWholeKnight();
    }
  }

  @Test
  void commandsGiveTheSameEntities() {
    Realm direct = open(builder());
    load(direct, FILE).spawn("knight", new Scale(1, 2, null, null));
    Prefabs prefabs = load(world, FILE);
    List<Entity> made = new ArrayList<>();
    script()
        .commands(
            commands -> {
              made.add(prefabs.spawn(commands, "knight", new Scale(1, 2, null, null)));
              assertThat(world.entityCount()).isEqualTo(0);
              assertThrows(IllegalStateException.class, () -> prefabs.spawn("knight"));
            });

    world.update();

    assertKnight(made.get(0), made.get(0));
    assertHooksSawTheWholeKnight();
    assertThat(world.checksum()).isEqualTo(direct.checksum());
  }

  @Test
  void hookMaySpawnATree() {
    world.resource(Realm.Library.class).prefabs = load(world, FILE);

    Entity knight = world.get(world.spawn(new Realm.Summons("knight")), Link.class).to();

    assertKnight(knight, knight);
    assertHooksSawTheWholeKnight();
  }

  @Test
  void treeOfASystemThatThrowsIsNeverAlive() {
    Prefabs prefabs = load(world, FILE);
    script()
        .commands(commands -> prefabs.spawn(commands, "knight"))
        .commands(commands -> prefabs.spawn(commands, "nobody"));

    assertThrows(RuntimeException.class, world::update);

    assertThat(world.entityCount()).isEqualTo(0);
  }

  @Test
  void laterCommandsFindTheTreeAndKeptOnesAreRefused() {
    Prefabs prefabs = load(world, FILE);
    List<Commands> kept = new ArrayList<>();
    script()
        .commands(kept::add)
        .commands(commands -> commands.despawn(prefabs.spawn(commands, "knight")));

    world.update();

    assertHooksSawTheWholeKnight();
    assertThat(world.entityCount()).isEqualTo(0);
    assertThrows(IllegalStateException.class, () -> prefabs.spawn(kept.get(0), "knight"));
  }

  @Test
  void commandsThatAUserWrapsGiveTheSameReferences() {
    Prefabs prefabs = load(world, FILE);
    List<Entity> made = new ArrayList<>();
    script().commands(commands -> made.add(prefabs.spawn(wrap(commands), "knight")));

    world.update();

    assertKnight(made.get(0), made.get(0));
  }

  private static Commands wrap(Commands commands) {
    return (Commands)
        Proxy.newProxyInstance(
            Commands.class.getClassLoader(),
            new Class<?>[] {Commands.class},
            (proxy, method, arguments) -> method.invoke(commands, arguments));
  }

  private List<Integer> indexesLoggedBy(String rootComponents) {
    String file =
        "{`a`: {`components`: {`Noisy`: {}}}, `b`: {`extends`: `a`, `components`: {%s}, `children`: [`a`]}}";
    load(world, file.formatted(rootComponents)).spawn("b");
    return logged().stream().map(entity -> (int) ((Entity) entity).id()).toList();
  }

  @Test
  void withoutReferencesEachEntitysHooksFinishBeforeTheNextIsSpawned() {
    assertThat(indexesLoggedBy("")).containsExactly(0, 1, 2, 3).inOrder();
  }

  @Test
  void withReferencesTheHooksFollowTheWholeTree() {
    assertThat(indexesLoggedBy("`Link`: [`@root`]")).containsExactly(0, 2, 1, 3).inOrder();
  }

  @Test
  void rootIsWhatWasSpawnedAndHasNoParent() {
    Prefabs prefabs = load(world, FILE);
    Entity squad = prefabs.spawn("squad");

    assertKnight(squad, squad);
    assertKnight(world.children(squad).get(3), squad);
    assertThat(world.get(prefabs.spawn("blade"), Watched.class).other()).isEqualTo(Entity.NONE);
  }

  @Test
  void extendsChangesReplacesRemovesAndAddsChildren() {
    Entity king = load(world, FILE).spawn("king");

    assertThat(childNames(king)).containsExactly("sceptre", "blade", "crown").inOrder();
    assertThat(childNames(world.children(king).get(0))).containsExactly("gem");
    assertThat(world.has(world.children(king).get(1), Link.class)).isFalse();
    assertThat(world.get(king, Body.class).target).isEqualTo(world.children(king).get(1));
  }

  @Test
  void namedChildrenFollowInheritedOnesWithoutNames() {
    String file =
        """
        {`x`: {`components`: {`Named`: [`x`]}}, `y`: {`components`: {`Named`: [`y`]}},
         `a`: {`children`: [`x`, `x`]}, `b`: {`extends`: `a`, `children`: {`one`: `y`, `two`: `y`}},
         `c`: {`extends`: `b`, `children`: [`x`]}, `d`: {`extends`: `c`, `children`: {`one`: null}}}
        """;

    assertThat(childNames(load(world, file).spawn("d")))
        .containsExactly("x", "x", "y", "x")
        .inOrder();
  }

  @Test
  void overrideReplacesAComponentThatRefersAndABadOneUsesNoId() {
    Prefabs prefabs = load(world, FILE);
    assertThrows(IllegalArgumentException.class, () -> prefabs.spawn("knight", "no component"));

    Entity knight = prefabs.spawn("knight", new Watched(Entity.NONE));

    assertThat(knight).isEqualTo(open(builder()).spawn());
    assertThat(world.get(knight, Watched.class).other()).isEqualTo(Entity.NONE);
  }

  private void refused(String old, String edit, String... parts) {
    assertRefused(() -> load(world, FILE.replace(old, edit)), parts);
  }

  @Test
  void unknownChildGetsTheLineAndTheNearestName() {
    refused(
        "`hand`: `@sword`",
        "`hand`: `@swrd`",
        "prefabs.json, line 5",
        "no child 'swrd'",
        "nearest is 'sword'");
    refused("@sword/gem", "@sword/jem", "line 4", "no child 'sword/jem'", "nearest is 'gem'");
    refused("@parent/sword", "@parent/swrd", "line 7", "'knight'", "nearest is 'sword'");
    refused("@parent/sword", "@sword", "line 7", "A sibling is written");
    refused("@root", "@rot", "line 2", "nearest is 'root'");
    refused("`cape`: null", "`cap`: null", "line 9", "nearest is 'cape'");
  }

  @Test
  void removingAChildThatIsReferredToIsRefused() {
    refused(
        "{`extends`: `blade`}",
        "null",
        "line 4",
        "'king' (prefabs.json, line 8) has no child 'shield'");
    refused("`sceptre`]}", "`sceptre`]}, `children`: {`gem`: null}", "no child 'sword/gem'");
  }

  @Test
  void badNamesAndPathsAreExplained() {
    refused("`cape`: {}", "`root`: {}", "line 6", "cannot be named 'root'");
    refused("@root", "@root/sword", "is not a reference");
    refused("@root", "@", "is not a reference");
    refused("@root", "sword", "Link.to is an Entity", "\"@sword\"");
    refused("@root", "12v1", "Link.to is an Entity");
  }

  @Test
  void manyHeirsOfALargeBaseMeetTheLimit() {
    String base =
        "{`a`: {`components`: {`Gear`: {`links`: "
            + Collections.nCopies(2000, "[`@root`]")
            + "}}},";
    String heirs =
        IntStream.range(0, 1000)
            .mapToObj(i -> "`" + i + "`: {`extends`: `a`},")
            .collect(Collectors.joining());

    assertRefused(() -> load(world, base + heirs + "}"), "limit of 2000000");
  }
}
