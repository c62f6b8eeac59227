package dev.colonnade.tests.data.refused;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.tests.data.refused.Odd.Branch;
import dev.colonnade.tests.data.refused.Odd.Crowd;
import dev.colonnade.tests.data.refused.Odd.Family;
import dev.colonnade.tests.data.refused.Odd.Fixed;
import dev.colonnade.tests.data.refused.Odd.Grid;
import dev.colonnade.tests.data.refused.Odd.Guarded;
import dev.colonnade.tests.data.refused.Odd.Leaf;
import dev.colonnade.tests.data.refused.Odd.Maze;
import dev.colonnade.tests.data.refused.Odd.Node;
import dev.colonnade.tests.data.refused.Odd.Ranking;
import dev.colonnade.tests.data.refused.Odd.Tree;
import dev.colonnade.tests.data.refused.Odd.Twins;
import dev.colonnade.tests.data.refused.Odd.Worker;
import dev.colonnade.tests.saving.Format;
import dev.colonnade.tests.support.Saves;
import dev.colonnade.tests.support.WorldTest;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What cannot be saved is refused with its path, the fix, and the cost of opting out. */
class UnsaveableDataTest extends WorldTest<Odd> {
  private static final String COST =
      "saved = false: it is then left out of files and checksums, and a restore does not undo";

  UnsaveableDataTest() {
    super(Odd.class);
  }

  private void assertRefused(Object component, String problem, String fix) {
    assertFilesRefuse(component, problem, fix);
    assertBadState(world::snapshot, problem, fix, COST);
  }

  private void assertFilesRefuse(Object component, String problem, String fix) {
    world.clear();
    world.spawn(component);
    for (Format format : Format.values()) {
      assertBadState(() -> format.save(world), problem, fix, COST);
    }
  }

  private static Maze mazeOf(int branches) {
    Branch branch = null;
    for (int i = 0; i < branches; i++) {
      branch = new Branch(Collections.singletonMap(0.5, branch));
    }
    return new Maze(branch);
  }

  @Test
  void cycle() {
    Node root = new Node();
    root.right = new Node();
    root.right.left = root;
    Tree tree = new Tree(List.of(new Node(), root));
    String problem = "Tree.roots[1].right.left is Tree.roots[1] again";

    assertRefused(tree, problem, "transient");
    long checksum = world.checksum();
    assertBadState(() -> world.spawnMany(2, tree), problem);
    assertThat(world.checksum()).isEqualTo(checksum);
    assertThat(world.describe(world.spawn(tree))).contains(problem);
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void depthPastTheLimitButNotAtIt(Format format) {
    world.spawn(mazeOf(128));
    long checksum = world.checksum();
    world.restore(world.snapshot());
    assertThat(format.load(world, format.save(world)).checksum()).isEqualTo(checksum);

    assertRefused(
        mazeOf(129),
        "Maze.start.next[0].next[0]",
        "deeper than the limit of 256. Keep the items in a list");
  }

  @Test
  void unknownSubclass() {
    Node root = new Node();
    root.left = new Leaf();
    assertRefused(
        new Tree(List.of(root)),
        "Tree.roots[0].left holds a Leaf, an unknown subclass of Node",
        "builder.codec(Node.class");
  }

  @Test
  void fieldThatIsNotData() {
    assertRefused(
        new Worker(List.of(), null),
        "Worker.tools[].holder is a reference of type java.lang.Thread",
        "builder.codec(Thread.class");
  }

  @Test
  void comparatorWhereNoLinkedSetFits() {
    assertFilesRefuse(
        new Ranking(new TreeSet<>(Comparator.reverseOrder())),
        "Ranking.names is sorted by a comparator",
        "final field");
  }

  @Test
  void finalFieldThatLoadingCouldNotFill() {
    assertRefused(
        new Grid(4),
        "Grid.cells is final, so it is filled in place, but it has 4 items",
        "Remove final");
    assertRefused(new Guarded(), "Guarded.names is final", "its getter makes a copy or a view");
    assertRefused(new Fixed(List.of("note")), "Fixed.notes is final", "unmodifiable");
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void unmodifiableFinalFieldIsFineIfItNeverDiffers(Format format) {
    Entity entity = world.spawn(new Fixed());
    world.restore(world.snapshot());

    assertThat(format.load(world, format.save(world)).get(entity, Fixed.class).names)
        .containsExactly("a", "b");
  }

  @Test
  void setWhoseCopyWouldLoseItems() {
    Set<String> names = Collections.newSetFromMap(new IdentityHashMap<>());
    names.add("aa");
    names.add("a".repeat(2));
    world.spawn(new Crowd(names));

    assertBadState(world::snapshot, "Crowd.names has equal items");
  }

  @Test
  void sharingThatDoublesAtEachLevel() {
    Node node = new Node();
    node.cargo = new int[100];
    Twins twins = null;
    for (int level = 0; level < 60; level++) {
      Node parent = new Node();
      parent.left = node;
      parent.right = node;
      node = parent;
      twins = new Twins(twins, twins);
    }
    String problem = " reaches the same objects in so many ways";
    Entity entity = world.spawn(new Tree(List.of(node)));
    assertBadState(world::snapshot, "Tree.roots" + problem, "refer to their places", COST);

    assertBadState(() -> Saves.save(world), "Tree.roots" + problem);
    long checksum = world.checksum();
    world.set(entity, new Tree(null));
    assertThat(world.checksum()).isEqualTo(checksum);
    assertThat(world.describe(world.spawn(new Family(twins)))).contains("Family.twins" + problem);
  }

  @Test
  void oneObjectInEveryPlaceOfALongListIsNoSuchSharing() {
    Entity entity = world.spawn(new Tree(Collections.nCopies(400_000, new Node())));

    assertThat(world.get(world.copy(entity), Tree.class).roots()).hasSize(400_000);
  }

  @Test
  void requireSaveableListsEveryFieldAtOnce() {
    IllegalStateException refusal =
        assertThrows(IllegalStateException.class, builder().requireSaveable()::build);

    assertThat(
            refusal
                .getMessage()
                .lines()
                .filter(line -> line.startsWith("  "))
                .map(line -> line.strip().replaceFirst(" .*", ""))
                .toList())
        .containsExactly("Worker.tools[].holder", "Worker.job", "Sound.player");
    assertThat(refusal).hasMessageThat().contains(COST);
  }
}
