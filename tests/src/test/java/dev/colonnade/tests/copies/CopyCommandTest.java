package dev.colonnade.tests.copies;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.LateCommands;
import dev.colonnade.Snapshot;
import dev.colonnade.tests.copies.Realm.Cell;
import dev.colonnade.tests.copies.Realm.Chain;
import dev.colonnade.tests.copies.Realm.Health;
import dev.colonnade.tests.copies.Realm.Name;
import dev.colonnade.tests.copies.Realm.Target;
import dev.colonnade.tests.copies.Realm.Trap;
import dev.colonnade.tests.support.WorldTest;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** A command copies an entity as the commands before it have left it. */
class CopyCommandTest extends WorldTest<Realm> {
  private final List<Entity> handles = new ArrayList<>();

  CopyCommandTest() {
    super(Realm.class);
  }

  @Test
  void handleTakesMoreCommandsAtOnce() {
    Entity original = world.spawn(new Health(1));
    Entity parent = world.spawn();

    Entity copy =
        play(
            commands -> {
              Entity made = commands.copy(original);
              assertThat(world.isAlive(made)).isFalse();
              commands.set(made, new Name("twin"));
              commands.setParent(made, parent);
              return made;
            });

    assertThat(world.get(copy, Health.class).points()).isEqualTo(1);
    assertThat(world.children(parent)).containsExactly(copy);
    assertThat(logged()).containsExactly("ADDED twin");
  }

  @Test
  void copyHasTheEarlierCommandsAndNotTheLater() {
    Entity copy =
        play(
            commands -> {
              Entity root = commands.spawn(new Health(1));
              commands.setParent(commands.spawn(new Target(root)), root);
              commands.set(root, new Health(2));
              Entity first = commands.copy(root);
              commands.set(root, new Health(3));
              commands.despawn(root);
              return commands.copy(first);
            });

    assertThat(world.entityCount()).isEqualTo(4);
    assertThat(world.get(copy, Health.class).points()).isEqualTo(2);
    assertThat(world.get(world.children(copy).get(0), Target.class).unit()).isEqualTo(copy);
  }

  @Test
  void copyOfADeadEntityNeverLives() {
    Entity original = world.spawn(new Health(1));
    script().late(late -> late.copy(original));

    Entity copy =
        play(
            commands -> {
              commands.despawn(original);
              Entity made = commands.copy(original);
              commands.set(made, new Health(2));
              commands.despawn(made);
              return made;
            });

    assertThat(world.entityCount()).isEqualTo(0);
    assertThat(world.spawnMany(3)).doesNotContain(copy);
  }

  @Test
  void refusedCopyFailsTheStepAfterTheOtherCommands() {
    Chain loop = new Chain();
    loop.next = loop;
    Entity original = world.spawn();
    world.setParent(world.spawn(loop), original);
    script()
        .commands(
            commands -> {
              handles.add(commands.copy(original));
              handles.add(commands.spawn());
            });

    assertBadState(world::play, "cycle");

    assertThat(world.entityCount()).isEqualTo(3);
    assertThat(world.isAlive(handles.get(1))).isTrue();
    assertThat(world.spawnMany(3)).doesNotContain(handles.get(0));
  }

  @Test
  void copyOfASystemThatThrowsIsDiscarded() {
    Entity original = world.spawn();
    script()
        .commands(
            commands -> {
              handles.add(commands.copy(original));
              throw new IllegalStateException("stop");
            });

    assertBadState(world::play, "stop");

    assertThat(world.entityCount()).isEqualTo(1);
    assertThat(world.spawnMany(3)).containsNoneIn(handles);
  }

  @Test
  void hookCopiesWithItsCommands() {
    Entity model = world.spawn(new Health(4));

    Entity holder =
        world.spawn(new Trap((self, commands) -> commands.setParent(commands.copy(model), self)));

    assertThat(world.get(world.children(holder).get(0), Health.class).points()).isEqualTo(4);
  }

  @Test
  void hookThatFollowsARestoreCopiesNothing() {
    Entity model = world.spawn();
    Entity holder = world.spawn(new Trap((self, commands) -> handles.add(commands.copy(model))));
    Snapshot snapshot = world.snapshot();
    world.despawn(holder);
    handles.clear();

    world.restore(snapshot);

    assertThat(handles).containsExactly(Entity.NONE);
    assertThat(world.entityCount()).isEqualTo(3);
  }

  @Test
  void lateCopiesGetTheSameIdsOnAnyNumberOfThreads() {
    List<String> onOne = divideCells(world);

    assertThat(onOne).hasSize(4_000);
    assertThat(divideCells(open(builder().threads(2)))).isEqualTo(onOne);
  }

  @Test
  void commandsOfAUserSayThatTheyCannotCopy() {
    Commands commands = withDefaultsOnly(Commands.class);
    LateCommands late = withDefaultsOnly(LateCommands.class);

    assertThat(assertThrows(UnsupportedOperationException.class, () -> commands.copy(Entity.NONE)))
        .hasMessageThat()
        .contains("Override copy");
    assertThat(assertThrows(UnsupportedOperationException.class, () -> late.copy(Entity.NONE)))
        .hasMessageThat()
        .contains("Override copy");
  }

  private Entity play(Function<Commands, Entity> system) {
    script().commands(commands -> handles.add(system.apply(commands)));
    world.play();
    return handles.get(0);
  }

  private static List<String> divideCells(Realm realm) {
    realm.spawnEach(1_000, i -> new Object[] {new Cell(i)});
    realm.divide();
    realm.divide();
    return realm.select().stream().map(realm::describe).toList();
  }

  private static <T> T withDefaultsOnly(Class<T> type) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(), new Class<?>[] {type}, InvocationHandler::invokeDefault));
  }
}
