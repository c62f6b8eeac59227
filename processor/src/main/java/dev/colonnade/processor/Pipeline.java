package dev.colonnade.processor;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.check.Checks;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.check.Problems;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.model.WorldInterface;
import dev.colonnade.processor.model.WorldModel;
import dev.colonnade.processor.read.ProgramReader;
import dev.colonnade.processor.read.Task;
import dev.colonnade.processor.write.Writers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/**
 * Takes the declarations of one compilation through read, check, plan and write.
 *
 * <p>A declaration waits until its types resolve. Errors are held back until the last round, and
 * once there is one, only stubs are written, so that it is not buried under missing symbols.
 */
final class Pipeline {
  private final Problems problems = new Problems();
  private final SortedSet<Task> waiting = new TreeSet<>();
  private final List<ComponentModel> valuesWithoutCompanion = new ArrayList<>();
  private final Messager messager;
  private final ProgramReader reader;
  private final Output output;
  private final Baseline baseline;
  private boolean runtimeChecked;
  private boolean gaveUp;

  Pipeline(ProcessingEnvironment environment) {
    messager = environment.getMessager();
    reader = new ProgramReader(environment, problems);
    output = new Output(environment.getFiler(), problems);
    baseline = new Baseline(environment, reader, output, problems);
  }

  void round(Set<TypeElement> roots) {
    List<TypeElement> fresh =
        roots.stream().filter(root -> !output.wrote(ClassName.get(root))).toList();
    fresh.forEach(root -> output.reserve(ClassName.get(root)));
    fresh.forEach(root -> baseline.addSource(ClassName.get(root)));
    waiting.addAll(reader.discover(fresh));
    if (!runtimeChecked && !waiting.isEmpty()) {
      runtimeChecked = true;
      // Even stubs need a runtime.
      gaveUp = !reader.checkRuntime(waiting.first().type());
    }
    if (gaveUp) {
      return;
    }

    writeCompanions();
    List<Declaration> ready = takeResolved();
    if (ready.isEmpty() && !baseline.decideTheRest() && fresh.isEmpty()) {
      giveUpOnComponents();
    }
    ready.forEach(declaration -> Checks.run(declaration, reader::isOwn, problems));
    List<Declaration> named = ready.stream().filter(output::claim).toList();
    for (Declaration declaration : named) {
      output.write(
          declaration,
          problems.isEmpty()
              ? Writers.write(declaration, baseline.targetOf(declaration))
              : Writers.stub(declaration));
      if (declaration instanceof WorldInterface world) {
        // The next round also has the components that other processors write in this one.
        waiting.add(new Task(Task.Role.WORLD, declaration.type()));
        baseline.expect(world);
      } else if (declaration instanceof ComponentModel value
          && value.hasViews()
          && problems.isEmpty()) {
        valuesWithoutCompanion.add(value);
      } else if (declaration instanceof WorldModel contents) {
        baseline.decide(contents);
      }
    }
    if (!problems.isEmpty()) {
      // Stubs may amount to no file, and then there is no further round to write in.
      baseline.decideTheRest();
    }
  }

  /**
   * Reports the errors. {@code cutShort} says that one from elsewhere has ended processing early.
   */
  void finish(boolean cutShort) {
    // The compiler reports what is still unresolved. What is not would be left without its code.
    if (!cutShort && problems.isEmpty() && waiting.stream().allMatch(reader::resolves)) {
      waiting.stream()
          .limit(1)
          .forEach(
              task ->
                  problems.add(Site.of(task.type()), Message.LATE_TYPE, task.type().simpleName()));
    }
    baseline.explain();
    for (Problems.Problem problem : problems.all()) {
      reader
          .find(problem.site())
          .ifPresentOrElse(
              element -> messager.printMessage(Diagnostic.Kind.ERROR, problem.text(), element),
              () -> messager.printMessage(Diagnostic.Kind.ERROR, problem.text()));
    }
  }

  /**
   * The companions of values are most of the code, and javac enters every file again in each round.
   * No declaration names them, so they follow their views by a round.
   */
  private void writeCompanions() {
    valuesWithoutCompanion.forEach(
        value -> output.write(value, Writers.writeCompanion(value, baseline.targetOf(value))));
    valuesWithoutCompanion.clear();
  }

  private List<Declaration> takeResolved() {
    List<Declaration> ready = new ArrayList<>();
    for (Task task : List.copyOf(waiting)) {
      reader
          .read(task)
          .ifPresent(
              declaration -> {
                ready.add(declaration);
                waiting.remove(task);
              });
    }
    return ready;
  }

  /**
   * Nothing seems to be coming. With stubs for views, the compiler reports only the real mistake.
   */
  private void giveUpOnComponents() {
    for (Task task : waiting) {
      if (task.role() == Task.Role.COMPONENT) {
        gaveUp = true;
        reader
            .readLeniently(task)
            .filter(output::claim)
            .ifPresent(component -> output.write(component, Writers.stub(component)));
      }
    }
  }
}
