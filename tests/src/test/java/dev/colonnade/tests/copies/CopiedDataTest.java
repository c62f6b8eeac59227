package dev.colonnade.tests.copies;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Codec;
import dev.colonnade.Entity;
import dev.colonnade.tests.copies.Realm.Banner;
import dev.colonnade.tests.copies.Realm.Brain;
import dev.colonnade.tests.copies.Realm.Purse;
import dev.colonnade.tests.copies.Realm.Roster;
import dev.colonnade.tests.copies.Realm.Sprite;
import dev.colonnade.tests.copies.Realm.Texture;
import dev.colonnade.tests.copies.Realm.Trail;
import dev.colonnade.tests.support.WorldTest;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

/** Which objects a copy has to itself, and which it shares with its original. */
class CopiedDataTest extends WorldTest<Realm> {
  CopiedDataTest() {
    super(Realm.class);
  }

  @Test
  void copyHasItsOwnMutableDataWhetherSavedOrNot() {
    Purse purse = new Purse();
    purse.coins.add(5);
    Entity original = world.spawn(purse, new Trail(new ArrayList<>(List.of(1))));
    purse.owner = original;

    Entity copy = world.copy(original);
    purse.coins.add(6);
    world.get(original, Trail.class).steps().add(2);

    assertThat(world.get(copy, Purse.class).coins).containsExactly(5);
    assertThat(world.get(copy, Purse.class).owner).isEqualTo(copy);
    assertThat(world.get(copy, Trail.class).steps()).containsExactly(1);
  }

  @Test
  void fieldsMarkedByReferenceAreShared() {
    Roster roster = new Roster(new ArrayList<>(), new ArrayList<>());

    Roster copied = copyOf(world, roster, Roster.class);

    assertThat(copied.members()).isSameInstanceAs(roster.members());
    assertThat(copied.rules()).isSameInstanceAs(roster.rules());
  }

  @Test
  void classIsCopiedAroundAFieldThatIsNotData() {
    Sprite sprite = new Sprite();
    sprite.texture = new Texture("hero");
    sprite.frame = 3;

    Sprite copied = copyOf(world, sprite, Sprite.class);

    assertThat(copied).isNotSameInstanceAs(sprite);
    assertThat(copied.frame).isEqualTo(3);
    assertThat(copied.texture).isSameInstanceAs(sprite.texture);
  }

  @Test
  void classThatIsNotDataIsSharedWithoutACodec() {
    Brain brain = new Brain(3);
    Banner banner = new Banner();
    Purse subclass = new Purse() {};

    assertThat(copyOf(world, brain, Brain.class)).isSameInstanceAs(brain);
    assertThat(copyOf(world, banner, Banner.class)).isSameInstanceAs(banner);
    assertThat(copyOf(world, subclass, Purse.class)).isSameInstanceAs(subclass);
  }

  @Test
  void classThatIsNotDataIsCopiedByTheCodecOfEitherWorld() {
    Realm coded = open(builder().codec(Brain.class, codec(own -> own.thoughts, Brain::new)));
    Brain brain = new Brain(3);
    Entity here = world.spawn(brain);
    Entity there = coded.spawn(brain);

    List<Brain> copies =
        List.of(
            coded.get(coded.copy(there), Brain.class),
            coded.get(coded.copyFrom(world, List.of(here)).get(here), Brain.class),
            world.get(world.copyFrom(coded, List.of(there)).get(there), Brain.class));

    assertThat(copies).doesNotContain(brain);
    assertThat(copies.stream().map(own -> own.thoughts).toList()).containsExactly(3, 3, 3);
  }

  @Test
  void referencesFollowInAClassThatItsCodecCopies() {
    Codec<Sprite> codec =
        codec(
            sprite -> sprite.follows.index(),
            index -> {
              Sprite sprite = new Sprite();
              sprite.texture = new Texture("read");
              sprite.follows = new Entity(1L << 32 | index);
              return sprite;
            });
    Realm coded = open(builder().codec(Sprite.class, codec));
    Sprite sprite = new Sprite();
    sprite.follows = coded.spawn(sprite);

    Entity copy = coded.copy(sprite.follows);

    assertThat(coded.get(copy, Sprite.class).texture).isNotNull();
    assertThat(coded.get(copy, Sprite.class).follows).isEqualTo(copy);
  }

  private static <T> T copyOf(Realm realm, T component, Class<T> type) {
    return realm.get(realm.copy(realm.spawn(component)), type);
  }

  private static <T> Codec<T> codec(ToIntFunction<T> toNumber, IntFunction<T> fromNumber) {
    return new Codec<>() {
      @Override
      public void write(T value, DataOutput out) throws IOException {
        out.writeInt(toNumber.applyAsInt(value));
      }

      @Override
      public T read(DataInput in) throws IOException {
        return fromNumber.apply(in.readInt());
      }
    };
  }
}
