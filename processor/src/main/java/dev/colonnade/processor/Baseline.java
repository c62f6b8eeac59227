package dev.colonnade.processor;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.check.Problems;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.model.Target;
import dev.colonnade.processor.model.WorldInterface;
import dev.colonnade.processor.model.WorldModel;
import dev.colonnade.processor.read.ProgramReader;
import dev.colonnade.processor.write.Writers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.Diagnostic;

/**
 * Decides what gets code for the aggregation layout, and explains an {@code Aggregated…} class that
 * is left out. That class waits for its world's contents, since a library may rule it out.
 */
final class Baseline {
  static final String OPTION = "colonnade.baseline";

  private final ProcessingEnvironment environment;
  private final ProgramReader reader;
  private final Output output;
  private final Problems problems;
  private final String setting;
  private final List<ClassName> sources = new ArrayList<>();
  private final Map<ClassName, WorldInterface> undecided = new LinkedHashMap<>();
  private final List<Runnable> explanations = new ArrayList<>();

  Baseline(
      ProcessingEnvironment environment, ProgramReader reader, Output output, Problems problems) {
    this.environment = environment;
    this.reader = reader;
    this.output = output;
    this.problems = problems;
    // An option without a value maps to null.
    String given = environment.getOptions().getOrDefault(OPTION, "true");
    setting = given == null ? "" : given;
    if (!setting.equals("true") && !isOff()) {
      problems.add(Site.NOWHERE, Message.BAD_OPTION, OPTION, setting);
    }
  }

  /** Notes a top-level type of the user's, whose file may name a class that is left out. */
  void addSource(ClassName type) {
    sources.add(type);
  }

  Target targetOf(Declaration declaration) {
    return isOff() || reader.chunkedOnlyNeed(declaration).isPresent()
        ? Target.CHUNKED_ONLY
        : Target.BOTH_LAYOUTS;
  }

  /** Notes a world whose contents are yet to be read. */
  void expect(WorldInterface world) {
    undecided.put(world.type(), world);
  }

  /** Writes a world's class, or leaves it out. */
  void decide(WorldModel contents) {
    WorldInterface world = undecided.remove(contents.type());
    if (world != null) {
      decide(world, reader.chunkedOnlyNeed(contents));
    }
  }

  /**
   * Decides without the contents, which may be waiting for the very class. Returns whether it wrote
   * one, and so has brought about another round.
   */
  boolean decideTheRest() {
    List<WorldInterface> worlds = List.copyOf(undecided.values());
    undecided.clear();
    worlds.forEach(world -> decide(world, Optional.empty()));
    return worlds.stream().map(WorldInterface::aggregated).anyMatch(output::wrote);
  }

  /** Prints the errors and notes. They wait for the last round, since an error ends processing. */
  void explain() {
    explanations.forEach(Runnable::run);
  }

  private boolean isOff() {
    return setting.equals("false");
  }

  private void decide(WorldInterface world, Optional<ClassName> library) {
    if (!problems.isEmpty()) {
      output.write(world, Writers.stubAggregated(world));
    } else if (isOff()) {
      leaveOut(world, Message.NO_BASELINE, "");
    } else if (library.isPresent()) {
      leaveOut(world, Message.NO_BASELINE_IN_LIBRARY, library.get().canonicalName());
    } else {
      output.write(world, Writers.writeAggregated(world));
    }
  }

  private void leaveOut(WorldInterface world, Message why, String library) {
    String text =
        why.format(world.aggregated().simpleName(), world.chunked().simpleName(), library);
    TypeUses uses;
    try {
      uses = new TypeUses(environment, sources);
    } catch (IllegalArgumentException | NoClassDefFoundError noTrees) {
      // Under ecj and Gradle uses cannot be seen, so a note stands beside the compiler's own error.
      explanations.add(() -> environment.getMessager().printMessage(Diagnostic.Kind.NOTE, text));
      return;
    }
    List<Runnable> errors = uses.errorsFor(world.aggregated(), text);
    if (!errors.isEmpty()) {
      explanations.addAll(errors);
      // Or the compiler would add its own error for an import or a signature.
      output.write(world, Writers.stubAggregated(world));
    }
  }
}
