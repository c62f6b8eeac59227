package dev.colonnade.tests.data.values;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Codec;
import dev.colonnade.Entity;
import dev.colonnade.tests.data.values.Values.Holder;
import dev.colonnade.tests.data.values.Values.Mood;
import dev.colonnade.tests.data.values.Values.Sets;
import dev.colonnade.tests.data.values.Values.Text;
import dev.colonnade.tests.saving.Format;
import dev.colonnade.tests.support.WorldTest;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What becomes of a collection's class and order. */
class CollectionsTest extends WorldTest<Values> {
  CollectionsTest() {
    super(Values.class);
  }

  private static Holder holding(Set<String> words) {
    return new Holder(new Sets(null, words, null, null, null), List.of(Mood.WILD, Mood.CALM));
  }

  private Set<String> wordsOf(Entity entity) {
    return ((Sets) world.get(entity, Holder.class).value()).words();
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void unusualClassComesBackAsAMutableOneInTheSameOrder(Format format) {
    Set<String> words = Set.of("a", "b", "c", "d");
    Entity entity = world.spawn(holding(words));

    format.load(world, format.save(world));

    assertThat(wordsOf(entity)).isInstanceOf(LinkedHashSet.class);
    assertThat(wordsOf(entity)).containsExactlyElementsIn(words).inOrder();
    assertThat(world.get(entity, Holder.class).more()).isInstanceOf(ArrayList.class);
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void comparatorSurvivesASnapshotAndItsOrderAFile(Format format) {
    Set<String> words = new TreeSet<>(Comparator.reverseOrder());
    words.addAll(List.of("a", "c"));
    Entity entity = world.spawn(holding(words));

    world.restore(world.snapshot());
    wordsOf(entity).add("b");
    format.load(world, format.save(world));

    assertThat(wordsOf(entity)).isInstanceOf(LinkedHashSet.class);
    assertThat(wordsOf(entity)).containsExactly("c", "b", "a").inOrder();
  }

  @Test
  void checksumIgnoresTheOrderOfASetButNotOfAList() {
    Entity entity = world.spawn(holding(new LinkedHashSet<>(List.of("a", "b"))));
    long checksum = world.checksum();

    world.set(entity, holding(new LinkedHashSet<>(List.of("b", "a"))));
    assertThat(world.checksum()).isEqualTo(checksum);

    world.set(
        entity, new Holder(world.get(entity, Holder.class).value(), List.of(Mood.CALM, Mood.WILD)));
    assertThat(world.checksum()).isNotEqualTo(checksum);
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void codecServesItsTypeInsideACollection(Format format) {
    Codec<Text> wordsAlone =
        new Codec<>() {
          @Override
          public void write(Text text, DataOutput out) throws IOException {
            out.writeUTF(text.text());
          }

          @Override
          public Text read(DataInput in) throws IOException {
            return new Text(in.readUTF(), null, null, null);
          }
        };
    Values coded = open(builder().codec(Text.class, wordsAlone));
    Entity entity = coded.spawn(new Holder(null, List.of(new Text("word", null, Mood.CALM, null))));

    format.load(coded, format.save(coded));

    assertThat(coded.get(entity, Holder.class).more())
        .containsExactly(new Text("word", null, null, null));
  }
}
